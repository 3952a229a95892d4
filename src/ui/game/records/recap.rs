//! What a finished game means: best moments, records broken and the rivalry.

use std::sync::Arc;

use leptos::prelude::*;
use tilepeg::shell::records::{Recap, Records, Summary};

use super::ledger::Ledger;
use crate::ui::game::Table;
use crate::ui::widgets::{Block, Text};

/// It follows corrections at once, since the open game stands in for its stored copy.
pub fn recap(table: Table) -> Memo<Recap> {
    let ledger = Ledger::open(table);

    Memo::new(move |_| {
        table.sheet.track();
        let Some(saved) = table.saved_game() else {
            return Recap::default();
        };
        let game = Arc::new(Summary::of("", &saved));

        let found = ledger.found.read();
        let others = found
            .games
            .iter()
            .filter(|other| found.is_whole && other.started != game.started);
        let games = others.cloned().chain([game.clone()]).collect();
        Records::new(games, ledger.merges.get()).recap(&game)
    })
}

#[component]
pub fn RecapLines(recap: Memo<Recap>) -> impl IntoView {
    let part =
        move |of: fn(&Recap) -> &Vec<String>| Signal::derive(move || of(&recap.read()).join("\n"));

    view! {
        <Block class="recap">
            <Text class="strong" text=part(|recap| &recap.rivalries) />
            <Text class="broken-records" text=part(|recap| &recap.records) />
            <Text text=part(|recap| &recap.moments) />
        </Block>
    }
}
