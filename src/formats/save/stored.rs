//! Format 3, which docs/saved-formats.md describes: a line of JSON. Format 2 is the same with less in it.
//!
//! These structs and those of each game exist for the format alone, so that a refactoring cannot
//! change it. It is a promise: a change needs a new version, a migration and a fixture.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::revision::Revision;
use super::{AnyGame, SaveError, SavedGame, cribbage, is_default, scrabble};
use crate::scrabble::game::clock::Clock;
use crate::scrabble::game::review::is_imported;

pub const FORMAT: u32 = 3;

#[derive(Serialize, Deserialize)]
pub struct Stored {
    /// It comes first, so that a backup can tell where each game starts.
    format: u32,
    started: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    serial: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    previous: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    received: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    changed: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    edits: Vec<(u32, u32)>,
    #[serde(default, skip_serializing_if = "is_default")]
    clock: Option<Clock>,
    game: StoredGame,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredGame {
    Scrabble(scrabble::Stored),
    Cribbage(cribbage::Stored),
}

/// The one thing that every later format will have.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

impl Stored {
    pub fn of(saved: &SavedGame) -> Self {
        Self {
            format: FORMAT,
            started: saved.started,
            serial: saved.serial,
            previous: saved.previous,
            received: saved.is_received,
            changed: saved.revision.changed,
            edits: saved.revision.edits.clone().into_iter().collect(),
            clock: saved.clock.clone(),
            game: StoredGame::of(&saved.game),
        }
    }

    pub fn open(self) -> Result<SavedGame, SaveError> {
        let game = self.game.open()?;
        // Format 2 knew only that a game came from a record, and had not been played on.
        let was_imported = matches!(&game, AnyGame::Scrabble(game) if is_imported(game));

        Ok(SavedGame {
            started: self.started,
            serial: self.serial,
            previous: self.previous,
            is_received: self.received || (self.format == 2 && was_imported),
            revision: Revision {
                edits: self.edits.into_iter().collect(),
                changed: self.changed,
            },
            clock: self.clock,
            game,
        })
    }

    pub fn read(text: &str) -> Result<Self, SaveError> {
        match serde_json::from_str::<Self>(text) {
            Ok(stored) if (2..=FORMAT).contains(&stored.format) => Ok(stored),
            _ => Err(why_unreadable(text)),
        }
    }

    pub fn write(&self) -> String {
        // Only a map with keys that are not text can fail, and the format has none.
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl StoredGame {
    pub fn of(game: &AnyGame) -> Self {
        match game {
            AnyGame::Scrabble(game) => Self::Scrabble(scrabble::store(game)),
            AnyGame::Cribbage(game) => Self::Cribbage(cribbage::store(game)),
        }
    }

    pub fn open(self) -> Result<AnyGame, SaveError> {
        Ok(match self {
            Self::Scrabble(game) => AnyGame::Scrabble(scrabble::open(game)?),
            Self::Cribbage(game) => AnyGame::Cribbage(cribbage::open(game)?),
        })
    }
}

impl AnyGame {
    pub(super) fn fingerprint(&self) -> u32 {
        let mut hasher = FnvHasher::default();
        hasher.write(&serde_json::to_vec(&StoredGame::of(self)).unwrap_or_default());
        hasher.finish() as u32
    }
}

fn why_unreadable(text: &str) -> SaveError {
    match serde_json::from_str(text) {
        Ok(Version { format }) if format > FORMAT => SaveError::Newer(format),
        Err(error) if error.is_eof() => SaveError::Unreadable("its end"),
        _ => SaveError::Unreadable("its text"),
    }
}
