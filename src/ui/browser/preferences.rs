//! Small things that are remembered on the device. Where storage is blocked, nothing is.

use leptos::prelude::window;
use tilepeg::shell::link::View;
use web_sys::Storage;

/// The names are a promise: see docs/storage.md.
#[derive(Clone, Copy)]
pub enum Preference {
    Theme,
    View,
    Tiles,
    /// Set while the Word view's verdict is on.
    WordCheck,
    /// Where the public copy is of a page that is served locally.
    PublicAddress,
    /// The house rules and compared words of a view, as its link gives them.
    Rules(View),
    /// What the last game of this view was started with.
    Setup(View),
    /// The clocks of the latest games of Scrabble.
    Clocks,
    /// How the scores of a game of cribbage are entered.
    Entering,
    /// Set while a game of cribbage hides its chances.
    HidesChances,
    /// How the player has done in this view's practice.
    Practice(View),
    /// The names that count as others in the records.
    MergedNames,
    /// The key of the game that this view has open.
    Open(View),
    /// Set while that game is unfinished.
    Unfinished(View),

    /// The key of the game that this tab has open, so that a reload stays with its own game.
    OpenHere(View),
    /// A change that has not reached the database yet.
    Unsaved(View),
    /// What Undo and Redo could do to the open game when the page was last hidden.
    History(View),
    /// A turn or a list that is being entered, and how.
    Draft(View),
    /// All that is entered in a view, as its link.
    Entered(View),
    /// The place in a review from which the Board view was opened.
    Reviewed,
    /// A change that has not reached the address bar yet.
    WaitingAddress,
}

/// How far a preference reaches.
enum Scope {
    Device,
    Tab,
}

impl Preference {
    /// Empty if nothing is remembered.
    pub fn get(self) -> String {
        let value = self
            .storage()
            .and_then(|storage| storage.get_item(&self.key()).ok()?);
        value.unwrap_or_default()
    }

    pub fn set(self, value: &str) {
        if let Some(storage) = self.storage() {
            let _ = storage.set_item(&self.key(), value);
        }
    }

    fn place(self) -> (Scope, &'static str, Option<View>) {
        match self {
            Self::Theme => (Scope::Device, "theme", None),
            Self::View => (Scope::Device, "view", None),
            Self::Tiles => (Scope::Device, "tiles", None),
            Self::WordCheck => (Scope::Device, "word-check", None),
            Self::PublicAddress => (Scope::Device, "public-address", None),
            Self::Rules(view) => (Scope::Device, "rules", Some(view)),
            Self::Setup(view) => (Scope::Device, "setup", Some(view)),
            Self::Clocks => (Scope::Device, "clocks", None),
            Self::Entering => (Scope::Device, "entering", Some(View::Cribbage)),
            Self::HidesChances => (Scope::Device, "hides-chances", None),
            Self::Practice(view) => (Scope::Device, "practice", Some(view)),
            Self::MergedNames => (Scope::Device, "merged-names", None),
            Self::Open(view) => (Scope::Device, "open", Some(view)),
            Self::Unfinished(view) => (Scope::Device, "unfinished", Some(view)),
            Self::OpenHere(view) => (Scope::Tab, "open", Some(view)),
            Self::Unsaved(view) => (Scope::Tab, "unsaved", Some(view)),
            Self::History(view) => (Scope::Tab, "history", Some(view)),
            Self::Draft(view) => (Scope::Tab, "draft", Some(view)),
            Self::Entered(view) => (Scope::Tab, "entered", Some(view)),
            Self::Reviewed => (Scope::Tab, "reviewed", None),
            Self::WaitingAddress => (Scope::Tab, "address", None),
        }
    }

    fn key(self) -> String {
        match self.place() {
            (_, name, None) => format!("{}:v1:{name}", storage_name()),
            (_, name, Some(view)) => format!("{}:v1:{name}-{}", storage_name(), view.id()),
        }
    }

    fn storage(self) -> Option<Storage> {
        let storage = match self.place().0 {
            Scope::Device => window().local_storage(),
            Scope::Tab => window().session_storage(),
        };
        storage.ok()?
    }
}

/// What this copy's stored things are called. Copies in other folders of the host have their own.
pub fn storage_name() -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("tilepeg:{}", path.trim_end_matches(|c| c != '/'))
}
