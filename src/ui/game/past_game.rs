//! A stored game, as a row shows it.

use leptos::prelude::*;
use tilepeg::formats::save::SavedGame;
use tilepeg::text::join;

use crate::ui::browser::clock;
use crate::ui::language::language;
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
                let sheet = language().sheet(&saved.game);
                let day = clock::day(saved.started);
                let result = sheet.verdict.as_deref().unwrap_or(t!(unfinished));
                let whose = saved.is_received.then_some(t!(not_in_records));
                (
                    sheet.scoreline(),
                    join([day.as_str(), result].into_iter().chain(whose), " · "),
                )
            }
            Err(error) => (String::new(), t!(saved_game_cannot_opened, error)),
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
            false => t!(game_cannot_opened),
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
