//! The small things that a player has made or chosen, which a backup carries with their games.
//!
//! Its fields are a promise: see docs/saved-formats.md.

mod older;
mod practice;

pub use older::{OLDER_CLOCKS, OLDER_KEYS, older_clocks};
pub use practice::PracticeRecord;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::link::{Address, Key};
use super::save::{FORMAT, GameKind};
use crate::scrabble::game::clock::Limit;

/// The formats that have a line for the profile, and for words.
pub(super) const FORMATS: RangeInclusive<u32> = 3..=FORMAT;

/// An empty text, or `None`, is a choice that has not been made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub theme: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
    /// Whether Word gives its verdict.
    pub checks_words: Option<bool>,
    /// Where the public copy is of a page that is served locally.
    pub public_address: String,
    /// The player's own tiles, house rules and compared words, as in Word's link.
    pub word_rules: String,
    /// The house rules, as in Hand's link.
    pub hand_rules: String,
    pub scrabble: LastGame,
    pub cribbage: LastGame,
    pub clock: Option<Limit>,
    /// How the scores of a game of cribbage are entered.
    pub entering: String,
    pub hides_chances: Option<bool>,
    pub hand_practice: PracticeRecord,
    pub discard_practice: PracticeRecord,
    pub pegging_practice: PracticeRecord,
    /// A name, and the one that it counts as in the records.
    pub merged_names: Vec<[String; 2]>,
    /// The merges that were undone, which a backup must not bring back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub separated_names: Vec<[String; 2]>,
    /// Whether a backup has been made or suggested.
    pub knows_of_backups: bool,
}

/// What the last new game of one kind was set up with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastGame {
    pub players: usize,
    /// One for each seat, taken or not.
    pub names: Vec<String>,
    /// The game's own choices.
    pub rules: [String; 2],
}

#[derive(Serialize, Deserialize)]
struct Line {
    format: u32,
    profile: Profile,
}

impl Profile {
    pub fn read(text: &str) -> Option<Self> {
        let line: Line = serde_json::from_str(text).ok()?;
        FORMATS.contains(&line.format).then_some(line.profile)
    }

    /// One line, for the device and for a backup.
    pub fn write(&self) -> String {
        let line = Line {
            format: FORMAT,
            profile: self.clone(),
        };
        serde_json::to_string(&line).unwrap_or_default()
    }

    /// Whether it holds more than choices that are quickly made again.
    pub fn has_work(&self) -> bool {
        let records = [
            &self.hand_practice,
            &self.discard_practice,
            &self.pegging_practice,
        ];
        let has_practised = records.iter().any(|record| record.answers > 0);
        has_practised || !self.merged_names.is_empty() || !self.word_rules.is_empty()
    }

    pub fn last_game(&mut self, kind: GameKind) -> &mut LastGame {
        match kind {
            GameKind::Scrabble => &mut self.scrabble,
            GameKind::Cribbage => &mut self.cribbage,
        }
    }

    pub fn set_merged_names(&mut self, merged: &[[String; 2]]) {
        self.separated_names.append(&mut self.merged_names);
        self.separated_names.retain(|pair| !merged.contains(pair));
        self.merged_names = merged.to_vec();
    }

    /// Adds what a backup has. A choice that has been made here stands.
    pub fn take_in(&mut self, restored: &Self) {
        for (here, restored) in [
            (&mut self.language, &restored.language),
            (&mut self.theme, &restored.theme),
            (&mut self.public_address, &restored.public_address),
            (&mut self.word_rules, &restored.word_rules),
            (&mut self.hand_rules, &restored.hand_rules),
            (&mut self.entering, &restored.entering),
        ] {
            if here.is_empty() {
                here.clone_from(restored);
            }
        }
        self.checks_words = self.checks_words.or(restored.checks_words);
        self.hides_chances = self.hides_chances.or(restored.hides_chances);
        self.knows_of_backups |= restored.knows_of_backups;
        self.clock = self.clock.or(restored.clock);

        self.scrabble.take_in(&restored.scrabble);
        self.cribbage.take_in(&restored.cribbage);
        self.hand_practice.take_in(&restored.hand_practice);
        self.discard_practice.take_in(&restored.discard_practice);
        self.pegging_practice.take_in(&restored.pegging_practice);
        self.add_compared_words(&restored.word_rules);

        let decided = [&self.merged_names[..], &self.separated_names].concat();
        let is_new = |pair: &&[String; 2]| !decided.contains(pair);
        for (here, restored) in [
            (&mut self.merged_names, &restored.merged_names),
            (&mut self.separated_names, &restored.separated_names),
        ] {
            here.extend(restored.iter().filter(is_new).cloned());
        }
    }

    fn add_compared_words(&mut self, rules: &str) {
        let mut here = Address::parse(&self.word_rules).link;
        for word in Address::parse(rules).link.all(Key::Kept) {
            if here.all(Key::Kept).all(|known| known != word) {
                here.add(Key::Kept, word);
                self.word_rules = here.to_string();
            }
        }
    }
}

impl LastGame {
    fn take_in(&mut self, restored: &Self) {
        let has_names = |game: &Self| game.names.iter().any(|name| !name.is_empty());
        if has_names(restored) && !has_names(self) {
            self.clone_from(restored);
        }
    }
}
