//! The squares of a board, and where a play starts.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::NotationError;
use crate::text::excerpt;

/// A square, which may be off the board. It displays as `H8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Square {
    row: i32,
    column: i32,
}

impl Square {
    /// The square at a row and column, counted from 0 at the top left.
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// Its row, counted from 0 at the top.
    pub fn row(self) -> i32 {
        self.row
    }

    /// Its column, counted from 0 at the left.
    pub fn column(self) -> i32 {
        self.column
    }

    /// The letter of its column.
    pub fn column_name(self) -> char {
        char::from(b'A' + self.column.clamp(0, 25) as u8)
    }

    /// The square so many steps on, or back if they are negative.
    #[must_use]
    pub fn step(self, direction: Direction, steps: i32) -> Self {
        match direction {
            Direction::Across => Self::new(self.row, self.column.saturating_add(steps)),
            Direction::Down => Self::new(self.row.saturating_add(steps), self.column),
        }
    }

    fn row_name(self) -> i32 {
        self.row.saturating_add(1)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), self.row_name())
    }
}

/// Which way a word runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// From left to right.
    Across,
    /// From top to bottom.
    Down,
}

impl Direction {
    /// Both directions.
    pub const ALL: [Self; 2] = [Self::Across, Self::Down];

    /// The other direction.
    #[must_use]
    pub fn crossing(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

/// Where a play starts, and which way it runs. It reads and displays as players write it.
///
/// ```
/// use tilepeg::scrabble::Position;
///
/// assert_eq!("8D".parse::<Position>()?.name(), "D8 across");
/// assert_eq!("d8".parse::<Position>()?.name(), "D8 down");
/// # Ok::<(), tilepeg::scrabble::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    square: Square,
    direction: Direction,
}

impl Position {
    /// From `square`, in `direction`.
    pub const fn new(square: Square, direction: Direction) -> Self {
        Self { square, direction }
    }

    /// The first square.
    pub fn square(self) -> Square {
        self.square
    }

    /// Which way the play runs.
    pub fn direction(self) -> Direction {
        self.direction
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = text.trim();
        let not_a_square = || NotationError::NotASquare(excerpt(text));

        let (column, row, direction) = match *text.as_bytes() {
            [column, ..] if column.is_ascii_alphabetic() => (column, &text[1..], Direction::Down),
            [.., column] if column.is_ascii_alphabetic() => {
                (column, &text[..text.len() - 1], Direction::Across)
            }
            _ => return Err(not_a_square()),
        };
        let row: u8 = row.parse().map_err(|_| not_a_square())?;
        let column = column.to_ascii_uppercase() - b'A';

        let square = Square::new(i32::from(row) - 1, column.into());
        Ok(Self::new(square, direction))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let square = self.square;
        match self.direction {
            Direction::Across => write!(f, "{}{}", square.row_name(), square.column_name()),
            Direction::Down => square.fmt(f),
        }
    }
}
