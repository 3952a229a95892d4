//! Tests of the core, built as one program so that they link once.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod advice;
mod backup;
mod board;
mod board_calculator;
mod coach;
mod copies;
mod cribbage_game;
mod discard;
mod embed;
mod endgame;
mod finder;
mod five_card;
mod fuzz;
mod gcg;
mod hand;
mod history;
mod languages;
mod layers;
mod limits;
mod links;
mod list;
mod list_columns;
mod list_reading;
mod notes;
mod older_formats;
mod pegging;
mod practice;
mod puzzle;
mod reasons;
mod records;
mod retyping;
mod review;
mod saves;
mod saving;
mod scrabble_game;
mod scrabble_turn;
mod sending;
mod show;
mod tile_sets;
mod word;
mod word_list;

use proptest::test_runner::{Config, RngSeed};
use tilepeg::calculator::Notices;
use tilepeg::calculator::scrabble::{TileRules, WordInput, WordReading};

/// Property tests are seeded, so that a failure can be repeated.
fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(121),
        failure_persistence: None,
        ..Config::default()
    }
}

fn link(query: &str) -> tilepeg::formats::link::Link {
    tilepeg::formats::link::Address::parse(query).link
}

/// The word of a link, scored with its tiles, and with every notice about the link.
fn word(query: &str) -> WordReading {
    let mut notices = Notices::default();
    let rules = TileRules::read(&link(query), &mut notices);
    let mut reading = WordInput::read(&link(query), &mut notices).score(&rules.set());
    reading.notices.extend(notices);
    reading.notices.extend(rules.notices());
    reading
}

/// The notices about input that was ignored.
fn ignored(notices: &Notices) -> Vec<String> {
    notices
        .iter()
        .filter(|notice| notice.ignores_input)
        .map(|notice| notice.to_string())
        .collect()
}

/// A file or folder of outside test data. Tests that need it are ignored unless asked for.
fn outside(name: &str) -> std::path::PathBuf {
    let folder = std::env::var_os("TILEPEG_DATA").expect("TILEPEG_DATA names the data's folder");
    std::path::Path::new(&folder).join(name)
}

/// The profile of a device that has only this key, as an earlier release stored it.
fn older_profile(key: &str, text: &str) -> tilepeg::formats::profile::Profile {
    let get = |wanted: &str| if wanted == key { text } else { "" }.to_owned();
    tilepeg::formats::profile::Profile::of_older_keys(&get)
}

fn names(list: &str) -> Vec<String> {
    list.split(',').map(str::to_owned).collect()
}

fn english() -> tilepeg::wording::Language {
    tilepeg::wording::Language::english()
}
