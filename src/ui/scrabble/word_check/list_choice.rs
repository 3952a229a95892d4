//! Which list is in use, and loading or removing one's own.

use leptos::prelude::*;
use tilepeg::scrabble::TileSet;
use tilepeg::shell::list::Switches;
use tilepeg::shell::word_list::MAX_BYTES;

use super::lists::{InUse, WordLists};
use super::own_list::OwnList;
use crate::ui::scrabble::list_switches::ListSwitches;
use crate::ui::widgets::{
    Binding, Block, Button, FileButton, Heading, Messages, Switch, Text, When,
};

const HINT: &str = "A text file with one word a line. It stays on this device.";

#[component]
pub fn ListChoice(set: Signal<TileSet>) -> AnyView {
    let lists = WordLists::get();
    let own = OwnList::new(set);

    // While it is found out again, the list from before stays, so that nothing jumps.
    let list = Memo::new(move |before: Option<&Option<InUse>>| {
        lists.in_use(&set.read()).or(before.cloned().flatten())
    });
    let in_use = move || match list.get() {
        Some(InUse::Nothing) => format!("There is no {} list yet.", set.read().name()),
        Some(InUse::Own { name }) => format!("In use: your list “{name}”."),
        Some(_) => "In use: the built-in list, which is not official.".to_owned(),
        None => String::new(),
    };

    view! {
        <Heading text="The list" />
        <Text text=in_use />
        <Text class="remark" text=own.progress />
        <When is=move || own.progress.read().is_empty()>
            <Block class="buttons">
                <FileButton
                    label="Load your own list"
                    max_bytes=MAX_BYTES
                    on_open=move |file| own.load(file)
                />
                <When is=move || matches!(*list.read(), Some(InUse::Own { .. }))>
                    <Button label="Remove your list" on_press=move || own.remove() />
                </When>
                <When is=move || own.to_undo().is_some()>
                    <Button label=move || own.to_undo().unwrap_or_default() on_press=move || own.undo() />
                </When>
            </Block>
        </When>
        <Messages messages=own.messages />
        <Text class="hint" text=HINT />
        <When is=move || own.has_file()>
            <Rereading own />
        </When>
    }
    .into_any()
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
        <Switch label="Keep capitalised words, as for German" on=capitals />
        <ListSwitches switches />
    }
}
