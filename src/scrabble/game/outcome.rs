//! What came of one entry.

use super::{Doubt, Entry, Objection};
use crate::scrabble::{PlayScore, Rack};
use crate::table::Seat;

/// What came of one entry of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(super) seat: Seat,
    /// What the rules give, whatever the table did.
    pub(super) by_the_rules: i32,
    pub(super) given: Option<i32>,
    pub(super) score: Option<PlayScore>,
    /// Whether it is a play that counts, or did until it was withdrawn.
    pub(super) is_play: bool,
    pub(super) is_bingo: bool,
    /// The index of the challenge that took this play off.
    pub(super) withdrawn_by: Option<usize>,
    /// The others' tiles, if the player went out.
    pub(crate) gained: Rack,
    /// How many tiles the player had beforehand, where that can be known.
    pub(crate) held: Option<usize>,
    /// How many were in the bag.
    pub(crate) in_bag: Option<usize>,
    pub(super) stranded: Option<Objection>,
    pub(super) doubts: Vec<Doubt>,
}

impl Outcome {
    pub(super) fn blank(entry: &Entry) -> Self {
        Self {
            seat: entry.column(),
            by_the_rules: 0,
            given: entry.given,
            score: None,
            is_play: false,
            is_bingo: false,
            withdrawn_by: None,
            gained: Rack::default(),
            held: None,
            in_bag: None,
            stranded: None,
            doubts: Vec::new(),
        }
    }

    /// Whose score or turn it affects.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What it adds to that score. A withdrawn play keeps its points, and the challenge takes
    /// them back.
    pub fn points(&self) -> i32 {
        match self.stranded {
            Some(_) => 0,
            None => self.given.unwrap_or(self.by_the_rules),
        }
    }

    /// The board's score of the tiles that it placed.
    pub fn score(&self) -> Option<&PlayScore> {
        self.score.as_ref()
    }

    /// Whether it is a bingo that stayed on the board.
    pub fn is_bingo(&self) -> bool {
        self.is_bingo && !self.is_withdrawn()
    }

    /// Whether it is a play that was challenged off.
    pub fn is_withdrawn(&self) -> bool {
        self.withdrawn_by.is_some()
    }

    /// Why it does not count, if a correction has stranded it. It counts again once it fits.
    pub fn stranded(&self) -> Option<Objection> {
        self.stranded
    }

    /// What cannot be right about it. It counts all the same.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }
}
