//! A move, and what it is worth.

use super::Equity;
use crate::scrabble::{PlayScore, Rack};

/// What a player can do with a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Lay tiles on the board.
    Play(PlayScore),
    /// Throw these tiles in, and draw as many.
    Exchange(Rack),
    /// Nothing.
    Pass,
}

impl Move {
    /// The play, if it is one.
    pub fn play(&self) -> Option<&PlayScore> {
        match self {
            Self::Play(score) => Some(score),
            _ => None,
        }
    }

    /// What it scores.
    pub fn score(&self) -> u32 {
        self.play().map_or(0, PlayScore::total)
    }

    /// The tiles that it takes from the rack.
    pub fn tiles(&self) -> Rack {
        match self {
            Self::Play(score) => Rack::new(&score.play().tiles()),
            Self::Exchange(tiles) => tiles.clone(),
            Self::Pass => Rack::default(),
        }
    }

    /// Whether it does the same with the same tiles, however that is written.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let placed = |score: &PlayScore| {
            let squares = score.play().squares();
            Vec::from_iter(squares.filter(|(_, part)| part.tile().is_some()))
        };
        match (self, other) {
            (Self::Play(one), Self::Play(other)) => placed(one) == placed(other),
            (Self::Exchange(one), Self::Exchange(other)) => one.is_anagram_of(other),
            _ => self == other,
        }
    }
}

/// A move with the tiles that it leaves. [`Situation::weigh`](super::Situation::weigh) makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub(super) action: Move,
    pub(super) leave: Rack,
    pub(super) leave_value: Equity,
}

impl Candidate {
    /// The move.
    pub fn action(&self) -> &Move {
        &self.action
    }

    /// What it scores now.
    pub fn score(&self) -> u32 {
        self.action.score()
    }

    /// The tiles that stay on the rack.
    pub fn leave(&self) -> &Rack {
        &self.leave
    }

    /// What is still to come of it.
    pub fn leave_value(&self) -> Equity {
        self.leave_value
    }

    /// Its score and its leave together.
    pub fn equity(&self) -> Equity {
        Equity::from(self.score()) + self.leave_value
    }

    /// The same move, where a search has found the spread that it leads to.
    pub(crate) fn gaining(mut self, spread: i32) -> Self {
        self.leave_value = Equity::of_spread(spread) - Equity::from(self.score());
        self
    }
}
