//! Small texts in the browser's storage. Where that is blocked, each is empty.

use leptos::prelude::window;
use tilepeg::formats::save::GameKind;
use web_sys::Storage;

/// The names of those on the device are a promise: see docs/storage.md.
#[derive(Clone, Copy)]
pub enum Slot<'a> {
    Profile,
    /// The view that was open last.
    View,
    /// The key of the game that is open.
    Open(GameKind),
    /// Set while that game is unfinished.
    Unfinished(GameKind),
    /// What an earlier release kept under this name.
    Older(&'a str),

    /// This tab's drafts.
    Scratch,
    /// This tab's changes to a game, until they have reached the database.
    Saving(GameKind),
}

impl Slot<'_> {
    pub fn get(self) -> String {
        let value = self
            .storage()
            .and_then(|storage| storage.get_item(&self.key()).ok()?);
        value.unwrap_or_default()
    }

    /// Gives whether it was stored.
    pub fn try_set(self, value: &str) -> bool {
        self.storage().is_some_and(|storage| match value {
            "" => storage.remove_item(&self.key()).is_ok(),
            _ => storage.set_item(&self.key(), value).is_ok(),
        })
    }

    /// For what is better gone than out of date, if there is no room for it.
    pub fn set(self, value: &str) {
        if !self.try_set(value) {
            self.try_set("");
        }
    }

    fn key(self) -> String {
        let name = match self {
            Self::Profile => "profile".to_owned(),
            Self::View => "view".to_owned(),
            Self::Open(kind) => format!("open-{}", kind.id()),
            Self::Unfinished(kind) => format!("unfinished-{}", kind.id()),
            Self::Older(name) => name.to_owned(),
            Self::Scratch => "scratch".to_owned(),
            Self::Saving(kind) => format!("saving-{}", kind.id()),
        };
        format!("{}:v1:{name}", storage_name())
    }

    fn storage(self) -> Option<Storage> {
        match self {
            Self::Scratch | Self::Saving(_) => window().session_storage().ok()?,
            _ => window().local_storage().ok()?,
        }
    }
}

/// What this copy's stored things are called. Copies in other folders of the host have their own.
pub fn storage_name() -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("tilepeg:{}", path.trim_end_matches(|c| c != '/'))
}
