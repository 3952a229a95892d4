//! Opening and saving GCG game records.

use leptos::prelude::*;
use tilepeg::formats::gcg::{self, Replay, Tiles};
use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::scrabble::TileSet;
use tilepeg::shell::scrabble::imported;
use tilepeg::shell::text::join;

use super::keeper::{Keeper, Panel};
use crate::ui::browser::clock;
use crate::ui::browser::files::{self, Declared, TextFile};
use crate::ui::game::Table;
use crate::ui::state::App;
use crate::ui::widgets::{
    Binding, Block, Button, Dialog, Disclosure, FileButton, Look, Messages, Switch, Text, TextArea,
    Tone, notices,
};

type Remarks = RwSignal<Vec<(Tone, String)>>;

/// A record whose scores agree with other tiles than those it was read with.
#[derive(Clone)]
struct Mismatch {
    record: String,
    read_with: TileSet,
    suggested: Vec<TileSet>,
}

/// `remarks` gets what is doubtful about a record that has been opened.
#[component]
pub fn OpenRecord(table: Table, remarks: Remarks) -> AnyView {
    let chosen = App::get().inputs.tiles;
    let pasted = RwSignal::new(String::new());
    let insists = RwSignal::new(false);
    let faults: Remarks = RwSignal::default();
    let mismatch = RwSignal::new(None::<Mismatch>);

    let open_with = move |record: String, tiles: Tiles| match Replay::read_with(&record, tiles) {
        Err(error) => faults.set(notices([error.to_string()])),
        Ok(replay) if replay.suggested_sets().is_empty() => {
            mismatch.set(None);
            remarks.set(notices(replay.remarks()));
            let game = AnyGame::Scrabble(imported(replay.into_game()));
            let mut saved = SavedGame::new(clock::now(), game);
            saved.is_received = true;
            table.begin(saved);
        }
        Ok(replay) => mismatch.set(Some(Mismatch {
            record,
            read_with: replay.game().set().clone(),
            suggested: replay.suggested_sets().to_vec(),
        })),
    };
    let open = move |record: String| {
        let set = chosen.read_untracked().set();
        match insists.get_untracked() {
            true => open_with(record, Tiles::Always(set)),
            false => open_with(record, Tiles::Fallback(set)),
        }
    };
    let open_file = move |file: Result<TextFile, String>| match file {
        Ok(file) => open(file.text.into()),
        Err(reason) => faults.set(notices([reason])),
    };
    let use_set = Callback::new(move |set: TileSet| {
        if let Some(Mismatch { record, .. }) = mismatch.get() {
            open_with(record, Tiles::Always(set));
        }
    });
    let declared: Declared = gcg::declared_encoding;
    let is_asking = Binding::new(
        move || mismatch.read().is_some(),
        move |_| mismatch.set(None),
    );

    view! {
        <Disclosure summary="Open a game record">
            <FileButton label="Open a .gcg file" max_bytes=gcg::MAX_BYTES declared on_open=open_file />
            <Messages messages=faults />
            <TextArea label="Or paste a record" text=pasted />
            <Button label="Open the pasted record" on_press=move || open(pasted.get()) />
            <Switch label="Use the tiles of a new game, whatever the record says" on=insists />
        </Disclosure>
        <Dialog title="Which tiles?" open=is_asking>
            {mismatch.get_untracked().map(|mismatch| view! { <SetChoice mismatch use_set /> })}
        </Dialog>
    }
    .into_any()
}

#[component]
fn SetChoice(mismatch: Mismatch, use_set: Callback<TileSet>) -> impl IntoView {
    let button = move |verb: &str, look: Look, set: TileSet| {
        let label = format!("{verb} {}", set.name());
        view! { <Button label look on_press=move || use_set.run(set.clone()) /> }
    };
    let names = join(mismatch.suggested.iter().map(TileSet::name), " or ");
    let suggested = mismatch.suggested.into_iter();

    view! {
        <Text text=format!("The record names no tile set, and its scores agree with {names}.") />
        <Block class="buttons">
            {suggested.map(|set| button("Use", Look::Primary, set)).collect_view()}
            {button("Keep", Look::Plain, mismatch.read_with)}
        </Block>
    }
}

#[component]
pub fn RecordRemarks(remarks: Remarks) -> impl IntoView {
    let open = Binding::new(
        move || !remarks.read().is_empty(),
        move |_| remarks.set(Vec::new()),
    );
    view! { <Dialog title="About this record" open><Messages messages=remarks /></Dialog> }
}

/// Saves the game at once, unless there is something to say first.
pub fn save_or_explain(keeper: Keeper) {
    let game = keeper.game.get();
    match gcg::write(&game) {
        Ok(record) if gcg::losses(&game).is_empty() => save(keeper, &record),
        _ => keeper.open(Panel::SaveRecord),
    }
}

#[component]
pub fn SaveRecord(keeper: Keeper) -> AnyView {
    let game = keeper.game.get_untracked();
    let (messages, label, on_press) = match gcg::write(&game) {
        Ok(record) => (
            notices(gcg::losses(&game).into_iter().map(str::to_owned)),
            "Save the file",
            Callback::new(move |()| save(keeper, &record)),
        ),
        Err(missing) => (
            notices([missing.to_string()]),
            "Add its tiles",
            Callback::new(move |()| keeper.open(Panel::Correct(missing.entry()))),
        ),
    };

    view! {
        <Messages messages />
        <Button label look=Look::Primary on_press />
    }
    .into_any()
}

fn save(keeper: Keeper, record: &str) {
    let players = join(keeper.game.read().players().names(), " ");
    files::save(&players, "gcg", record);
    keeper.close();
}
