//! Keeps one open game and its record in the database in step, whatever other tabs do.

use std::cell::{Cell, RefCell};

use tilepeg::formats::save::SavedGame;
use tilepeg::shell::link::View;

use super::keys::new_key;
use crate::ui::browser::database::{GAMES, RECEIPTS, Unavailable};
use crate::ui::browser::{preferences::Preference, tabs, task::spawn};

/// What saving did to the open game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Saved {
    InPlace,
    /// It clashed with another tab's, and went on as a game of its own.
    AsCopy,
}

/// A write that has begun, and is not known to have ended.
struct Sending {
    receipt: String,
    game: SavedGame,
}

pub struct Saver {
    key: RefCell<String>,
    game: RefCell<SavedGame>,
    /// The game as this tab last saw it in the database.
    base: RefCell<Option<SavedGame>>,
    sending: RefCell<Option<Sending>>,
    busy: Cell<bool>,
    has_merged: Cell<bool>,
}

impl Saver {
    /// For a game that is not in the database yet.
    pub fn new(game: SavedGame) -> Self {
        Self::with(new_key(&game), game, None)
    }

    pub fn of_stored(key: &str, game: SavedGame) -> Self {
        Self::with(key.to_owned(), game.clone(), Some(game))
    }

    /// The game that a reload caught before it reached the database, from its [`Saver::note`].
    pub async fn recover(note: &str) -> Option<Self> {
        let mut lines = note.split('\n');
        let key = lines.next()?.to_owned();
        let game = SavedGame::read(lines.next()?).ok()?;
        let mut base = SavedGame::read(lines.next()?).ok();

        // Another tab may have made the very same entry, so only the receipt can say whether ours
        // arrived.
        if let (Some(receipt), Some(sent)) = (lines.next(), lines.next())
            && let Ok(Some(_)) = RECEIPTS.get(receipt).await
        {
            base = SavedGame::read(sent).ok();
        }
        Some(Self::with(key, game, base))
    }

    pub fn key(&self) -> String {
        self.key.borrow().clone()
    }

    pub fn game(&self) -> SavedGame {
        self.game.borrow().clone()
    }

    pub fn set_game(&self, game: SavedGame) {
        self.game.replace(game);
    }

    pub fn is_saved(&self) -> bool {
        self.base.borrow().as_ref() == Some(&self.game.borrow())
    }

    /// Whether another tab's entries have come in since this was last asked. A later write may have failed.
    pub fn take_merge(&self) -> bool {
        self.has_merged.take()
    }

    /// Writes the game, and any change made meanwhile. If that is already under way, it takes this
    /// change too, and this gives `None`.
    pub async fn save(&self) -> Option<Result<Saved, Unavailable>> {
        if self.busy.replace(true) {
            return None;
        }

        let mut result = self.save_once().await;
        while let Ok(so_far) = result
            && !self.is_saved()
        {
            result = self.save_once().await.map(|saved| saved.max(so_far));
        }
        self.busy.set(false);
        Some(result)
    }

    /// The database is too slow for a reload straight after a tap, so the tab keeps the change
    /// until it is there.
    pub fn keep_note(&self) {
        let view = View::of(self.game.borrow().game.kind());
        let is_open_here = Preference::OpenHere(view).get() == self.key();
        if is_open_here {
            Preference::Unsaved(view).set(&self.note());
        }
    }

    fn with(key: String, game: SavedGame, base: Option<SavedGame>) -> Self {
        Self {
            key: key.into(),
            game: game.into(),
            base: base.into(),
            sending: RefCell::default(),
            busy: Cell::new(false),
            has_merged: Cell::new(false),
        }
    }

    /// A line each: the key, the game, its base, and any receipt with the game that it is for.
    fn note(&self) -> String {
        if self.is_saved() && self.sending.borrow().is_none() {
            return String::new();
        }

        let base = self
            .base
            .borrow()
            .as_ref()
            .map(SavedGame::write)
            .unwrap_or_default();
        let mut note = format!("{}\n{}\n{base}", self.key(), self.game.borrow().write());
        if let Some(Sending { receipt, game }) = &*self.sending.borrow() {
            note += &format!("\n{receipt}\n{}", game.write());
        }
        note
    }

    async fn save_once(&self) -> Result<Saved, Unavailable> {
        let key = self.key();
        let mine = self.game();
        // What could not be read back must not replace what can.
        SavedGame::read(&mine.write()).or(Err(Unavailable))?;

        let receipt = (!self.is_saved()).then(|| new_key(&mine));
        self.sending.replace(receipt.clone().map(|receipt| Sending {
            receipt,
            game: mine.clone(),
        }));
        self.keep_note();

        let sent = mine.clone();
        let base = self.base.borrow().clone();
        let merge = Box::new(move |stored| merged(&sent, base.as_ref(), stored));
        let written = GAMES.update(&key, receipt.as_deref(), merge).await;
        self.sending.take();

        let saved = self.take_in(&mine, written?);
        self.keep_note();
        if let Some(receipt) = receipt {
            tabs::announce(&key);
            spawn(async move {
                let _ = RECEIPTS.write(&[(receipt, None)]).await;
            });
        }
        Ok(saved)
    }

    /// Brings the open game up to what was `written` when `sent` was saved.
    fn take_in(&self, sent: &SavedGame, written: Option<String>) -> Saved {
        let stored = written.and_then(|text| SavedGame::read(&text).ok());
        let latest = stored
            .as_ref()
            .and_then(|stored| self.game.borrow().merge(sent, stored));

        let Some(latest) = latest else {
            self.key.replace(new_key(sent));
            self.base.take();
            return Saved::AsCopy;
        };
        if stored.as_ref() != Some(sent) {
            self.has_merged.set(true);
        }
        self.game.replace(latest);
        self.base.replace(stored);
        Saved::InPlace
    }
}

/// What to store in place of `stored`. `None` if the two clash.
fn merged(mine: &SavedGame, base: Option<&SavedGame>, stored: Option<String>) -> Option<String> {
    let Some(text) = stored else {
        return Some(mine.write());
    };
    let theirs = SavedGame::read(&text).ok()?;
    let merged = mine.merge(base?, &theirs)?;

    // A game that is only looked at stays in the format that it was saved in.
    Some(if merged == theirs {
        text
    } else {
        merged.write()
    })
}
