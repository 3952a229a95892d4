//! The Pegging calculator.

use super::scores::needs;
use crate::calculator::{Field, Notices, Puzzle, Remark};
use crate::cribbage::pegging::any_card_fits;
use crate::cribbage::turns::{Player, Turns};
use crate::cribbage::{
    Call, Card, CardError, Crib, Lookout, Needs, Outlook, Peg, Pegging, PeggingError, Rules,
    notation,
};
use crate::text::join;

/// The most cards and goes that are read: a whole deck, with a go after each card.
const MAX_CALLS: usize = 104;

/// The word for one player saying go. "go" itself means that nobody can play.
const PASS: &str = "pass";

/// The cards of one deal, in the order laid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PeggingInput {
    /// Cards and goes, as typed.
    pub cards: String,
    /// The cards that the player still holds, as typed. With them, one is advised.
    pub hold: String,
    /// Who holds them. Until that is known, it is whoever lays next.
    pub holder: Option<Player>,
    pub game: Rules,
    /// The holder's score and the other's, as typed. With both, cards rank by the chance of winning.
    pub me: String,
    pub them: String,
    pub puzzle: Puzzle<Card>,
}

/// One word of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Item {
    Call(Call),
    Pass,
    Unreadable(CardError),
}

/// A card or a go, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub player: Player,
    /// `None` when the player says go, and the other may lay on.
    pub peg: Option<Peg>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Leads(Player),
    ToLay(Player),
    /// The other has said go.
    LaysOn(Player),
    GoForLastCard,
    AllAreDown,
    OneCountIsOver,
}

/// The cards, pegged.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PeggingReading {
    /// The cards held, as far as they can be.
    pub hold: Vec<Card>,
    /// Whether it is the turn of the player who holds them.
    pub(super) is_holders_turn: bool,
    /// Whether the other player has laid all their cards.
    pub(super) pegs_alone: bool,
    pub game: Rules,
    pub puzzle: Puzzle<Card>,
    /// On their turn, those that can be laid, best first.
    pub advice: Vec<Outlook>,
    pub pegging: Pegging,
    pub steps: Vec<Step>,
    turns: Turns,
    /// Why the last card was refused, if it was.
    refusal: Option<PeggingError>,
    /// The first reason why a card or a word was not pegged.
    pub first_fault: Option<Remark>,
    pub notices: Notices,
}

impl PeggingInput {
    pub fn peg(&self) -> PeggingReading {
        let mut reading = self.peg_without_advice();
        let needs = needs([&self.me, &self.them], self.game, &mut reading.notices);
        reading.advise(&self.hold, self.holder.unwrap_or(reading.to_lay()), needs);
        reading
    }

    fn peg_without_advice(&self) -> PeggingReading {
        let items = self.items();
        let mut reading = PeggingReading {
            game: self.game,
            puzzle: self.puzzle,
            turns: Turns::of_two(self.game),
            ..PeggingReading::default()
        };

        for item in items.iter().take(MAX_CALLS) {
            reading.take(item);
        }
        if reading.pegging.pegs().iter().any(|peg| peg.count() == 0) {
            reading.notices.ignored(Field::Cards, Remark::GoAtZero);
        }
        if items.len() > MAX_CALLS {
            reading.ignore(Remark::TooManyCalls(MAX_CALLS));
        }
        if reading.turns.is_past_the_deal() {
            let remark = Remark::PastTheDeal {
                cards: 2 * reading.turns.cards_each(),
            };
            reading.notices.remark(Field::Cards, remark);
        }
        reading
    }

    /// Lays a card. One that was held is held no longer.
    pub fn lay(&mut self, card: Card) {
        let reading = self.peg();
        let mut options = reading.advice.iter().map(Outlook::card);
        let held = options
            .clone()
            .find(|&held| held == card)
            .or_else(|| options.find(|held| held.rank() == card.rank()));
        self.settle_holder(&reading, held.is_some());

        if let Some(place) = reading.hold.iter().position(|&each| Some(each) == held) {
            let mut hold = reading.hold;
            hold.remove(place);
            self.hold = join(hold, ",");
        }
        self.add(Item::Call(Call::Card(card)));
    }

    /// The player whose turn it is says go. If the other cannot lay on, the count ends.
    pub fn say_go(&mut self) {
        let reading = self.peg();
        self.settle_holder(&reading, reading.advice.is_empty());
        // While any card would fit, nobody is stuck: a go can only mean that the cards have run out.
        if reading.other_can_lay() && !any_card_fits(reading.pegging.count()) {
            self.add(Item::Pass);
        } else {
            self.add(Item::Call(Call::Go));
        }
    }

    /// Ends the count, and leads the card that was refused for passing 31.
    pub fn go_then_play(&mut self) {
        if let Some(card) = self.peg_without_advice().too_high() {
            self.add(Item::Call(Call::Go));
            self.lay(card);
        }
    }

    /// The first card or go after the cards are given shows whose they are.
    fn settle_holder(&mut self, before: &PeggingReading, could_be_holders: bool) {
        if !before.hold.is_empty() {
            let player = before.to_lay();
            self.holder.get_or_insert(if could_be_holders {
                player
            } else {
                player.other()
            });
        }
    }

    /// A refused card at the end of the list makes way.
    fn add(&mut self, item: Item) {
        let mut items = self.items();
        let before = self.peg_without_advice();
        if before.refusal.is_some() {
            items.pop();
        }
        // "Nobody can play" says it for both.
        if item == Item::Call(Call::Go) && items.last() == Some(&Item::Pass) {
            items.pop();
        }

        items.push(item);
        self.puzzle = Puzzle::Off;
        self.cards = join(items.iter().map(Item::text), ",");
        self.move_scores_on(&before);
    }

    /// The scores are as they stand, so they take what has just been pegged.
    fn move_scores_on(&mut self, before: &PeggingReading) {
        let Some(holder) = self.holder else { return };
        let after = self.peg_without_advice();

        for (score, player) in [(&mut self.me, holder), (&mut self.them, holder.other())] {
            let pegged = after
                .total_of(player)
                .saturating_sub(before.total_of(player));
            if let Ok(points) = score.trim().parse::<u32>() {
                *score = points.saturating_add(pegged).to_string();
            }
        }
    }

    fn items(&self) -> Vec<Item> {
        let item = |call| match call {
            Ok(call) => Item::Call(call),
            Err(CardError::Unreadable(word)) if word.eq_ignore_ascii_case(PASS) => Item::Pass,
            Err(error) => Item::Unreadable(error),
        };
        Call::list(&self.cards).into_iter().map(item).collect()
    }
}

impl Item {
    fn text(&self) -> String {
        match self {
            Self::Call(call) => call.to_string(),
            Self::Pass => PASS.to_owned(),
            // A word that is no card stays in the list, for the player to mend.
            Self::Unreadable(CardError::Unreadable(word)) => word.clone(),
            Self::Unreadable(_) => String::new(),
        }
    }
}

impl Step {
    pub fn card(self) -> Option<Card> {
        self.peg?.card()
    }

    pub fn points(self) -> u32 {
        self.peg.map_or(0, Peg::points)
    }
}

impl PeggingReading {
    /// The last card, if it was refused for passing 31.
    pub fn too_high(&self) -> Option<Card> {
        match self.refusal {
            Some(PeggingError::PastThirtyOne { card, .. }) => Some(card),
            _ => None,
        }
    }

    /// Who lays next. More cards than a deal has are taken turn about.
    pub fn to_lay(&self) -> Player {
        Player::at(self.turns.to_lay().unwrap_or(self.turns.next_in_order()))
    }

    fn other_can_lay(&self) -> bool {
        self.turns.can_lay(self.to_lay().other().seat())
    }

    /// What one player has pegged.
    pub fn total_of(&self, player: Player) -> u32 {
        let theirs = self.steps.iter().filter(|step| step.player == player);
        theirs.map(|step| step.points()).sum()
    }

    /// What happens next, unless there are more cards than a deal has.
    pub fn prompt(&self) -> Option<Prompt> {
        let player = self.to_lay();
        let has_said_go = self.steps.last().is_some_and(|step| step.peg.is_none());

        Some(match (self.pegging.count(), self.turns.all_are_laid()) {
            _ if self.turns.is_past_the_deal() => return None,
            _ if self.turns.is_over() => Prompt::OneCountIsOver,
            (0, true) => Prompt::AllAreDown,
            (_, true) => Prompt::GoForLastCard,
            (0, false) => Prompt::Leads(player),
            _ if has_said_go => Prompt::LaysOn(player),
            _ => Prompt::ToLay(player),
        })
    }

    fn advise(&mut self, hold: &str, holder: Player, needs: Option<[Needs; 2]>) {
        let mut seen: Vec<Card> = self.pegging.cards().collect();
        for card in notation::cards(hold) {
            let card =
                card.and_then(
                    |card| match self.hold.len() as u32 == self.turns.cards_each() {
                        true => Err(CardError::TooMany(card)),
                        false => card.check_against(&seen).map(|()| card),
                    },
                );
            match card {
                Ok(card) => {
                    self.hold.push(card);
                    seen.push(card);
                }
                Err(error) => self.notices.ignored(Field::Hold, error),
            }
        }

        let left = self.turns.cards_left(holder.seat()) as usize;
        if !self.hold.is_empty() && self.hold.len() != left && !self.turns.is_over() {
            let remark = Remark::HoldsFewer {
                holder,
                left,
                given: self.hold.len(),
            };
            self.notices.remark(Field::Hold, remark);
        }

        self.is_holders_turn = holder == self.to_lay() && left > 0;
        self.pegs_alone = self.turns.cards_left(holder.other().seat()) == 0;
        if self.is_holders_turn && !self.hold.is_empty() {
            let advice = self.lookout(holder).advise(&self.hold, needs);
            self.advice = advice.unwrap_or_default();
        }
    }

    fn lookout(&self, holder: Player) -> Lookout {
        let crib = if holder == Player::Dealer {
            Crib::Mine
        } else {
            Crib::Theirs
        };
        let mut lookout = Lookout::new(self.game, crib);
        for step in &self.steps {
            // These very cards have been pegged, so none is refused.
            match (step.peg.map(Peg::card), step.player == holder) {
                (Some(Some(card)), true) => drop(lookout.i_lay(card)),
                (Some(Some(card)), false) => drop(lookout.they_lay(card)),
                (Some(None), _) => lookout.end_count(),
                (None, false) => lookout.they_say_go(),
                (None, true) => {}
            }
        }
        lookout
    }

    fn take(&mut self, item: &Item) {
        self.refusal = None;
        match item {
            // A go after 31 is no fault.
            Item::Call(Call::Go) | Item::Pass if self.turns.is_over() => {}
            Item::Call(Call::Card(card)) if self.turns.is_over() => {
                self.ignore(Remark::AfterOneCount(*card));
            }
            Item::Call(call) => self.make(*call),
            Item::Pass if self.pegging.count() > 0 && self.other_can_lay() => {
                let player = self.to_lay();
                self.turns.say_go(player.seat());
                self.steps.push(Step { player, peg: None });
            }
            Item::Pass => self.make(Call::Go),
            Item::Unreadable(error) => self.ignore(error.clone().into()),
        }
    }

    fn make(&mut self, call: Call) {
        match call.make(&mut self.pegging) {
            // A go with nothing laid is nobody's.
            Ok(peg) if peg.count() == 0 => {}
            Ok(peg) => {
                match peg.card() {
                    Some(_) => self.turns.lay(self.to_lay().seat(), peg),
                    None => self.turns.end_count(),
                }
                self.steps.push(Step {
                    player: self.turns.last_to_lay().map_or(Player::Pone, Player::at),
                    peg: Some(peg),
                });
            }
            Err(refusal) => {
                self.ignore(refusal.clone().into());
                self.refusal = Some(refusal);
            }
        }
    }

    fn ignore(&mut self, reason: Remark) {
        self.first_fault.get_or_insert_with(|| reason.clone());
        self.notices.ignored(Field::Cards, reason);
    }
}
