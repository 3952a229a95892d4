//! The Discard calculator.

use super::Starters;
use super::scores::{TARGET, needs};
use crate::calculator::{Day, Field, Notices, Puzzle, Remark};
use crate::cribbage::coach::why::Why;
use crate::cribbage::{
    Card, CardError, Crib, Deal, Discard, HandKind, HouseRules, Opponent, Rules, notation,
};
use crate::text::{hundredths, join, percent};

/// The one or two cards that name a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thrown(Card, Option<Card>);

impl Thrown {
    pub fn of(cards: &[Card]) -> Option<Self> {
        match *cards {
            [only] => Some(Self(only, None)),
            [first, second] => Some(Self(first, Some(second))),
            _ => None,
        }
    }

    pub fn cards(self) -> impl Iterator<Item = Card> {
        std::iter::once(self.0).chain(self.1)
    }

    fn names(self, throw: &Discard) -> bool {
        let is_named = |&card: &Card| self.cards().any(|named| named == card);
        self.cards().count() == throw.thrown().len() && throw.thrown().iter().all(is_named)
    }
}

/// A deal, and whose crib it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiscardInput {
    /// The cards, as typed.
    pub cards: String,
    pub game: Rules,
    /// From 2 to 4.
    pub players: usize,
    pub crib: Crib,
    pub opponent: Opponent,
    /// The two scores, as typed. With both, throws rank by the chance of winning.
    pub me: String,
    pub them: String,
    /// The throw being looked at, if it is not the best.
    pub throw: Option<Thrown>,
    pub puzzle: Puzzle<Thrown>,
    /// The day whose puzzle was last set, and see [`DiscardInput::day`].
    pub day: Option<Day>,
}

impl Default for DiscardInput {
    fn default() -> Self {
        Self {
            cards: String::new(),
            game: Rules::default(),
            players: 2,
            crib: Crib::Mine,
            opponent: Opponent::Skilled,
            me: String::new(),
            them: String::new(),
            throw: None,
            puzzle: Puzzle::Off,
            day: None,
        }
    }
}

/// A deal, analysed.
#[derive(Clone, Debug, PartialEq)]
pub struct DiscardReading {
    pub cards: Vec<Card>,
    pub rules: Rules,
    pub players: usize,
    pub crib: Crib,
    pub opponent: Opponent,
    /// Best first. Empty until the deal is whole.
    pub throws: Vec<Discard>,
    /// My score and theirs, if both were given.
    pub scores: Option<[u32; 2]>,
    /// With the scores, the chance of winning with each of the throws.
    pub chances: Vec<f64>,
    /// With the scores, why the best throw is not the best on average, if it is not.
    pub why: Option<Why>,
    /// The place among them of the throw being looked at.
    pub chosen: usize,
    pub puzzle: Puzzle<Thrown>,
    pub notices: Notices,
}

impl DiscardInput {
    pub fn rank(&self) -> DiscardReading {
        let rules = self.game.among(self.players);
        let mut notices = Notices::default();
        let mut cards = Vec::new();
        for card in notation::cards(&self.cards) {
            match card.and_then(|card| check(card, &cards, rules)) {
                Ok(card) => cards.push(card),
                Err(error) => notices.ignored(Field::Cards, error),
            }
        }

        let needs = needs([&self.me, &self.them], rules, &mut notices);
        let mut why = None;
        let (throws, chances): (Vec<Discard>, Vec<f64>) = match Deal::new(&cards).ok().zip(needs) {
            Some((deal, [me, them])) => {
                let ranked = deal.throws_to_win(self.crib, self.opponent, me, them);
                why = deal.why_to_win(&ranked, self.opponent, [me, them]);
                ranked
                    .iter()
                    .map(|each| (each.throw().into(), each.chance()))
                    .unzip()
            }
            None => (
                rules
                    .throws(&cards, self.crib, self.opponent)
                    .unwrap_or_default(),
                Vec::new(),
            ),
        };
        let chosen = throws.iter().position(|throw| self.looks_at(throw));
        if chosen.is_none() && !throws.is_empty() {
            notices.ignored(Field::Cards, Remark::NoSuchThrow);
        }

        DiscardReading {
            cards,
            crib: self.crib,
            rules,
            players: self.players,
            opponent: if rules.has_tables() {
                self.opponent
            } else {
                Opponent::Random
            },
            scores: needs.map(|needs| needs.map(|needs| TARGET.points() - needs.points())),
            why,
            throws,
            chances,
            chosen: chosen.unwrap_or(0),
            puzzle: self.puzzle,
            notices,
        }
    }

    /// Sets as many of six cards as are dealt as a fresh exercise, which is for the best average.
    pub fn set_exercise(&mut self, (cards, crib): ([Card; Deal::SIZE], Crib)) {
        *self = Self {
            cards: self.dealt(cards),
            game: self.game,
            players: self.players,
            crib,
            opponent: self.opponent,
            puzzle: Puzzle::Asking,
            ..Self::default()
        };
    }

    /// Takes the deal of a day. It is asked about, unless a puzzle is under way.
    pub fn set_day(&mut self, day: Day) {
        let (puzzle, throw) = (self.puzzle, self.throw);
        self.set_exercise(day.deal());
        if puzzle.is_on() {
            (self.puzzle, self.throw) = (puzzle, throw);
        }
        self.day = Some(day);
    }

    /// The day whose puzzle this still is.
    pub fn day(&self) -> Option<Day> {
        let is_asked = self.puzzle.is_on() && self.me.is_empty() && self.them.is_empty();
        self.day.filter(|_| is_asked).filter(|day| {
            let (cards, crib) = day.deal();
            (self.dealt(cards), crib) == (self.cards.clone(), self.crib)
        })
    }

    pub fn set_cards(&mut self, cards: &[Card]) {
        self.retype(join(cards, ","));
    }

    /// Other cards have other throws, so the one that was chosen goes.
    pub fn retype(&mut self, cards: String) {
        self.cards = cards;
        self.day = None;
        self.set_puzzle(self.puzzle.afresh());
    }

    /// A guess is the throw to look at first.
    pub fn set_puzzle(&mut self, puzzle: Puzzle<Thrown>) {
        self.puzzle = puzzle;
        self.throw = puzzle.guess();
    }

    fn dealt(&self, cards: [Card; Deal::SIZE]) -> String {
        join(&cards[..self.game.among(self.players).dealt()], ",")
    }

    fn looks_at(&self, throw: &Discard) -> bool {
        self.throw.is_none_or(|named| named.names(throw))
    }
}

impl DiscardReading {
    pub fn throw(&self) -> Option<&Discard> {
        self.throws.get(self.chosen)
    }

    /// The throw to advise, whichever is being looked at.
    pub fn best(&self) -> Option<&Discard> {
        self.throws.first()
    }

    /// Whether a deal awaits the reader's throw.
    pub fn is_asking(&self) -> bool {
        self.puzzle.is_asking() && !self.throws.is_empty()
    }

    pub(crate) fn guessed_place(&self) -> Option<usize> {
        let guess = self.puzzle.guess()?;
        self.throws.iter().position(|throw| guess.names(throw))
    }

    pub(crate) fn is_level_with_best(&self, place: usize) -> bool {
        let gap = self.throws[0].net() - self.throws[place].net();
        self.merit(0) == self.merit(place)
            || (self.scores.is_none() && hundredths(gap) == hundredths(0.0))
    }

    /// The figure by which the throw at a place is ranked: "43.2%" with scores, or else "20.91".
    pub fn merit(&self, place: usize) -> String {
        match (self.chances.get(place), self.throws.get(place)) {
            (Some(&chance), _) => percent(chance, 1),
            (None, Some(throw)) => hundredths(throw.net()),
            (None, None) => String::new(),
        }
    }

    /// The place of the throw that the one being looked at is compared with, or of that itself, and
    /// how far that is behind the best.
    pub(crate) fn gap(&self) -> Option<(usize, f64)> {
        let place = self.chosen.max(1);
        let gap = as_shown(self.best()?.net()) - as_shown(self.throws.get(place)?.net());
        Some((place, gap.abs()))
    }

    /// The places among the cards of those that are thrown.
    pub fn thrown_places(&self) -> Vec<usize> {
        let is_thrown = |card| {
            self.throw()
                .is_some_and(|throw| throw.thrown().contains(card))
        };
        let places = 0..self.cards.len();
        places
            .filter(|&place| is_thrown(&self.cards[place]))
            .collect()
    }

    /// What each starter would bring to the hand that is kept.
    pub fn starters(&self) -> Starters {
        let Some(throw) = self.throw() else {
            return Starters::default();
        };
        Starters::new(
            throw.kept(),
            throw.thrown(),
            HandKind::Hand,
            HouseRules::default(),
        )
    }
}

/// The averages of the hand and of the crib, rounded so that they make the net as it is shown.
pub fn shown_parts(throw: &Discard) -> [f64; 2] {
    let hand = as_shown(throw.hand());
    [hand, (as_shown(throw.net()) - hand).abs()]
}

fn as_shown(average: f64) -> f64 {
    (average * 100.0).round() / 100.0
}

fn check(card: Card, earlier: &[Card], rules: Rules) -> Result<Card, CardError> {
    if card.suit().is_none() {
        return Err(CardError::NoSuit(card.rank()));
    }
    card.check_against(earlier)?;
    if earlier.len() == rules.dealt() {
        return Err(CardError::TooMany(card));
    }
    Ok(card)
}
