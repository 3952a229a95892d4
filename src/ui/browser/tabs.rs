//! News between this copy's open tabs.

use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::events::listen;
use super::slot::storage_name;

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new(&storage_name()).ok();
}

/// Tells the other tabs that the game under `key` has changed.
pub fn announce(key: &str) {
    if let Some(channel) = CHANNEL.with(Clone::clone) {
        let _ = channel.post_message(&key.into());
    }
}

pub fn on_announcement(heard: impl Fn(String) + 'static) {
    if let Some(channel) = CHANNEL.with(Clone::clone) {
        listen(&channel, "message", move |event| {
            let key = event.unchecked_ref::<MessageEvent>().data().as_string();
            heard(key.unwrap_or_default());
        });
    }
}
