//! Files that the player opens or saves.

use js_sys::{Array, JsString, Uint8Array};
use leptos::prelude::*;
use tilepeg::text::{is_zipped, join, one_line};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, File, FilePropertyBag, FileReader, HtmlElement, Url};

use super::{clock, task::event};
use crate::ui::language::language;

const MAX_SUBJECT: usize = 60;

/// A file's name and text. The text stays in the browser's memory until it is needed.
#[derive(Clone)]
pub struct TextFile {
    pub name: String,
    pub text: JsString,
}

/// Names the encoding that a file's first bytes declare.
pub type Declared = fn(&[u8]) -> &'static str;

impl TextFile {
    /// Where the first byte is that could not be decoded, in what is otherwise text.
    pub fn first_bad_byte(&self) -> Option<u32> {
        let place = self.text.index_of("\u{fffd}", 0).try_into().ok();
        place.filter(|_| !self.text.includes("\0", 0))
    }
}

/// Reads a file of at most `max_bytes`, or says why it cannot.
pub async fn read(
    file: &File,
    max_bytes: usize,
    declared: Option<Declared>,
) -> Result<TextFile, String> {
    if file.size() > max_bytes as f64 {
        return Err(language().too_large(max_bytes));
    }

    let as_utf8 = read_as(file, "UTF-8").await?;
    if is_zipped(&String::from(as_utf8.text.slice(0, 4))) {
        return Err(t!(zip_file).to_owned());
    }
    match declared {
        // A declaration is in ASCII, which reads the same in any encoding that it may name.
        Some(declared) => read_as(file, declared(String::from(&as_utf8.text).as_bytes())).await,
        None => Ok(as_utf8),
    }
}

pub async fn read_as(file: &File, encoding: &str) -> Result<TextFile, String> {
    let text = decode(file, encoding).await;
    Ok(TextFile {
        name: file.name(),
        text: text.or(Err(t!(file_could_not_read)))?,
    })
}

/// `FileReader` lets a byte-order mark overrule `encoding`, and turns bad bytes into U+FFFD.
async fn decode(file: &File, encoding: &str) -> Result<JsString, JsValue> {
    let reader = FileReader::new()?;
    reader.read_as_text_with_label(file, encoding)?;
    event(&reader, "load", "error").await?;
    Ok(reader.result()?.unchecked_into())
}

/// Hands the player a file, in UTF-8. It is named after its subject and the time, so that one
/// does not take the place of another.
pub fn save(subject: &str, extension: &str, text: &str) {
    // A file without a type may be given another extension.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else {
        return;
    };
    download(&url, subject, extension);

    // Safari reads the address some time after the click.
    set_timeout(
        move || {
            let _ = Url::revoke_object_url(&url);
        },
        std::time::Duration::from_secs(60),
    );
}

/// The picture at a `data:` address, as a file that is named as by [`save`].
pub fn png(url: &str, subject: &str) -> Option<File> {
    let bytes = window().atob(url.split_once(',')?.1).ok()?;
    let bytes: Vec<u8> = bytes.chars().map(|byte| byte as u8).collect();

    let options = FilePropertyBag::new();
    options.set_type("image/png");
    let parts = Array::of1(&Uint8Array::from(&bytes[..]));
    File::new_with_u8_array_sequence_and_options(&parts, &file_name(subject, "png"), &options).ok()
}

fn file_name(subject: &str, extension: &str) -> String {
    let words = subject
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let subject = one_line(&join(words, "-"), MAX_SUBJECT);
    format!("tilepeg-{subject}-{}.{extension}", clock::stamp())
}

/// Hands the player the file at `url`, named as by [`save`].
pub fn download(url: &str, subject: &str, extension: &str) {
    if let Ok(link) = document().create_element("a") {
        let _ = link.set_attribute("href", url);
        let _ = link.set_attribute("download", &file_name(subject, extension));
        link.unchecked_ref::<HtmlElement>().click();
    }
}
