//! A game of either kind.

use crate::table::Players;
use crate::{cribbage, scrabble};

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum GameKind {
    /// Scrabble.
    Scrabble,
    /// Cribbage.
    Cribbage,
}

impl GameKind {
    /// The name under which such games are stored: `scrabble` or `cribbage`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Scrabble => "scrabble",
            Self::Cribbage => "cribbage",
        }
    }
}

/// A game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    /// A game of Scrabble.
    Scrabble(scrabble::game::Game),
    /// A game of cribbage.
    Cribbage(cribbage::game::Game),
}

impl AnyGame {
    /// Which game it is.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Scrabble(_) => GameKind::Scrabble,
            Self::Cribbage(_) => GameKind::Cribbage,
        }
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Scrabble(game) => game.state().is_over(),
            Self::Cribbage(game) => game.state().outcome().is_some(),
        }
    }

    /// The length of its log.
    pub fn entries(&self) -> usize {
        match self {
            Self::Scrabble(game) => game.log().len(),
            Self::Cribbage(game) => game.log().len(),
        }
    }

    /// Who is playing.
    pub fn players(&self) -> &Players {
        match self {
            Self::Scrabble(game) => game.players(),
            Self::Cribbage(game) => game.players(),
        }
    }

    /// Gives the players other names.
    pub fn rename(&mut self, names: &[String]) {
        match self {
            Self::Scrabble(game) => game.rename(names),
            Self::Cribbage(game) => game.rename(names),
        }
    }

    /// The next game at the same table.
    #[must_use]
    pub fn rematch(&self) -> Self {
        match self {
            Self::Scrabble(game) => Self::Scrabble(game.rematch()),
            Self::Cribbage(game) => Self::Cribbage(game.rematch()),
        }
    }
}
