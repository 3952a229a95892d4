//! Which list is in use, and loading or removing one's own.

use leptos::prelude::*;
use tilepeg::formats::list::Switches;
use tilepeg::formats::word_list::reader::MAX_BYTES;
use tilepeg::scrabble::TileSet;

use super::lists::{InUse, WordLists};
use super::own_list::OwnList;
use crate::ui::scrabble::list_switches::ListSwitches;
use crate::ui::widgets::{
    Binding, Block, Button, FileButton, Heading, Messages, Switch, Text, When,
};

#[component]
pub fn ListChoice(set: Signal<TileSet>) -> AnyView {
    let lists = WordLists::get();
    let own = OwnList::new(set);

    // While it is found out again, the list from before stays, so that nothing jumps.
    let list = Memo::new(move |before: Option<&Option<InUse>>| {
        lists.in_use(&set.read()).or(before.cloned().flatten())
    });
    let in_use = move || match list.get() {
        Some(InUse::Nothing) => t!(there_no_set_list, set = set.read()),
        Some(InUse::Own { name }) => t!(in_use_your_list, name),
        Some(_) => t!(in_use_built_in).to_owned(),
        None => String::new(),
    };

    view! {
        <Heading text=t!(the_list) />
        <Text text=in_use />
        <When is=move || *list.read() == Some(InUse::Nothing)>
            <Text class="hint" text=move || where_to_get(&set.read()) />
        </When>
        <Text class="remark" text=own.progress />
        <When is=move || own.progress.read().is_empty()>
            <Block class="buttons">
                <FileButton
                    label=t!(load_your_own_list)
                    max_bytes=MAX_BYTES
                    on_open=move |file| own.load(file)
                />
                <When is=move || matches!(*list.read(), Some(InUse::Own { .. }))>
                    <Button label=t!(remove_your_list) on_press=move || own.remove() />
                </When>
                <When is=move || own.to_undo().is_some()>
                    <Button class="names-a-file" label=move || own.to_undo().unwrap_or_default() on_press=move || own.undo() />
                </When>
            </Block>
        </When>
        <Messages messages=own.messages />
        <Text class="hint" text=t!(text_file_with_one) />
        <When is=move || own.has_file()>
            <Rereading own />
        </When>
    }
    .into_any()
}

fn where_to_get(set: &TileSet) -> String {
    let package = match set.language() {
        "ca" => "wcatalan",
        "it" => "witalian",
        "nl" => "wdutch",
        "no" => "wnorwegian",
        "pl" => "wpolish",
        "pt" => "wportuguese",
        "sv" => "wswedish",
        "uk" => "wukrainian",
        _ => return t!(list_from_association).to_owned(),
    };
    t!(list_in_debian_package, package)
}

/// For the file that has just been loaded, which each switch reads again.
#[component]
fn Rereading(own: OwnList) -> impl IntoView {
    let switches = Binding::new(
        move || own.switches.get(),
        move |switches| own.read_again(switches),
    );
    let capitals = Binding::new(
        move || switches.get().keeps_capitals,
        move |keeps_capitals| {
            switches.set(Switches {
                keeps_capitals,
                ..switches.get()
            })
        },
    );

    view! {
        <Switch label=t!(keep_capitalised_words_as) on=capitals />
        <ListSwitches switches />
    }
}
