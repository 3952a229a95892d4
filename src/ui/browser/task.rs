//! Work that waits for the browser.

use std::pin::Pin;
use std::time::Duration;

use futures_util::future::abortable;
use gloo_events::EventListener;
use js_sys::Promise;
use leptos::prelude::{on_cleanup, set_timeout};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, EventTarget, MessageChannel};

use super::clock;

/// Runs `work` in the background. Boxing it keeps the executor's code from being copied for each caller.
pub fn spawn(work: impl Future<Output = ()> + 'static) {
    spawn_boxed(Box::pin(work));
}

/// The same, until the current component goes or the current effect runs again.
pub fn spawn_until_cleanup(work: impl Future<Output = ()> + 'static) {
    let (work, handle) = abortable(work);
    on_cleanup(move || handle.abort());
    spawn(async move { _ = work.await });
}

#[inline(never)]
fn spawn_boxed(work: Pin<Box<dyn Future<Output = ()>>>) {
    wasm_bindgen_futures::spawn_local(work);
}

/// The outcome of a call that may throw at once or fail later.
pub fn outcome(call: Result<Promise, JsValue>) -> JsFuture {
    JsFuture::from(call.unwrap_or_else(|error| Promise::reject(&error)))
}

/// Waits for the first of some events. It listens from now on, and until then only.
pub fn next_event(
    target: &EventTarget,
    names: &[&'static str],
) -> impl Future<Output = Event> + use<> {
    let mut listeners = Vec::new();
    let heard = JsFuture::from(Promise::new(&mut |resolve, _| {
        for &name in names {
            let resolve = resolve.clone();
            listeners.push(EventListener::new(target, name, move |event| {
                let _ = resolve.call1(&JsValue::NULL, event);
            }));
        }
    }));

    async move {
        let event = heard.await.unwrap_or_default();
        drop(listeners);
        event.unchecked_into()
    }
}

/// Waits for an event that means success, or one that means failure.
pub fn event(
    target: &EventTarget,
    success: &'static str,
    failure: &'static str,
) -> impl Future<Output = Result<(), JsValue>> + use<> {
    let heard = next_event(target, &[success, failure]);
    async move {
        let event = heard.await;
        if event.type_() == success {
            Ok(())
        } else {
            Err(event.into())
        }
    }
}

pub async fn sleep(time: Duration) {
    let timer =
        Promise::new(&mut |wake, _| set_timeout(move || _ = wake.call0(&JsValue::NULL), time));
    let _ = JsFuture::from(timer).await;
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

/// The time of long work, cut into slices that are too short to notice.
pub struct Slices {
    started: u64,
    rested: u64,
}

impl Slices {
    const MILLISECONDS: u64 = 20;

    pub fn start() -> Self {
        let now = clock::now();
        Self {
            started: now,
            rested: now,
        }
    }

    pub fn is_spent(&self) -> bool {
        clock::now().abs_diff(self.rested) >= Self::MILLISECONDS
    }

    pub async fn rest(&mut self) {
        pause().await;
        self.rested = clock::now();
    }

    /// In milliseconds.
    pub fn elapsed(&self) -> u64 {
        self.rested.abs_diff(self.started)
    }
}
