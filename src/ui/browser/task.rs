//! Work that waits for the browser.

use std::pin::Pin;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::EventTarget;

/// Runs `work` in the background. Boxing it keeps the executor's code from being copied for each caller.
pub fn spawn(work: impl Future<Output = ()> + 'static) {
    spawn_boxed(Box::pin(work));
}

#[inline(never)]
fn spawn_boxed(work: Pin<Box<dyn Future<Output = ()>>>) {
    wasm_bindgen_futures::spawn_local(work);
}

/// The outcome of a call that may throw at once or fail later.
pub fn outcome(call: Result<Promise, JsValue>) -> JsFuture {
    JsFuture::from(call.unwrap_or_else(|error| Promise::reject(&error)))
}

/// Waits for the first of two events.
pub fn event(target: &EventTarget, success: &str, failure: &str) -> JsFuture {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        let _ = target.add_event_listener_with_callback(success, &resolve);
        let _ = target.add_event_listener_with_callback(failure, &reject);
    }))
}
