//! A game of Scrabble as it is saved.

mod entry;
mod premiums;
mod setup;
pub mod wording;

use super::logged::Logged;
use super::{SaveError, is_default};
use crate::scrabble::game::{Game, Refusal};
use crate::table::LogError;
use entry::StoredEntry;
use setup::StoredSetup;

pub(super) use entry::read_part;
pub(super) use setup::StoredSet;

pub type Stored = Logged<StoredSetup, StoredEntry>;

pub fn store(game: &Game) -> Stored {
    Stored {
        setup: StoredSetup::of(game.setup()),
        log: game.log().iter().map(StoredEntry::of).collect(),
    }
}

pub fn open(stored: Stored) -> Result<Game, SaveError> {
    let setup = stored.setup.open()?;

    let mut log = Vec::new();
    let mut wordings = Vec::new();
    for (number, mut entry) in (1..).zip(stored.log) {
        wordings.push(entry.take_older_wording());
        log.push(entry.open(&setup).ok_or(SaveError::Entry(number))?);
    }

    match Game::from_log(setup, log) {
        Ok(game) => Ok(wording::keep_in_notes(game, &wordings)),
        Err(Refusal::Log(LogError::Full)) => Err(SaveError::TooManyEntries),
        Err(_) => Err(SaveError::Unreadable("its log")),
    }
}
