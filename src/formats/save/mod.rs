//! Saved games, each one line of text. Whatever a release has saved opens in every later one.
//!
//! ```
//! use tilepeg::formats::save::SavedGame;
//!
//! let saved = SavedGame::read(
//!     "format=1&game=cribbage&started=1798228800000&player=Ann&player=Bob&target=121&dealer=0\
//!      &entry=hand&by=1&points=8&end=game",
//! )?;
//! assert_eq!(saved.game.sheet().scoreline(), "Ann 0, Bob 8");
//! assert!(saved.write().starts_with(r#"{"format":3,"#));
//! # Ok::<(), tilepeg::formats::save::SaveError>(())
//! ```

mod any_game;
mod cribbage;
mod logged;
mod merge;
mod rematch;
mod revision;
#[doc(hidden)]
pub mod saving;
mod scrabble;
pub(crate) mod sending;
mod splitting;
mod stored;
mod v1;

pub use any_game::{AnyGame, GameKind};
pub use revision::Kinship;
pub use sending::{Disclosed, LinkError};
pub(super) use splitting::split_line;
pub(super) use stored::FORMAT;

use crate::scrabble::game::clock::Clock;
use revision::Revision;
use stored::Stored;

/// No game within the limits comes near this.
pub(crate) const MAX_BYTES: usize = 10_000_000;

/// A field that has its default is left out.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Why a saved game cannot be opened. It displays as the end of a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It is in this format, which is later than any that this version knows.
    Newer(u32),
    /// This part of it is damaged.
    Unreadable(&'static str),
    /// This entry, counted from 1, is damaged.
    Entry(usize),
    /// It has too many entries.
    TooManyEntries,
    /// Its text is far longer than any game's.
    TooLarge,
}

/// What all the copies of one game have in common, and no other game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId {
    started: u64,
    serial: u32,
    kind: GameKind,
}

/// A game, with all that is true of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedGame {
    /// Milliseconds since 1970.
    pub started: u64,
    /// For a rematch, when the game before it began.
    pub previous: Option<u64>,
    /// The game.
    pub game: AnyGame,
    /// A random number, which tells it from another game that began at the same moment.
    pub serial: u32,
    /// Whether it came from someone else, and so is no part of this player's records.
    pub is_received: bool,
    #[doc(hidden)]
    pub clock: Option<Clock>,
    revision: Revision,
}

impl SavedGame {
    /// A game that began so many milliseconds after the start of 1970.
    pub fn new(started: u64, game: AnyGame) -> Self {
        Self {
            started,
            previous: None,
            game,
            serial: 0,
            is_received: false,
            clock: None,
            revision: Revision::default(),
        }
    }

    /// Its identity.
    pub fn id(&self) -> GameId {
        GameId {
            started: self.started,
            serial: self.serial,
            kind: self.game.kind(),
        }
    }

    /// Reads a game in any format that has been released.
    pub fn read(text: &str) -> Result<Self, SaveError> {
        if text.len() > MAX_BYTES {
            return Err(SaveError::TooLarge);
        }

        let text = splitting::trimmed(text);
        if text.starts_with('{') {
            Stored::read(text)?.open()
        } else {
            v1::read(text)
        }
    }

    /// The game in the current format, as one line.
    pub fn write(&self) -> String {
        Stored::of(self).write()
    }
}
