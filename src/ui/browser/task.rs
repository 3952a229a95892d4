//! Work that waits for the browser.

use std::pin::Pin;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{EventTarget, MessageChannel};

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

/// Lets the browser paint and take taps before long work goes on.
pub async fn pause() {
    // Timers are slowed to a crawl in a hidden tab, and messages are not.
    if let Ok(channel) = MessageChannel::new() {
        let heard = event(&channel.port1(), "message", "messageerror");
        channel.port1().start();
        let _ = channel.port2().post_message(&JsValue::NULL);
        let _ = heard.await;
        channel.port1().close();
    }
}
