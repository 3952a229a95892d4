//! A play as it is given, and the score that a board gives it.

use super::{Letter, Position, RACK_SIZE, Square, Tile, WordScore};
use crate::text::join;

/// What a play says of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// This tile is placed, unless its letter is there already.
    Tile(Tile),
    /// This letter must be there already. [`Letter::ANY`] accepts any.
    Through(Letter),
}

impl Part {
    /// The letter on the square.
    pub fn letter(self) -> Letter {
        match self {
            Self::Tile(tile) => tile.letter,
            Self::Through(letter) => letter,
        }
    }

    /// The tile, if the part has one to place.
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Tile(tile) => Some(tile),
            Self::Through(_) => None,
        }
    }
}

/// Tiles in a line, before any [`Board`](super::Board) has checked them.
///
/// [`TileSet::play`](super::TileSet::play) reads one from text such as `8G JOG`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    position: Position,
    parts: Vec<Part>,
}

impl Play {
    /// A part for each square from `position` on.
    pub fn new(position: Position, parts: Vec<Part>) -> Self {
        Self { position, parts }
    }

    /// Where it starts.
    pub fn position(&self) -> Position {
        self.position
    }

    /// What it says of each square, in order.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Each part with its square.
    pub fn squares(&self) -> impl Iterator<Item = (Square, Part)> {
        let start = self.position.square();
        let direction = self.position.direction();

        (0..)
            .zip(&self.parts)
            .map(move |(steps, &part)| (start.step(direction, steps), part))
    }

    /// The tiles that it has to place.
    pub fn tiles(&self) -> Vec<Tile> {
        self.parts.iter().filter_map(|part| part.tile()).collect()
    }

    /// Its letters, in capitals.
    pub fn word(&self) -> String {
        join(self.parts.iter().map(|part| part.letter()), "")
    }
}

/// A play's score with its reasons. [`Board::score`](super::Board::score) makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayScore {
    pub(super) play: Play,
    pub(super) words: Vec<WordScore>,
    pub(super) bonus: u32,
}

impl PlayScore {
    /// The whole main word, in which only the tiles placed are [`Part::Tile`].
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// The main word, then each cross-word.
    pub fn words(&self) -> &[WordScore] {
        &self.words
    }

    /// Whether it places seven tiles.
    pub fn is_bingo(&self) -> bool {
        self.play.tiles().len() == RACK_SIZE
    }

    /// The bingo bonus, or 0.
    pub fn bonus(&self) -> u32 {
        self.bonus
    }

    /// Every word's score, plus the bonus.
    pub fn total(&self) -> u32 {
        self.words.iter().map(WordScore::total).sum::<u32>() + self.bonus
    }

    /// Every word, with commas between.
    pub fn word_list(&self) -> String {
        join(self.words.iter().map(WordScore::word), ", ")
    }
}

/// Why a play cannot stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// One of its squares is not on the board.
    OffBoard,
    /// It runs through this square, which is empty.
    Gap(Square),
    /// A square holds another letter.
    #[non_exhaustive]
    Clash {
        /// The square.
        square: Square,
        /// The play's letter.
        wanted: Letter,
        /// The letter on the board.
        there: Letter,
    },
    /// It stands apart from the tiles on the board.
    NotTouching,
    /// It is the first play, and does not cover the centre.
    MissesCentre,
    /// It makes no word of two tiles.
    OneTile,
    /// It adds nothing to the board.
    NothingPlaced,
    /// It places this many tiles.
    TooManyTiles(usize),
}
