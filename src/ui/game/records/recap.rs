//! What a finished game means: best moments, records broken and the rivalry.

use leptos::prelude::*;
use tilepeg::records::{Recap, Records};

use super::ledger::{Ledger, summary_of};
use crate::ui::game::Table;
use crate::ui::language::language;
use crate::ui::widgets::{Block, Text};

/// It follows corrections at once, since the open game stands in for its stored copy.
pub fn recap(table: Table) -> Memo<Recap> {
    let ledger = Ledger::open(table);

    Memo::new(move |_| {
        let Some(game) = table.with(|open| summary_of("", open.clone())) else {
            return Recap::default();
        };

        let found = ledger.found.read();
        let others = found.games.iter().filter(|other| {
            found.is_whole && other.is_usual_game == game.is_usual_game && other.id != game.id
        });
        let games = others.cloned().chain([game.clone()]).collect();
        Records::new(games, ledger.merges.get()).recap(&game)
    })
}

#[component]
pub fn RecapLines(recap: Memo<Recap>) -> impl IntoView {
    let part =
        move |of: fn(&Recap) -> Vec<String>| Signal::derive(move || of(&recap.read()).join("\n"));

    view! {
        <Block class="recap">
            <Text class="strong" text=part(|recap| recap.rivalries_in_words(language())) />
            <Text class="broken-records" text=part(|recap| language().each(&recap.records)) />
            <Text text=part(|recap| recap.moments_in_words(language())) />
        </Block>
    }
}
