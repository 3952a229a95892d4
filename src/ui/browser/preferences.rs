//! Small choices that are remembered on the device. Where storage is blocked, they last until the page closes.

use leptos::prelude::window;

use super::history::storage_name;

/// The names are a promise: see docs/storage.md.
#[derive(Clone, Copy)]
pub enum Preference {
    Theme,
    View,
}

impl Preference {
    /// Empty if nothing is remembered.
    pub fn get(self) -> String {
        storage().and_then(|storage| storage.get_item(&self.key()).ok()?).unwrap_or_default()
    }

    pub fn set(self, value: &str) {
        if let Some(storage) = storage() {
            let _ = storage.set_item(&self.key(), value);
        }
    }

    fn key(self) -> String {
        let name = match self {
            Self::Theme => "theme",
            Self::View => "view",
        };
        format!("{}:v1:{name}", storage_name())
    }
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}
