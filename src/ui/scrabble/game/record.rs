//! Opening and saving GCG game records.

use leptos::prelude::*;
use tilepeg::formats::gcg::{self, Replay, Tiles};
use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::scrabble::TileSet;
use tilepeg::scrabble::game::review::imported;
use tilepeg::text::join;

use super::keeper::{Keeper, Panel};
use crate::ui::browser::clock;
use crate::ui::browser::files::{self, Declared, TextFile};
use crate::ui::game::Table;
use crate::ui::language::{language, said};
use crate::ui::state::App;
use crate::ui::widgets::{
    Binding, Block, Button, Dialog, Disclosure, FileButton, Look, Messages, Switch, Text, TextArea,
    Tone, notices,
};
use tilepeg::formats::gcg::losses::losses_of;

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

    let open_with = move |record: String, tiles: Tiles| match Replay::of(&record, tiles) {
        Err(error) => faults.set(notices([error])),
        Ok(replay) if replay.suggested_sets().is_empty() => {
            mismatch.set(None);
            remarks.set(notices(language().remarks(&replay)));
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
        <Disclosure summary=t!(open_a_game_record)>
            <FileButton label=t!(open_a_gcg_file) max_bytes=gcg::MAX_BYTES declared on_open=open_file />
            <Messages messages=faults />
            <TextArea label=t!(or_paste_a_record) text=pasted />
            <Button label=t!(open_the_pasted_record) on_press=move || open(pasted.get()) />
            <Switch label=t!(use_tiles_new_game) on=insists />
        </Disclosure>
        <Dialog title=t!(which_tiles) open=is_asking>
            {mismatch.get_untracked().map(|mismatch| view! { <SetChoice mismatch use_set /> })}
        </Dialog>
    }
    .into_any()
}

#[component]
fn SetChoice(mismatch: Mismatch, use_set: Callback<TileSet>) -> impl IntoView {
    let button = move |label: String, look: Look, set: TileSet| {
        view! { <Button label look on_press=move || use_set.run(set.clone()) /> }
    };
    let names = language().and_list(&language().each(&mismatch.suggested));
    let suggested = mismatch.suggested.into_iter();

    view! {
        <Text text=t!(record_names_no_tile, names) />
        <Block class="buttons">
            {suggested.map(|set| button(t!(use_set, set),  Look::Primary, set)).collect_view()}
            {button(t!(keep_set, set = mismatch.read_with),  Look::Plain, mismatch.read_with)}
        </Block>
    }
}

#[component]
pub fn RecordRemarks(remarks: Remarks) -> impl IntoView {
    let open = Binding::new(
        move || !remarks.read().is_empty(),
        move |_| remarks.set(Vec::new()),
    );
    view! { <Dialog title=t!(about_this_record) open><Messages messages=remarks /></Dialog> }
}

/// Saves the game at once, unless there is something to say first.
pub fn save_or_explain(keeper: Keeper) {
    let game = keeper.game.get();
    match gcg::write(&game) {
        Ok(record) if losses_of(&game).is_empty() => save(keeper, &record),
        _ => keeper.open(Panel::SaveRecord),
    }
}

#[component]
pub fn SaveRecord(keeper: Keeper) -> AnyView {
    let game = keeper.game.get_untracked();
    let (messages, label, on_press) = match gcg::write(&game) {
        Ok(record) => (
            notices(
                losses_of(&game)
                    .into_iter()
                    .map(|loss| language().loss(loss)),
            ),
            t!(save_the_file),
            Callback::new(move |()| save(keeper, &record)),
        ),
        Err(missing) => (
            notices([said(&missing)]),
            t!(add_its_tiles),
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
