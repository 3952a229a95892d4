//! Asks which encoding a file is in, since nothing in the file says.

use leptos::prelude::*;
use tilepeg::shell::text::{excerpt, one_line};
use web_sys::File;

use super::{Binding, Block, Button, Look, Messages, Select, Text, notices};
use crate::ui::browser::files::{self, TextFile};
use crate::ui::browser::screen::focus;
use crate::ui::browser::task::spawn;

const ENCODINGS: [(&str, &str); 9] = [
    ("windows-1252", "Western European"),
    ("windows-1250", "Central European, Windows"),
    ("iso-8859-2", "Central European, ISO"),
    ("windows-1251", "Cyrillic, Windows"),
    ("koi8-u", "Cyrillic, KOI8"),
    ("windows-1253", "Greek"),
    ("windows-1254", "Turkish"),
    ("macintosh", "Western European, Mac"),
    ("utf-8", "UTF-8 all the same"),
];
/// How much is shown on each side of the first accented letter.
const SAMPLE: u32 = 20;

/// A file that is not UTF-8.
#[derive(Clone)]
pub struct Undecoded {
    pub file: File,
    pub first_bad_byte: u32,
}

#[component]
pub fn EncodingChoice(
    undecoded: Undecoded,
    on_open: Callback<Result<TextFile, String>>,
) -> AnyView {
    let Undecoded {
        file,
        first_bad_byte,
    } = undecoded;
    let question = format!(
        "“{}” is not UTF-8. Which encoding spells it right?",
        excerpt(&file.name())
    );
    let file = StoredValue::new_local(file);
    let encoding = RwSignal::new(ENCODINGS[0].0);
    let decoded = RwSignal::new_local(None);

    let decode = move |label: &'static str| {
        encoding.set(label);
        decoded.set(None);
        let file = file.get_value();
        spawn(async move {
            let text = files::read_as(&file, label).await;
            if encoding.try_get_untracked() == Some(label) {
                decoded.set(Some(text));
            }
        });
    };
    decode(ENCODINGS[0].0);
    request_animation_frame(|| focus(".encoding .primary"));

    let sample = move || {
        let text = decoded.get()?.ok()?.text;
        let around = text.slice(
            first_bad_byte.saturating_sub(SAMPLE),
            first_bad_byte + SAMPLE,
        );
        Some(format!(
            "… {} …",
            one_line(&String::from(around), usize::MAX)
        ))
    };
    let open = move || {
        if let Some(text) = decoded.get() {
            on_open.run(text);
        }
    };
    let options = ENCODINGS
        .map(|(label, name)| (label, name.to_owned()))
        .to_vec();

    view! {
        <Block class="encoding stack tight">
            <Messages messages=notices([question]) />
            <Select label="Encoding" options value=Binding::new(move || encoding.get(), decode) />
            <Text class="remark" text=move || sample().unwrap_or_else(|| "…".to_owned()) />
            <Button label="Open it so" look=Look::Primary disabled=move || decoded.read().is_none() on_press=open />
        </Block>
    }
    .into_any()
}
