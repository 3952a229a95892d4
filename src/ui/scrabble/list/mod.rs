//! The List view.

mod columns;
mod scoring;
mod source;
mod stage;
mod state;
mod table;

use state::List;

use leptos::prelude::*;

use super::list_switches::ListSwitches;
use super::tile_rules::TileRulesChoice;
use crate::ui::browser::files::{self, TextFile};
use crate::ui::browser::long_text;
use crate::ui::browser::task::spawn;
use crate::ui::language::language;
use crate::ui::state::App;
use crate::ui::widgets::{
    ActionBar, Binding, Button, Controls, FileButton, Guide, Icon, Look, Screen, Toast,
    UndoButtons, When,
};
use scoring::{Job, MAX_BYTES};
use source::Source;
use stage::ListStage;
use table::ScoredTable;

#[component]
pub fn ListView() -> AnyView {
    let list = List::get();
    let tiles = App::get().inputs.tiles;
    let set = Memo::new(move |_| tiles.read().set());
    let scored = list.scoring.scored;

    list.recall_file();
    Effect::new(move || {
        list.scoring.start(Job {
            source: list.source.get(),
            set: set.get(),
        });
    });

    let open = move |file: Result<TextFile, String>| match file {
        Ok(file) => spawn(async move {
            let text = long_text::copy(&file.text).await;
            list.change(t!(change_open_a_file), Source::held(&file.name, text));
        }),
        Err(reason) => list.trouble.set(reason),
    };
    let switches = Binding::new(
        move || list.source.read().switches.clone(),
        move |switches| list.set_switches(switches),
    );

    view! {
        <Screen class="list">
            <ListStage list set />
            <Controls>
                <FileButton label=t!(open_a_file) max_bytes=MAX_BYTES on_open=open />
                <When is=move || !list.source.read().text.is_empty() && !scored.read().is_asking()>
                    <ListSwitches switches />
                </When>
                <TileRulesChoice />
                <When is=move || scored.read().has_rows()>
                    <ScoredTable list />
                </When>
            </Controls>
            <ListActions list />
        </Screen>
        <Guide html=t!(guide_list) />
    }
    .into_any()
}

#[component]
fn ListActions(list: List) -> impl IntoView {
    let toast = expect_context::<Toast>();
    let scored = list.scoring.scored;
    let reset = move || list.change(t!(reset), Source::default());
    let download = move || match scored
        .read()
        .results
        .csv(list.settings.get().order, &|row| {
            row.note_in_words(language())
        }) {
        Ok(csv) => files::save(
            &format!("scores {}", list.source.read().subject()),
            "csv",
            &csv,
        ),
        Err(error) => toast.refuse(&error.to_string()),
    };

    view! {
        <ActionBar>
            <UndoButtons undoing=list.undoing() />
            <Button icon=Icon::Reset label=t!(reset) look=Look::Bare class="action" on_press=reset />
            <Button
                icon=Icon::Sheet
                label="CSV"
                name=t!(download_csv)
                look=Look::Bare
                class="action"
                disabled=move || !scored.read().has_rows()
                on_press=download
            />
        </ActionBar>
    }
}
