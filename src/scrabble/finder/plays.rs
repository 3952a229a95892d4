//! The plays that a search found.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::alphabet::{Alphabet, Placed};
use super::line::square;
use super::tally::Blanks;
use crate::scrabble::{Board, Direction, Part, Play, PlayScore, Position, Rack, Tile};

/// A play in brief. The order of its fields is the order of merit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Found {
    pub points: Reverse<u32>,
    pub blanks: Blanks,
    pub placed: Placed,
    pub is_down: bool,
    pub line: u8,
    /// The place in the line of its word's first letter.
    pub first: u8,
}

/// Every legal play of a rack on a board. [`Finder::plays`](super::Finder::plays) finds them.
///
/// A play is some tiles on some squares. So one tile that makes two words is one play, a blank as
/// each letter is another, and an empty board has each play both across and down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plays {
    found: Vec<Found>,
    board: Board,
    rack: Rack,
    alphabet: Alphabet,
}

/// One of some [`Plays`]. [`Board::score`] gives the reasons for its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundPlay {
    play: Play,
    score: u32,
}

impl FoundPlay {
    /// Its whole main word, in which only the tiles placed are [`Part::Tile`].
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// What it scores.
    pub fn score(&self) -> u32 {
        self.score
    }
}

impl Plays {
    pub(super) fn new(found: Vec<Found>, board: &Board, rack: &Rack, alphabet: &Alphabet) -> Self {
        Self {
            found,
            board: board.clone(),
            rack: rack.clone(),
            alphabet: alphabet.clone(),
        }
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.found.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    /// The one that scores most, with its reasons.
    pub fn best(&self) -> Option<PlayScore> {
        let best = self.spelt_out(self.found.iter().min()?);
        self.board.score(&best.play).ok()
    }

    /// All of them, by points. Of equals, those with no blank come first, then those of fewer tiles.
    pub fn ranked(&self) -> impl Iterator<Item = FoundPlay> {
        // Most callers want only the first few, and a heap sorts no further than it is read.
        let mut heap: BinaryHeap<_> = self.found.iter().map(Reverse).collect();
        std::iter::from_fn(move || heap.pop()).map(|Reverse(found)| self.spelt_out(found))
    }

    fn spelt_out(&self, found: &Found) -> FoundPlay {
        let direction = Direction::ALL[usize::from(found.is_down)];
        let first = square(direction, found.line.into(), found.first.into());

        let mut tiles = found.placed.codes().enumerate().map(|(index, code)| {
            let letter = self.alphabet.letter(code);
            let mut on_rack = self.rack.tiles().iter().copied();
            let tile = on_rack.find(|tile| tile.letter == letter && found.blanks >> index & 1 == 0);
            tile.unwrap_or(Tile::blank(letter))
        });
        let part = |steps| match self.board.tile(first.step(direction, steps)) {
            Some(there) => Some(Part::Through(there.letter)),
            None => tiles.next().map(Part::Tile),
        };

        let parts = (0..).map_while(part).collect();
        FoundPlay {
            play: Play::new(Position::new(first, direction), parts),
            score: found.points.0,
        }
    }
}
