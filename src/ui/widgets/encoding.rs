//! Asks which encoding a file is in, since nothing in the file says.

use leptos::prelude::*;
use tilepeg::text::{excerpt, one_line};
use web_sys::File;

use super::{Binding, Block, Button, Look, Messages, Select, Text, notices};
use crate::ui::browser::files::{self, TextFile};
use crate::ui::browser::screen::focus;
use crate::ui::browser::task::spawn;

fn encodings() -> [(&'static str, &'static str); 9] {
    [
        ("windows-1252", t!(western_european)),
        ("windows-1250", t!(central_european_windows)),
        ("iso-8859-2", t!(central_european_iso)),
        ("windows-1251", t!(cyrillic_windows)),
        ("koi8-u", t!(cyrillic_koi8)),
        ("windows-1253", t!(greek)),
        ("windows-1254", t!(turkish)),
        ("macintosh", t!(western_european_mac)),
        ("utf-8", t!(utf8_anyway)),
    ]
}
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
    let question = t!(file_not_utf_8, file = excerpt(&file.name()));
    let file = StoredValue::new_local(file);
    let encoding = RwSignal::new(encodings()[0].0);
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
    decode(encodings()[0].0);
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
    let options = encodings()
        .map(|(label, name)| (label, name.to_owned()))
        .to_vec();

    view! {
        <Block class="encoding stack tight">
            <Messages messages=notices([question]) />
            <Select label=t!(encoding) options value=Binding::new(move || encoding.get(), decode) />
            <Text class="remark" text=move || sample().unwrap_or_else(|| "…".to_owned()) />
            <Button label=t!(open_it_so) look=Look::Primary disabled=move || decoded.read().is_none() on_press=open />
        </Block>
    }
    .into_any()
}
