//! The browser's own Unicode tables, which would cost the page 43 KB.

use js_sys::JsString;

/// `text` with each letter and its accents as one character, however it was typed.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}
