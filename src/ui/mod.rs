//! The page: Leptos components on the scoring core. docs/architecture.md has a map.

mod borrowed_rules;
mod browser;
mod chart;
mod cribbage;
mod frame;
mod game;
mod scrabble;
mod share;
mod state;
mod widgets;

use leptos::prelude::*;

/// Replaces the splash in index.html with the page.
pub fn mount() {
    console_error_panic_hook::set_once();
    mount_to_body(frame::Page);
}
