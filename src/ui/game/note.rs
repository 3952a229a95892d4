//! The note on an entry, in the dialog that corrects it.

use leptos::prelude::*;

use crate::ui::widgets::{Block, Button, TextArea};

/// `on_save` keeps the note and changes nothing else.
#[component]
pub fn NoteField(note: RwSignal<String>, #[prop(into)] on_save: Callback<()>) -> impl IntoView {
    let saved = note.get_untracked();
    let is_unchanged = move || *note.read() == saved;

    view! {
        <Block class="note-field">
            <TextArea label="Note" class="unlabelled" placeholder="Add a note" text=note />
            <Button label="Save note" disabled=is_unchanged on_press=move || on_save.run(()) />
        </Block>
    }
}
