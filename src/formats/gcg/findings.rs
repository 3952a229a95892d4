//! What can be wrong with a record.

use super::GcgError;
use crate::scrabble::game::{Doubt, Objection, Refusal};
use crate::scrabble::{NotationError, TileSet};

/// A [`GcgError`] that is not yet in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unusable {
    Whole(GcgError),
    Line {
        number: usize,
        fault: LineFault,
        hints: Vec<Finding>,
    },
}

impl From<Refusal> for Unusable {
    fn from(refusal: Refusal) -> Self {
        Self::Whole(refusal.into())
    }
}

impl From<Unusable> for GcgError {
    fn from(unusable: Unusable) -> Self {
        match unusable {
            Unusable::Whole(error) => error,
            Unusable::Line {
                number,
                fault,
                hints,
            } => {
                let add = |reason, hint| format!("{reason} {hint}");
                Self::Line(number, hints.iter().fold(fault.to_string(), add))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineFault {
    SharedNickname(String),
    UnknownNickname(String),
    UnknownSet(String),
    UnknownBoard(String),
    NotALine(String),
    SecondGame,
    TooManyTurns,
    NoScore,
    TooManyTiles,
    TooManyParts,
    NotAPlay(NotationError),
    NotATurn(String),
}

/// Something doubtful in a record that is replayed all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    NotUtf8,
    /// It names no tiles, and its scores agree with these.
    AgreesWith(Vec<TileSet>),
    Doubt {
        line: usize,
        entry: usize,
        doubt: Doubt,
    },
    Strays {
        line: usize,
        text: String,
    },
    Total {
        line: usize,
        written: i32,
        sum: i32,
    },
    Stop {
        line: usize,
        objection: Objection,
    },
}
