//! Notes, which are kept beside the log and change no score.

use super::{Game, Refusal};
use crate::table::{LogError, MAX_NOTES, tidy_note};

impl Game {
    /// The note on the entry at `index`, which is empty if there is none.
    pub fn note(&self, index: usize) -> &str {
        self.notes.get(index).map_or("", String::as_str)
    }

    /// Gives the entry at `index` a note, which stays with it through any correction. Its white
    /// space is tidied, and an empty note takes the old one away.
    pub fn set_note(&mut self, index: usize, note: &str) -> Result<(), Refusal> {
        let mut notes = self.notes.clone();
        let place = notes.get_mut(index).ok_or(LogError::NoEntry(index))?;
        *place = note.to_owned();
        self.set_notes(&notes)
    }

    /// Gives each entry its note, in the order of the log.
    pub(crate) fn set_notes(&mut self, notes: &[String]) -> Result<(), Refusal> {
        let notes: Vec<String> = notes.iter().map(|note| tidy_note(note)).collect();
        let length: usize = notes.iter().map(|note| note.chars().count()).sum();
        if length > MAX_NOTES {
            return Err(Refusal::NotesTooLong);
        }

        self.take_notes(notes);
        Ok(())
    }

    /// Entries past the last note have none.
    pub(super) fn take_notes(&mut self, mut notes: Vec<String>) {
        notes.resize(self.log.len(), String::new());

        self.sheet = Default::default();
        self.notes = notes;
    }
}
