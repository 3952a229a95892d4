//! The note on an entry, in the dialog that corrects it.

use leptos::prelude::*;

use crate::ui::browser::events::listen;
use crate::ui::widgets::{Block, Button, TextArea};

/// `save` keeps the note, and gives whether it could. The dialog stays, as it may hold a correction.
#[component]
pub fn NoteField(note: RwSignal<String>, #[prop(into)] save: Callback<(), bool>) -> impl IntoView {
    let at_first = StoredValue::new(note.get_untracked());
    let saved = RwSignal::new(None::<String>);
    let is_saved = move || saved.get() == Some(note.get());
    let is_unchanged = move || note.get() == saved.get().unwrap_or_else(|| at_first.get_value());
    let press = move || {
        if save.run(()) {
            saved.set(Some(note.get()));
        }
    };

    // A phone may close a page that is out of sight.
    listen(&document(), "visibilitychange", move |_| {
        if !untrack(is_unchanged) {
            untrack(press);
        }
    });

    view! {
        <Block class="note-field">
            <TextArea label=t!(note) class="unlabelled" placeholder=t!(add_a_note) text=note />
            <Button label=move || if is_saved() { t!(saved) } else { t!(save_note) } disabled=is_unchanged on_press=press />
        </Block>
    }
}
