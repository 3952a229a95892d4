//! A stored game, as a row shows it.

use leptos::prelude::*;
use tilepeg::formats::save::SavedGame;

use crate::ui::browser::clock;
use crate::ui::widgets::{Block, Text};

#[derive(Clone, Default, PartialEq)]
pub struct PastGame {
    pub key: String,
    /// Empty if it cannot be opened.
    pub scoreline: String,
    /// Its day and result, or why it cannot be opened.
    pub details: String,
}

impl PastGame {
    pub fn read(key: &str, text: &str) -> Self {
        let (scoreline, details) = match SavedGame::read(text) {
            Ok(saved) => {
                let sheet = saved.game.sheet();
                let day = clock::day(saved.started);
                let result = sheet.verdict.as_deref().unwrap_or("Unfinished");
                let whose = if saved.is_received {
                    " · Not in your records"
                } else {
                    ""
                };
                (sheet.scoreline(), format!("{day} · {result}{whose}"))
            }
            Err(error) => (
                String::new(),
                format!("A saved game cannot be opened: {error}. It is kept as it is."),
            ),
        };
        Self {
            key: key.to_owned(),
            scoreline,
            details,
        }
    }

    pub fn is_readable(&self) -> bool {
        !self.scoreline.is_empty()
    }

    /// As a button's name has it.
    pub fn name(&self) -> &str {
        match self.is_readable() {
            true => &self.scoreline,
            false => "the game that cannot be opened",
        }
    }
}

#[component]
pub fn GameLines(game: Memo<PastGame>) -> impl IntoView {
    view! {
        <Block class="row-main">
            <Text class="strong" text=move || game.get().scoreline />
            <Text class="hint" text=move || game.get().details />
        </Block>
    }
}
