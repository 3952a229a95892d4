//! Why a game cannot be opened, and what a restore did.

use crate::formats::backup::{Restore, Unread};
use crate::formats::save::{self, LinkError, SaveError, sending};
use crate::say;
use crate::table::MAX_ENTRIES;
use crate::text::join;
use crate::wording::{Language, Say};

display_in_english!(LinkError, SaveError, Unread);

const MEGABYTE: usize = 1_000_000;

impl Say for SaveError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Newer(format) => say!(language, save_newer, format),
            Self::Unreadable(part) => say!(language, save_unreadable, part),
            Self::Entry(number) => say!(language, save_entry, number),
            Self::TooManyEntries => say!(language, save_too_many_entries, most = MAX_ENTRIES),
            Self::TooLarge => say!(
                language,
                save_too_large,
                megabytes = save::MAX_BYTES / MEGABYTE
            ),
        }
    }
}

impl Say for LinkError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Damaged => say!(language, link_damaged).into(),
            Self::Newer => say!(language, link_newer).into(),
            Self::TooLong => say!(
                language,
                link_too_long,
                characters = sending::MAX_CHARACTERS,
                megabytes = sending::MAX_BYTES / MEGABYTE
            ),
            Self::Game(error) => say!(language, link_game, error),
        }
    }
}

impl Say for Unread {
    fn say(&self, language: Language) -> String {
        say!(
            language,
            restore_unread,
            line = self.line,
            error = self.error
        )
    }
}

impl Restore {
    /// What to tell the player once the new games are stored.
    pub fn summary(&self) -> String {
        self.say(Language::english())
    }
}

impl Say for Restore {
    fn say(&self, language: Language) -> String {
        if self.is_game_record {
            return say!(language, restore_is_record).into();
        }
        if self.has_nothing() {
            return say!(language, restore_has_nothing).into();
        }

        let any = |games: usize| (games > 0).then_some(games);
        let sentences = [
            Some(say!(language, restored, games = self.new.len())),
            any(self.identical).map(|games| say!(language, restore_identical, games)),
            any(self.outdated).map(|games| say!(language, restore_outdated, games)),
            any(self.unreadable).map(|games| say!(language, restore_unreadable, games)),
            any(self.versions).map(|games| say!(language, restore_versions, games)),
        ];
        join(sentences.into_iter().flatten(), " ")
    }
}
