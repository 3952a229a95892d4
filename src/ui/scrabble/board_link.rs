//! The address of something to see in the Board view.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::TileRules;
use tilepeg::formats::link::Link;
use tilepeg::scrabble::TileSet;

use crate::ui::browser::history;
use crate::ui::state::Inputs;

/// A link within the page keeps the player's own tiles, so one for other tiles loads the page afresh.
pub fn with_tiles(inputs: Inputs, mut link: Link, set: &TileSet) -> String {
    TileRules::of(set).write(&mut link);
    match inputs.tiles.read().set() == *set {
        true => link.to_string(),
        false => format!("{}{link}", history::page_url()),
    }
}
