//! A backup of a whole browser, as release 0.2.0 left it.

use std::collections::BTreeMap;

use crate::english;
use serde_json::Value;
use tilepeg::formats::backup::whole::Backup;
use tilepeg::formats::backup::words::{Shelved, Words, is_players_own};
use tilepeg::formats::backup::{MAX_BYTES, Restore};
use tilepeg::formats::profile::{OLDER_CLOCKS, OLDER_KEYS, Profile};
use tilepeg::formats::save::SavedGame;

const BROWSER: &str = include_str!("../fixtures/format-2/browser.json");

#[derive(Clone, Debug, Default, PartialEq)]
struct Device {
    games: Vec<String>,
    profile: Profile,
    shelf: BTreeMap<String, String>,
}

fn stored(place: &str) -> BTreeMap<String, String> {
    let browser: Value = serde_json::from_str(BROWSER).unwrap();
    serde_json::from_value(browser[place].clone()).unwrap()
}

impl Device {
    fn upgraded() -> Self {
        let keys = stored("localStorage");
        let get = |name: &str| {
            keys.get(&format!("tilepeg:/:v1:{name}"))
                .cloned()
                .unwrap_or_default()
        };
        let games = stored("games").into_values();
        Self {
            games: games
                .map(|text| SavedGame::read(&text).unwrap().write())
                .collect(),
            profile: Profile::of_older_keys(&get),
            shelf: stored("word-lists")
                .into_iter()
                .filter(|(key, _)| is_players_own(key))
                .collect(),
        }
    }

    fn shelved(&self) -> Shelved {
        self.shelf.clone().into_iter().collect()
    }

    fn back_up(&self, max_bytes: usize) -> Backup {
        Backup::of(
            &self.games,
            &self.profile,
            &Words::all_on(&self.shelved()),
            max_bytes,
        )
    }

    fn restore(&mut self, file: &str) {
        let plan = Restore::plan(file, &self.games);
        assert_eq!(plan.faults, [""; 0]);
        self.games.extend(plan.new.iter().map(SavedGame::write));
        for profile in &plan.profiles {
            self.profile.take_in(profile);
        }
        for words in &plan.words {
            self.shelf
                .extend(words.additions_to(&self.shelved()).unwrap_or_default());
        }
    }
}

#[test]
fn every_key_of_the_older_release_has_a_place() {
    let elsewhere = ["view", "open-", "unfinished-", OLDER_CLOCKS];
    for key in stored("localStorage").keys() {
        let name = key.strip_prefix("tilepeg:/:v1:").unwrap();
        assert!(
            OLDER_KEYS.contains(&name) || elsewhere.iter().any(|start| name.starts_with(start)),
            "{name}"
        );
    }

    let profile = Device::upgraded().profile;
    assert_eq!(
        (&profile.theme[..], &profile.merged_names[..]),
        ("dark", &[["Rob", "Bob"].map(str::to_owned)][..])
    );
    assert_eq!(profile.scrabble.names[..2], ["Ann", "Bob"]);
    assert_eq!(
        profile.hand_practice.open().streaks(english()),
        "Streak 1, best 1"
    );
    assert!(
        profile.word_rules.contains("keep=")
            && profile.checks_words == Some(true)
            && profile.clock.is_some()
    );
    assert_eq!(Profile::read(&profile.write()), Some(profile));
}

#[test]
fn a_restore_gives_back_everything_and_a_second_changes_nothing() {
    let old = Device::upgraded();
    assert_eq!(Words::all_on(&old.shelved()).len(), 2);

    for (max_bytes, is_split) in [(MAX_BYTES, false), (1200, true)] {
        let backup = old.back_up(max_bytes);
        assert_eq!(
            (backup.files.len() > 1, backup.left_out.len()),
            (is_split, 0)
        );

        let mut new = Device::default();
        for _ in 0..2 {
            for file in &backup.files {
                assert!(file.len() <= max_bytes);
                new.restore(file);
            }
            assert_eq!(new, old);
        }
    }
}

#[test]
fn a_restore_adds_to_what_is_here_and_overwrites_none_of_it() {
    let mut device = Device::default();
    device.profile.theme = "light".to_owned();
    device.profile.word_rules = "?view=word&tiles=fr&keep=word%3Dchat".to_owned();
    for (key, text) in [
        ("mine:en", "ZZZ\n"),
        ("en:0", "newer.txt"),
        ("en:3", "DOG\n"),
    ] {
        device.shelf.insert(key.to_owned(), text.to_owned());
    }
    device.restore(&Device::upgraded().back_up(MAX_BYTES).files[0]);

    assert_eq!(device.profile.theme, "light");
    assert_eq!(
        device.profile.word_rules,
        "?view=word&tiles=fr&keep=word%3Dchat&keep=word%3Dquiz"
    );
    assert_eq!(
        [&device.shelf["mine:en"], &device.shelf["en:3"]],
        ["ZZZ\nYEET\n", "DOG\n"]
    );
}

#[test]
fn a_list_too_large_for_any_file_is_named() {
    let mut device = Device::upgraded();
    device.shelf.insert("en:3".to_owned(), "CAT\n".repeat(500));
    assert_eq!(device.back_up(1200).left_out, ["club.txt"]);
}

#[test]
fn a_backup_cannot_write_over_the_built_in_list() {
    let line = r#"{"format":3,"words":{"language":"built-in","list":"x","words":"ZZ"}}"#;
    let plan = Restore::plan(line, &[]);
    assert_eq!((plan.words.len(), plan.unreadable), (0, 1));
}

#[test]
fn an_older_backup_overturns_no_choice_made_since() {
    let backed_up = Device::upgraded().profile;
    let mut profile = backed_up.clone();
    profile.checks_words = Some(false);
    profile.set_merged_names(&[]);

    let chosen = profile.clone();
    profile.take_in(&backed_up);
    assert_eq!(profile, chosen);
}

#[test]
fn a_backup_in_format_3_opens_whole() {
    let file = include_str!("../fixtures/format-3/backup.txt");
    let mut device = Device::default();
    device.restore(file);
    assert_eq!(device.back_up(MAX_BYTES).files, [file]);
}
