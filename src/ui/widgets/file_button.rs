//! A button that opens a file.

use leptos::html::Input;
use leptos::prelude::*;

use super::encoding::{EncodingChoice, Undecoded};
use crate::ui::browser::files::{self, Declared, TextFile};
use crate::ui::browser::task::spawn;

/// `on_open` gets the file, or the reason why not, unless the button has gone meanwhile.
#[component]
pub fn FileButton(
    label: &'static str,
    max_bytes: usize,
    /// For a kind of file that may declare its encoding.
    #[prop(optional)]
    declared: Option<Declared>,
    /// For a kind of file that we write ourselves, in which a bad byte is damage.
    #[prop(optional)]
    is_always_utf8: bool,
    #[prop(into)] on_open: Callback<Result<TextFile, String>>,
) -> AnyView {
    let chooser = NodeRef::<Input>::new();
    let undecoded = RwSignal::new_local(None);
    let on_open = Callback::new(move |file| {
        undecoded.set(None);
        on_open.run(file);
    });

    let open = move |_| {
        let Some(chooser) = chooser.get_untracked() else {
            return;
        };
        let Some(file) = chooser.files().and_then(|files| files.get(0)) else {
            return;
        };
        // Otherwise choosing the same file again would be no change.
        chooser.set_value("");

        spawn(async move {
            let read = files::read(&file, max_bytes, declared).await;
            match read.as_ref().ok().and_then(TextFile::first_bad_byte) {
                Some(first_bad_byte) if !is_always_utf8 => {
                    undecoded.try_set(Some(Undecoded {
                        file,
                        first_bad_byte,
                    }));
                }
                _ => drop(on_open.try_run(read)),
            }
        });
    };

    view! {
        <label class="button">
            {label}
            <input class="unseen" type="file" node_ref=chooser on:change=open />
        </label>
        {move || undecoded.get().map(|undecoded| view! { <EncodingChoice undecoded on_open /> })}
    }
    .into_any()
}
