//! The keys that games are stored under.

use tilepeg::formats::link::View;
use tilepeg::formats::save::{GameKind, SavedGame};

use crate::ui::browser::clock;

/// A key that sorts by kind of game and then by date, and that no other game has.
pub fn new_key(saved: &SavedGame) -> String {
    sibling_key(&key_prefix(saved.game.kind(), saved.started))
}

/// A key for another version of the game under `key`.
pub fn sibling_key(key: &str) -> String {
    let prefix = key.trim_end_matches(|c| c != ':');
    format!("{prefix}{}", clock::random_number())
}

/// What the keys of all versions of one game start with.
pub fn key_prefix(kind: GameKind, started: u64) -> String {
    format!("{}:{started:014}:", kind.id())
}

/// When the game under a key began.
pub fn started_of(key: &str) -> Option<u64> {
    key.split(':').nth(1)?.parse().ok()
}

/// A key that is not ours belongs to neither kind of game, so both report it.
pub fn is_of_other_kind(key: &str, kind: GameKind) -> bool {
    let view = key.split(':').next().and_then(View::from_id);
    view.is_some_and(|view| view != View::of(kind))
}
