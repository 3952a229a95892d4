//! Which list is in use, and loading or removing one's own.

use leptos::prelude::*;
use tilepeg::formats::word_list::{Options, ReadError};
use tilepeg::scrabble::TileSet;
use tilepeg::shell::list::Switches;
use tilepeg::shell::text::{counted, excerpt};
use tilepeg::shell::word_list::MAX_BYTES;

use super::NOT_STORED;
use super::lists::{InUse, WordLists};
use super::shelf::{self, ListId};
use crate::ui::browser::files::TextFile;
use crate::ui::browser::long_text;
use crate::ui::browser::task::spawn;
use crate::ui::scrabble::list_switches::ListSwitches;
use crate::ui::widgets::{
    Block, Button, FileButton, Heading, Messages, Text, Toast, Tone, When, notices,
};

const HINT: &str = "A text file with one word a line. It stays on this device. \
                    If it is misread, choose below and load it again.";

#[component]
pub fn ListChoice(set: Signal<TileSet>) -> AnyView {
    let lists = WordLists::get();
    let toast = expect_context::<Toast>();
    let switches = RwSignal::new(Switches::default());
    let progress = RwSignal::new(String::new());
    let messages = RwSignal::new(Vec::new());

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

    let load = move |file: Result<TextFile, String>| {
        let file = match file {
            Ok(file) => file,
            Err(reason) => return messages.set(notices([reason])),
        };
        let set = set.get_untracked();
        let options = switches.get_untracked().options();
        messages.set(Vec::new());

        // The list goes on loading if the dialog is closed.
        spawn(async move {
            let show = |percent| {
                progress.try_set(format!("Reading the word list: {percent}%"));
            };
            let report = load_own(&file, &set, options, &show).await;
            lists.changed();
            progress.try_set(String::new());
            messages.try_set(report.unwrap_or_else(|error| notices([error])));
        });
    };
    let bring_back = move |parts| {
        spawn(async move {
            if shelf::store_parts(parts).await.is_err() {
                toast.refuse(NOT_STORED);
            }
            lists.changed();
        });
    };
    let remove = move || {
        let own = ListId::own(&set.read());
        spawn(async move {
            let parts = own.remove().await;
            lists.changed();
            toast.say_with_undo("List removed.", move || bring_back(parts.clone()));
            messages.try_set(Vec::new());
        });
    };

    view! {
        <Heading text="The list" />
        <Text text=in_use />
        <Text class="remark" text=progress />
        <When is=move || progress.read().is_empty()>
            <Block class="buttons">
                <FileButton label="Load your own list" max_bytes=MAX_BYTES on_open=load />
                <When is=move || matches!(*list.read(), Some(InUse::Own { .. }))>
                    <Button label="Remove your list" on_press=remove />
                </When>
            </Block>
        </When>
        <Messages messages />
        <Text class="hint" text=HINT />
        <ListSwitches switches />
    }
    .into_any()
}

/// Stores the player's own list in place of any that was there, and gives what there is to say of it.
async fn load_own(
    file: &TextFile,
    set: &TileSet,
    options: Options,
    progress: &dyn Fn(u64),
) -> Result<Vec<(Tone, String)>, ReadError> {
    progress(0);
    let text = long_text::copy(&file.text).await;
    let (words, notices) = shelf::file(&text, set, options, progress).await?;

    let loaded = format!("Loaded {}.", counted(words.count(), "word"));
    let mut messages = vec![(Tone::Remark, loaded)];
    for notice in notices {
        messages.push((Tone::Notice, notice.to_string()));
    }

    if ListId::own(set)
        .store(&excerpt(&file.name), words)
        .await
        .is_err()
    {
        messages.push((Tone::Notice, NOT_STORED.to_owned()));
    }
    Ok(messages)
}
