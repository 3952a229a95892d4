//! Gives the moves of a search their equity.

use std::cmp::Reverse;

use super::Finder;
use super::hand::{Hand, Left};
use super::plays::Found;
use crate::scrabble::{Candidate, Equity, Move, RACK_SIZE, Situation};

/// A play or an exchange in brief. The order of its fields is the order of merit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rated {
    equity: Reverse<Equity>,
    pub brief: Brief,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Brief {
    Play(Found),
    ExchangeKeeping(Left),
}

impl Rated {
    pub fn equity(self) -> Equity {
        self.equity.0
    }
}

pub(super) struct Valuing<'a> {
    finder: &'a Finder,
    situation: &'a Situation,
    hand: &'a Hand,
    leaves: [Equity; 1 << RACK_SIZE],
}

impl<'a> Valuing<'a> {
    pub fn new(finder: &'a Finder, situation: &'a Situation, hand: &'a Hand) -> Self {
        Self {
            finder,
            situation,
            hand,
            leaves: situation.leave_values(),
        }
    }

    pub fn leave(&self, left: Left) -> Equity {
        self.leaves[usize::from(left)]
    }

    pub fn rate(&self, found: Found, left: Left) -> Rated {
        Rated {
            equity: Reverse(Equity::from(found.points.0) + self.leave(left)),
            brief: Brief::Play(found),
        }
    }

    /// Each different exchange that is allowed.
    pub fn exchanges(&self) -> impl Iterator<Item = Rated> {
        let is_allowed = |&left: &Left| {
            let tiles = (self.hand.whole ^ left).count_ones() as usize;
            tiles <= self.situation.most_to_exchange() && self.hand.is_first_way_to_keep(left)
        };
        (0..self.hand.whole).filter(is_allowed).map(|left| Rated {
            equity: Reverse(self.leave(left)),
            brief: Brief::ExchangeKeeping(left),
        })
    }

    /// With nothing to choose from, the player passes.
    pub fn candidate(&self, rated: Option<Rated>) -> Candidate {
        let situation = self.situation;
        let action = match rated.map(|rated| rated.brief) {
            Some(Brief::Play(found)) => {
                let play =
                    found.spelt_out(&self.finder.alphabet, situation.board(), situation.rack());
                situation
                    .board()
                    .score(&play)
                    .map_or(Move::Pass, Move::Play)
            }
            Some(Brief::ExchangeKeeping(left)) => {
                Move::Exchange(situation.rack().chosen(self.hand.whole ^ left))
            }
            None => Move::Pass,
        };
        situation.weigh(action)
    }
}
