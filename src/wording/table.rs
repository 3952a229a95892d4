//! What the score sheets of both games say.

use super::{Language, Say};
use crate::formats::save::AnyGame;
use crate::say;
use crate::table::{LogError, MAX_ENTRIES, MAX_NOTES, Seat, Sheet};
use crate::text::join;

display_in_english!(LogError);

impl Say for LogError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Full => say!(language, log_full, most = MAX_ENTRIES),
            Self::NoEntry(index) => say!(language, log_no_entry, number = index.saturating_add(1)),
        }
    }
}

pub(super) fn empty_seat(seat: Seat, language: Language) -> String {
    say!(language, empty_seat, number = seat.index() + 1)
}

pub(super) fn notes_too_long(language: Language) -> String {
    say!(language, notes_too_long, most = MAX_NOTES)
}

pub(super) fn not_counted(reason: &dyn Say, language: Language) -> String {
    say!(language, not_counted, reason = reason.say(language))
}

impl Language {
    pub fn sheet(self, game: &AnyGame) -> Sheet {
        match game {
            AnyGame::Scrabble(game) => self.scrabble_sheet(game),
            AnyGame::Cribbage(game) => self.cribbage_sheet(game),
        }
    }

    pub fn lead(self, sheet: &Sheet) -> String {
        let language = self;
        let (leader, margin) = sheet.leader();
        let name = sheet.name(leader);
        match margin {
            None => say!(language, lead_alone, name),
            Some(0) => say!(language, lead_level).into(),
            Some(margin) => say!(language, lead, name, margin),
        }
    }

    pub fn summary(self, sheet: &Sheet) -> String {
        let language = self;
        let state = sheet
            .verdict
            .as_deref()
            .unwrap_or(say!(language, unfinished));
        let figures = sheet
            .figures
            .iter()
            .map(|(name, figures)| self.labelled(name, &join(figures, " / ")));

        let heading = [
            self.labelled(sheet.title, &sheet.scoreline()),
            format!("{state}."),
        ];
        join(heading.into_iter().chain(figures), "\n")
    }

    /// "Bingos: 2".
    pub fn labelled(self, label: &str, text: &str) -> String {
        let language = self;
        say!(language, labelled, label, text)
    }
}

impl Sheet {
    /// "Ann ahead by 12".
    pub fn lead(&self) -> String {
        Language::english().lead(self)
    }

    /// The game as plain text, fit for a message.
    pub fn summary(&self) -> String {
        Language::english().summary(self)
    }
}

impl AnyGame {
    /// Its score sheet.
    pub fn sheet(&self) -> &Sheet {
        match self {
            Self::Scrabble(game) => game.sheet(),
            Self::Cribbage(game) => game.sheet(),
        }
    }
}
