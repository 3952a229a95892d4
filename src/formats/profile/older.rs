//! Reads what releases 0.1.0 and 0.2.0 kept under a key each.

use serde::Deserialize;

use super::{LastGame, PracticeRecord, Profile};
use crate::formats::link::{Key, Link, View};
use crate::scrabble::game::clock::{Clock, Limit};
use crate::table::MAX_PLAYERS;

/// The keys that a profile takes the place of.
pub const OLDER_KEYS: [&str; 13] = [
    "theme",
    "word-check",
    "public-address",
    "tiles",
    "rules-word",
    "rules-hand",
    "setup-scrabble",
    "setup-cribbage",
    "entering-cribbage",
    "hides-chances",
    "practice-hand",
    "practice-discard",
    "merged-names",
];

/// The key of the clocks, which now belong in their games.
pub const OLDER_CLOCKS: &str = "clocks";

#[derive(Default, Deserialize)]
struct Clocks {
    chosen: Option<Limit>,
    games: Vec<(u64, Clock)>,
}

/// Each clock, after the time at which its game began.
pub fn older_clocks(text: &str) -> Vec<(u64, Clock)> {
    clocks(text).games
}

impl Profile {
    /// `get` gives the text under a key, which is empty if there is none.
    pub fn of_older_keys(get: &dyn Fn(&str) -> String) -> Self {
        let merge = |line: &str| {
            let (name, kept) = line.split_once('\t')?;
            Some([name, kept].map(str::to_owned))
        };
        let word_rules = match (get("rules-word"), get("tiles")) {
            (rules, tiles) if rules.is_empty() && !tiles.is_empty() => {
                Link::new(View::Word).with(Key::Tiles, &tiles).to_string()
            }
            (rules, _) => rules,
        };

        Self {
            theme: get("theme"),
            checks_words: (!get("word-check").is_empty()).then_some(true),
            public_address: get("public-address"),
            word_rules,
            hand_rules: get("rules-hand"),
            scrabble: last_game(&get("setup-scrabble")),
            cribbage: last_game(&get("setup-cribbage")),
            clock: clocks(&get(OLDER_CLOCKS)).chosen,
            entering: get("entering-cribbage"),
            hides_chances: (!get("hides-chances").is_empty()).then_some(true),
            hand_practice: practice(&get("practice-hand")),
            discard_practice: practice(&get("practice-discard")),
            merged_names: get("merged-names").lines().filter_map(merge).collect(),
            ..Self::default()
        }
    }
}

fn clocks(text: &str) -> Clocks {
    serde_json::from_str(text).unwrap_or_default()
}

/// A line each: the number of players, four names, and the rules.
fn last_game(text: &str) -> LastGame {
    let mut lines = text.split('\n').map(str::to_owned);
    LastGame {
        players: lines
            .next()
            .and_then(|count| count.parse().ok())
            .unwrap_or(0),
        names: lines.by_ref().take(MAX_PLAYERS).collect(),
        rules: std::array::from_fn(|_| lines.next().unwrap_or_default()),
    }
}

/// Pairs, encoded as in a link.
fn practice(text: &str) -> PracticeRecord {
    let number = |text: &str| text.parse().unwrap_or(0);
    let mut record = PracticeRecord::default();

    for (name, value) in form_urlencoded::parse(text.as_bytes()) {
        match name.as_ref() {
            "streak" => record.streak = number(&value),
            "best" => record.best = number(&value),
            "answers" => record.answers = number(&value),
            "lost" => record.lost = number(&value),
            "missed" => record.missed = value.split(' ').map(number).collect(),
            "latest" => record.latest = value.into_owned(),
            _ => {}
        }
    }
    record
}
