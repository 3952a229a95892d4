//! The note on an entry, in the dialog that corrects it.

use leptos::prelude::*;

use crate::ui::widgets::{Block, Button, TextArea};

/// `save` keeps the note, and gives whether it could. The dialog stays, as it may hold a correction.
#[component]
pub fn NoteField(note: RwSignal<String>, #[prop(into)] save: Callback<(), bool>) -> impl IntoView {
    let at_first = note.get_untracked();
    let saved = RwSignal::new(None::<String>);
    let is_saved = move || saved.get() == Some(note.get());
    let is_unchanged = move || *note.read() == *saved.read().as_ref().unwrap_or(&at_first);
    let press = move || {
        if save.run(()) {
            saved.set(Some(note.get()));
        }
    };

    view! {
        <Block class="note-field">
            <TextArea label="Note" class="unlabelled" placeholder="Add a note" text=note />
            <Button label=move || if is_saved() { "Saved" } else { "Save note" } disabled=is_unchanged on_press=press />
        </Block>
    }
}
