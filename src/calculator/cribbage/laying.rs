//! Which card to lay in the pegging: the advice, and exercises in it.

use super::{Marked, PeggingInput, PeggingReading};
use crate::calculator::Puzzle;
use crate::cribbage::turns::Player;
use crate::cribbage::{Card, HandKind, Outlook, Rules};
use crate::text::{hundredths, join, percent};

/// A card that is behind the best by less than this many points is as good.
const AS_GOOD: f64 = 0.05;
/// In an exercise, the best card leads by at least this many.
const CLEAR_LEAD: f64 = 0.2;

/// What I peg more than they do, in the rest of the deal.
fn margin(outlook: &Outlook) -> f64 {
    outlook.mine() - outlook.theirs()
}

/// The figure by which a card is ranked: "43.2%" with scores, or else "1.25".
pub fn merit_of_card(outlook: &Outlook) -> String {
    outlook
        .chance()
        .map_or_else(|| hundredths(margin(outlook)), |chance| percent(chance, 1))
}

pub enum Advice<'a> {
    SayGo,
    Lay(&'a Outlook, Ground<'a>),
}

/// What speaks for the best card.
pub enum Ground<'a> {
    /// The opponent has no cards left.
    PegsAlone,
    /// This other card looks better at first sight, and wins less often.
    WinsMoreThan(&'a Outlook),
    /// This one does, and ends the deal so many points worse off.
    EndsBetterThan(&'a Outlook, f64),
    /// What it pegs and risks at once.
    Plain,
}

impl PeggingReading {
    pub fn card_to_lay(&self) -> Option<Advice<'_>> {
        let Some(best) = self.advice.first() else {
            return (self.is_holders_turn && !self.hold.is_empty()).then_some(Advice::SayGo);
        };

        let at_first_sight = |outlook: &&Outlook| outlook.now().net() > best.now().net() + AS_GOOD;
        let tempting = self.advice.iter().find(at_first_sight);
        let ground = match tempting.filter(|other| merit_of_card(other) != merit_of_card(best)) {
            _ if self.pegs_alone && self.hold.len() > 1 => Ground::PegsAlone,
            Some(other) if best.chance().is_some() => Ground::WinsMoreThan(other),
            Some(other) => Ground::EndsBetterThan(other, margin(best) - margin(other)),
            None => Ground::Plain,
        };
        Some(Advice::Lay(best, ground))
    }

    /// Whether the reader has a choice of cards, and has not made it yet.
    pub fn is_asking(&self) -> bool {
        self.puzzle.is_asking() && self.advice.len() > 1
    }

    /// The reader's card, marked.
    pub fn marked(&self) -> Option<Marked> {
        let guess = self.puzzle.guess()?;
        let chosen = self
            .advice
            .iter()
            .find(|outlook| outlook.card().rank() == guess.rank())?;
        let best = self.advice.first()?;

        let lost = (margin(best) - margin(chosen)).max(0.0);
        let is_right = match best.chance() {
            Some(_) => merit_of_card(chosen) == merit_of_card(best),
            None => lost < AS_GOOD,
        };
        Some(Marked::new(is_right, if is_right { 0.0 } else { lost }))
    }
}

impl PeggingInput {
    /// Deals until someone has a choice of card that is worth asking about. See [`Card::draw`].
    pub fn exercise(game: Rules, below: &mut dyn FnMut(usize) -> usize) -> Self {
        loop {
            let cards = Card::draw::<8>(below).map(|card| Card::from(card.rank()));
            let hands =
                [&cards[..4], &cards[4..]].map(|cards| cards[..game.held(HandKind::Hand)].to_vec());
            if let Some(exercise) = Self::after_laying(1 + below(3), game, hands) {
                return exercise;
            }
        }
    }

    /// Pone and the dealer lay so many cards in all, each the first that they have.
    fn after_laying(laid: usize, game: Rules, mut hands: [Vec<Card>; 2]) -> Option<Self> {
        let cards = (0..laid).map(|turn| hands[turn % 2].remove(0));
        let exercise = Self {
            game,
            cards: join(cards, ","),
            hold: join(&hands[laid % 2], ","),
            holder: Some(Player::ALL[laid % 2]),
            puzzle: Puzzle::Asking,
            ..Self::default()
        };

        let reading = exercise.peg();
        let [best, next, ..] = &reading.advice[..] else {
            return None;
        };
        (margin(best) - margin(next) >= CLEAR_LEAD).then_some(exercise)
    }
}
