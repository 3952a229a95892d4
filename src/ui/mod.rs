//! The page: Leptos components on the scoring core. docs/architecture.md has a map.

#[macro_use]
mod language;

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
use tilepeg::formats::link::Address;

use browser::{history, profile};

/// Replaces the splash in index.html with the page.
pub fn mount() {
    console_error_panic_hook::set_once();
    let address = Address::parse(&history::opening_query());
    let chosen = address
        .embed
        .map_or_else(|| profile::get().language, |_| String::new());

    frame::fetch_ahead(address.link.view());
    wasm_bindgen_futures::spawn_local(async move {
        match language::load([address.language.clone(), chosen]).await {
            Some(()) => mount_to_body(move || view! { <frame::Page address /> }),
            None => frame::report_failure(),
        }
    });
}
