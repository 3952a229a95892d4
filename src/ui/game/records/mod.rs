//! Records across games: who is ahead, and each player's bests.

mod ledger;
mod merging;
mod recap;
mod regulars;
mod rows;

use leptos::prelude::*;

use super::Table;
use crate::ui::browser::{clock, files};
use crate::ui::language::language;
use crate::ui::widgets::{
    Binding, Button, Choice, Dialog, Heading, Messages, Repeat, Text, Tone, When, notices,
};
use ledger::Ledger;
use merging::Merging;
pub use recap::{RecapLines, recap};
pub use regulars::Regulars;
pub use regulars::stand_ins;
use rows::{PlayerRow, RivalryRow};

/// The most games that are named for one fault.
const MAX_FAULTS: usize = 20;

#[component]
pub fn RecordsDialog(table: Table, open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog title=t!(records) open>
            <AllRecords table />
        </Dialog>
    }
}

#[component]
fn AllRecords(table: Table) -> impl IntoView {
    let ledger = Ledger::open(table);
    let is_whole = move || ledger.found.read().is_whole;
    let titles = Memo::new(move |_| ledger.games());
    let chosen = RwSignal::new(None);
    let title = Binding::new(
        move || {
            chosen
                .get()
                .or(titles.read().first().copied())
                .unwrap_or_default()
        },
        move |title| chosen.set(Some(title)),
    );
    let games = move || {
        let options = Vec::from_iter(titles.get().into_iter().map(|is_usual| {
            (
                is_usual,
                if is_usual {
                    t!(cribbage)
                } else {
                    t!(five_card)
                },
            )
        }));
        (options.len() > 1).then(|| view! { <Choice label=t!(game) options value=title /> })
    };
    let records = Memo::new(move |_| {
        if is_whole() {
            ledger.records_of(title.get())
        } else {
            Default::default()
        }
    });
    let rivalries = Memo::new(move |_| records.read().rivalries());
    let players = Memo::new(move |_| records.read().players());

    let state = move || match (is_whole(), records.read().is_empty()) {
        (false, _) => t!(reading_the_games),
        (true, true) => t!(finish_game_and_records),
        (true, false) => "",
    };
    let messages = move || {
        let faults = &ledger.found.read().faults;
        let mut messages = notices(faults.iter().take(MAX_FAULTS).cloned());
        if faults.len() > MAX_FAULTS {
            messages.push((Tone::Notice, t!(in_all_count_games, count = faults.len())));
        }
        for &started in records.read().doubled.iter().take(MAX_FAULTS) {
            let when = clock::day_and_time(started);
            messages.push((Tone::Remark, t!(game_when_saved_in, when)));
        }
        messages
    };

    view! {
        {games}
        <Text class="hint" text=state />
        <Messages messages />
        <When is=move || !records.read().is_empty()>
            <div class="records">
                <Repeat
                    count=move || rivalries.read().len()
                    row=move |index| view! { <RivalryRow table rivalries index /> }.into_any()
                />
            </div>
            <Heading text=t!(players) />
            <div class="records">
                <Repeat
                    count=move || players.read().len()
                    row=move |index| view! { <PlayerRow table players index /> }.into_any()
                />
            </div>
            <Merging ledger records />
            <Button label=t!(save_as_csv) on_press=move || files::save("records", "csv", &records.read().csv(language())) />
        </When>
    }
}
