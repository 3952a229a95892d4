//! Makes the writes that the open game's `Saving` asks for.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use tilepeg::formats::save::SavedGame;
use tilepeg::formats::save::saving::{News, Saving, Write};

use super::Table;
use super::keys::sibling_key;
use super::table::Trouble;
use crate::ui::browser::database::GAMES;
use crate::ui::browser::{scratch, slot::Slot, tabs, task::spawn};

type Shared = Rc<RefCell<Saving>>;

impl Table {
    /// The key of the open game.
    pub(super) fn key(self) -> Option<String> {
        self.with_saving(|saving| saving.key().to_owned())
    }

    /// The open game as it is saved.
    pub(super) fn text(self) -> Option<String> {
        self.with_saving(|saving| saving.text().to_owned())
    }

    /// The same, if the database does not have it yet.
    pub(super) fn unsaved_text(self) -> Option<String> {
        self.text()
            .filter(|_| self.with_saving(|saving| saving.is_saved()) == Some(false))
    }

    pub(super) fn with_saving<T>(self, work: impl FnOnce(&mut Saving) -> T) -> Option<T> {
        Some(work(&mut self.saving.get_value()?.borrow_mut()))
    }

    /// The game that a reload caught before it was known to be in the database.
    pub(super) fn interrupted_saving(self) -> Option<(Saving, SavedGame)> {
        let saving: Saving = serde_json::from_str(&Slot::Saving(self.kind).get()).ok()?;
        let game = SavedGame::read(saving.text()).ok()?;
        Some((saving, game))
    }

    /// Writes the open game, and takes in what other tabs have made of it.
    pub(super) fn save(self) {
        let Some(saving) = self.saving.get_value() else {
            return;
        };
        let mut due = saving.borrow_mut().begin();
        self.remember();

        spawn(async move {
            while let Some(write) = due {
                due = self.make(&saving, write).await;
                self.remember();
            }
        });
    }

    /// Notes what a reload or the next visit should open.
    pub(super) fn remember(self) {
        let key = self.key().unwrap_or_default();
        let is_playing = untrack(|| self.is_playing());
        Slot::Open(self.kind).set(&key);
        Slot::Unfinished(self.kind).set(if is_playing { "1" } else { "" });
        scratch::change(|scratch| scratch.open[self.kind as usize] = key);

        // The database is too slow for a reload straight after a tap.
        let unsaved = self.with_saving(|saving| match saving.is_saved() {
            true => None,
            false => serde_json::to_string(saving).ok(),
        });
        Slot::Saving(self.kind).set(&unsaved.flatten().unwrap_or_default());
    }

    /// Gives the write that is due next.
    async fn make(self, saving: &Shared, write: Write) -> Option<Write> {
        let pending = write.clone();
        let outcome = GAMES.update(write.key(), Box::new(move |stored| pending.over(stored)));
        let outcome = outcome.await;
        let is_open = (self.saving.get_value()).is_some_and(|open| Rc::ptr_eq(&open, saving));

        let Ok(stored) = outcome else {
            saving.borrow_mut().fail(&write);
            if is_open {
                self.trouble.set(Some(Trouble::NotSaving));
            } else if !saving.borrow().is_saved() {
                let warning = t!(last_change_to_game);
                self.toast.refuse(warning);
            }
            return None;
        };

        if write.has_changes() {
            tabs::announce(write.key());
        }
        let spare_key = sibling_key(write.key());
        let (news, next) = saving.borrow_mut().finish(&write, stored, spare_key);
        if is_open {
            self.report(news);
        }
        next
    }

    fn report(self, news: News) {
        if self.is_at_risk() {
            self.trouble.set(None);
        }
        match news {
            News::Nothing => {}
            News::Merged(game) => self.take_in(*game),
            News::Forked => self.trouble.set(Some(Trouble::Clashed)),
        }
    }
}
