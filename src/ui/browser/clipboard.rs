//! The clipboard, which plain HTTP and most frames do not have.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Whether the text was copied. The write starts at once, because Safari allows it only during the tap.
pub fn write(text: &str) -> impl Future<Output = bool> + use<> {
    let started = write_text(text);
    async move {
        match started {
            Ok(promise) => JsFuture::from(promise).await.is_ok(),
            Err(_) => false,
        }
    }
}
