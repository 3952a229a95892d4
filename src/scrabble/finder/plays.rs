//! The plays that a search found.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::alphabet::{Alphabet, Code, Placed};
use super::grid::Line;
use super::tally::Blanks;
use crate::scrabble::{Board, Part, Play, PlayScore, Position, Rack, Tile};

/// A play in brief. The order of its fields is the order of merit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Found {
    pub points: Reverse<u32>,
    pub blanks: Blanks,
    pub placed: Placed,
    pub line: Line,
    /// The place in the line of its word's first letter.
    pub first: u8,
}

impl Found {
    /// Each letter that it places, and whether that is a blank.
    pub fn letters(self) -> impl Iterator<Item = (Code, bool)> {
        let is_blank = move |index: usize| self.blanks >> index & 1 == 1;
        self.placed.codes().zip((0..).map(is_blank))
    }

    pub fn itself(self) -> Self {
        self
    }

    /// Without its choice of blanks.
    pub fn word_in_place(self) -> Self {
        Self {
            points: Reverse(0),
            blanks: 0,
            ..self
        }
    }

    /// Without its place either.
    pub fn word(self) -> Self {
        Self {
            line: Line::default(),
            first: 0,
            ..self.word_in_place()
        }
    }

    pub fn spelt_out(self, alphabet: &Alphabet, board: &Board, rack: &Rack) -> Play {
        let direction = self.line.direction();
        let first = self.line.square(self.first.into());

        let mut tiles = self.letters().map(|(code, is_blank)| {
            let letter = alphabet.letter(code);
            let mut on_rack = rack.tiles().iter().copied();
            let tile = on_rack.find(|tile| tile.letter == letter && !is_blank);
            tile.unwrap_or(Tile::blank(letter))
        });
        let part = |steps| match board.tile(first.step(direction, steps)) {
            Some(there) => Some(Part::Through(there.letter)),
            None => tiles.next().map(Part::Tile),
        };
        Play::new(
            Position::new(first, direction),
            (0..).map_while(part).collect(),
        )
    }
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
        FoundPlay {
            play: found.spelt_out(&self.alphabet, &self.board, &self.rack),
            score: found.points.0,
        }
    }
}
