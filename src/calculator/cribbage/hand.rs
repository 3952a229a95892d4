//! The Hand calculator.

use super::Starters;
use crate::calculator::{Day, Field, Notices, Puzzle, Remark};
use crate::cribbage::census::Rarity;
use crate::cribbage::claim::Mistake;
use crate::cribbage::{Card, Hand, HandKind, HouseRules, Rules, Show, tally::Tally};
use crate::text::join;

/// A hand or crib, and perhaps the player's own count of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandInput {
    /// The cards held, as typed. A fifth is the starter.
    pub cards: String,
    /// The starter, as typed.
    pub starter: String,
    pub game: Rules,
    pub kind: HandKind,
    pub rules: HouseRules,
    /// The player's own count, under "Count it myself".
    pub claim: Option<Tally>,
    /// Whether a player who is counting has asked for the answer.
    pub answered: bool,
    /// The total that they gave with it, in place of a count by combination.
    pub guess: Option<u32>,
    /// The day whose puzzle was last set, and see [`HandInput::day`].
    pub day: Option<Day>,
}

/// A hand, counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandReading {
    pub hand: Hand,
    pub game: Rules,
    pub kind: HandKind,
    pub rules: HouseRules,
    /// `None` while the player is counting and has not asked for the answer.
    pub show: Option<Show>,
    /// The player's own count, as far as the rules allow it.
    pub claim: Option<Tally>,
    pub guess: Option<u32>,
    pub notices: Notices,
}

/// How a player's own count compares with the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub claimed: u32,
    pub total: u32,
    /// Whether they gave only a total.
    pub is_guess: bool,
    pub is_hand_whole: bool,
    pub mistakes: Vec<Mistake>,
}

impl HandInput {
    pub fn count(&self) -> HandReading {
        let mut notices = Notices::default();
        let hand = self.hand(&mut notices);
        let has_cards = hand.slots() != [None; 5];

        let claim = self
            .claim
            .map(|claim| self.checked(claim, has_cards, &mut notices));
        let is_out = claim.is_none() || (self.answered && has_cards);
        HandReading {
            hand,
            game: self.game,
            kind: self.kind,
            rules: self.rules,
            show: is_out.then(|| hand.show(self.kind, self.rules)),
            claim,
            guess: self.guess,
            notices,
        }
    }

    /// Takes the slots of a hand, the starter last. Cards that this game has no room for are dropped.
    pub fn set_slots(&mut self, slots: &[Option<Card>]) {
        let (cards, starter) = slots.split_at(slots.len().saturating_sub(1));
        let cards = &cards[..cards.len().min(self.game.held(self.kind))];
        self.cards = join(cards.iter().flatten(), ",");
        self.starter = join(starter.iter().flatten(), ",");
        self.forget_answer();
    }

    /// Counts the cards as a hand or as a crib, in some game. One that there is no room for goes.
    pub fn set_kind(&mut self, game: Rules, kind: HandKind) {
        let (before, errors) = self.game.read_hand(self.kind, &self.cards, &self.starter);
        (self.game, self.kind) = (game, kind);
        if errors.is_empty() && before.size() != game.held(kind) {
            self.set_slots(&before.slots());
        }
    }

    /// A card past those held is the starter, so it takes the place of the one before.
    pub fn retype_cards(&mut self, cards: String) {
        if self.game.read_hand(self.kind, &cards, "").0.is_complete() {
            self.starter.clear();
        }
        self.cards = cards;
        self.forget_answer();
    }

    pub fn retype_starter(&mut self, starter: String) {
        self.starter = starter;
        self.forget_answer();
    }

    /// For when a card changes: an answer, and the count that it judged, were about other cards.
    fn forget_answer(&mut self) {
        if self.answered {
            self.set_counting(self.claim.is_some());
        }
    }

    /// Starts "Count it myself" afresh, or leaves it.
    pub fn set_counting(&mut self, is_counting: bool) {
        self.claim = is_counting.then(Tally::default);
        self.answered = false;
        self.guess = None;
    }

    pub fn puzzle(&self) -> Puzzle {
        match self.claim {
            None => Puzzle::Off,
            Some(_) if self.answered => Puzzle::Answered(self.guess),
            Some(_) => Puzzle::Asking,
        }
    }

    /// Giving up shows the answer with no claim, so that no empty count is judged.
    pub fn set_puzzle(&mut self, puzzle: Puzzle) {
        self.guess = puzzle.guess();
        self.answered = matches!(puzzle, Puzzle::Answered(_));
        self.claim = (self.guess.is_some() || puzzle.is_asking()).then(Tally::default);
    }

    /// The same cards as a puzzle for the next reader.
    #[must_use]
    pub fn posed(&self) -> Self {
        let mut posed = self.clone();
        posed.set_counting(true);
        posed
    }

    /// The same cards with their score on show. A count without cards stays as it is.
    #[must_use]
    pub fn solved(&self) -> Self {
        let mut solved = self.clone();
        if !self.cards.is_empty() {
            solved.set_counting(false);
        }
        solved
    }

    /// Without the house rule, four sevens cannot be claimed either.
    pub fn set_four_sevens(&mut self, is_on: bool) {
        self.rules.four_sevens = is_on;
        if let Some(claim) = &mut self.claim {
            claim.four_sevens &= is_on;
        }
    }

    /// Sets `hand` as a fresh exercise for "Count it myself".
    pub fn set_exercise(&mut self, hand: Hand) {
        self.set_slots(&hand.slots());
        self.set_counting(true);
    }

    /// Takes the cards of a day. They are asked about, unless a puzzle is under way.
    pub fn set_day(&mut self, day: Day) {
        let mut set = self.clone();
        set.set_exercise(day.hand());
        match self.puzzle().is_on() {
            true => (self.cards, self.starter) = (set.cards, set.starter),
            false => *self = set,
        }
        self.day = Some(day);
    }

    /// The day whose puzzle this still is.
    pub fn day(&self) -> Option<Day> {
        let is_asked = self.puzzle().is_on() && self.kind == HandKind::Hand;
        self.day.filter(|day| {
            let mut set = self.clone();
            set.set_slots(&day.hand().slots());
            is_asked && (set.cards, set.starter) == (self.cards.clone(), self.starter.clone())
        })
    }

    fn hand(&self, notices: &mut Notices) -> Hand {
        let (hand, errors) = self.game.read_hand(self.kind, &self.cards, &self.starter);
        for error in errors {
            notices.ignored(Field::Cards, error);
        }
        if hand
            .slots()
            .iter()
            .flatten()
            .any(|card| card.suit().is_none())
        {
            notices.ignored(Field::Cards, Remark::NoSuit);
        }
        hand
    }

    fn checked(&self, mut claim: Tally, has_cards: bool, notices: &mut Notices) -> Tally {
        // With cards to check against, a wrong claim stands until the answer shows it up.
        if !has_cards {
            for reason in claim.keep_to_rules(self.kind, self.rules) {
                notices.ignored(Field::Claim, reason);
            }
        }
        if claim.four_sevens && !self.rules.four_sevens {
            notices.remark(Field::Claim, Remark::FourSevensIsOff);
        }
        if let Some(doubt) = claim.doubt(self.game, self.kind) {
            notices.remark(Field::Claim, doubt);
        }
        claim
    }
}

impl HandReading {
    /// The count to display: the true one if it is out, or else the player's.
    pub fn tally(&self) -> Tally {
        self.show
            .as_ref()
            .map(Tally::of)
            .or(self.claim)
            .unwrap_or_default()
    }

    pub fn has_cards(&self) -> bool {
        self.hand.slots() != [None; 5]
    }

    /// A place for each card of this game's hand, and then one for the starter.
    pub fn slots(&self) -> Vec<Option<Card>> {
        self.hand
            .slots_in_use()
            .map(|slot| self.hand.slots()[slot])
            .collect()
    }

    /// Whether a whole hand awaits its total, and no count by combination has begun.
    pub fn is_asking(&self) -> bool {
        self.show.is_none() && self.hand.is_complete() && self.claim == Some(Tally::default())
    }

    /// How rare the total is by the book, once the hand is whole. The census knows no house rules.
    pub fn rarity(&self) -> Option<(u32, Rarity)> {
        self.show.as_ref().filter(|_| self.hand.is_complete())?;
        let by_the_book = self.hand.show(self.kind, HouseRules::default()).total();
        Some((by_the_book, Rarity::of(by_the_book, self.kind, self.game)?))
    }

    /// What each starter would bring, while only the starter is missing and no answer is hidden.
    pub fn starters(&self) -> Starters {
        let held: Vec<Card> = self.hand.cards().collect();
        let awaits_starter = held.len() == self.hand.size() && self.hand.starter().is_none();

        match awaits_starter && self.show.is_some() {
            true => Starters::new(&held, &[], self.kind, self.rules),
            false => Starters::default(),
        }
    }

    /// How the player's count compares, once they have asked.
    pub fn verdict(&self) -> Option<Verdict> {
        let claim = self.claim?;
        let actual = Tally::of(self.show.as_ref()?);
        Some(Verdict {
            claimed: self.guess.unwrap_or(claim.total()),
            total: actual.total(),
            is_guess: self.guess.is_some(),
            is_hand_whole: self.hand.is_complete(),
            mistakes: self
                .guess
                .map_or_else(|| claim.mistakes(&actual), |_| Vec::new()),
        })
    }
}
