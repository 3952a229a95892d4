//! Undo and Redo for a game. They outlast a reload, but never reach past what this tab has done.

use leptos::prelude::*;
use tilepeg::formats::save::{GameKind, SavedGame};
use tilepeg::table::history::History;

use super::Table;
use crate::ui::browser::scratch;
use crate::ui::widgets::Undoing;

/// How many steps outlast a reload. Each is a whole game, and a tab's storage is small.
const KEPT_STEPS: usize = 20;

/// The open game before and after its latest changes, each as it was saved.
#[derive(Clone, Copy)]
pub struct GameHistory {
    kind: GameKind,
    steps: RwSignal<History<String>>,
}

impl GameHistory {
    pub fn new(kind: GameKind) -> Self {
        Self {
            kind,
            steps: RwSignal::default(),
        }
    }

    pub fn record(self, change: &str, before: String) {
        self.steps.write().record(change, before);
    }

    pub fn clear(self) {
        self.steps.set(History::default());
    }

    /// Notes the history of the `present` game, for the page that comes after a reload.
    pub fn keep(self, present: String) {
        let mut steps = self.steps.get_untracked();
        steps.shorten(KEPT_STEPS);
        scratch::change(|scratch| scratch.histories[self.kind as usize] = Some((present, steps)));
    }

    /// Takes up the noted history, unless the game has changed since.
    pub fn recall(self, present: &str) {
        let noted = scratch::change(|scratch| scratch.histories[self.kind as usize].take());
        if let Some((_, steps)) = noted.filter(|(game, _)| game == present) {
            self.steps.set(steps);
        }
    }
}

impl Table {
    pub(super) fn undoing(self) -> Undoing {
        Undoing::of(self.history.steps, move |step| self.step(step))
    }

    /// It is a change like any other, and leaves the clock alone.
    fn step(self, step: fn(&mut History<String>, String) -> Option<String>) {
        let Some(present) = self.text() else {
            return;
        };
        let text = step(&mut self.history.steps.write(), present);
        if let Some(then) = text.and_then(|text| SavedGame::read(&text).ok()) {
            let _ = self.revise(&mut |saved| {
                saved.game.clone_from(&then.game);
                saved.is_received = then.is_received;
                Ok(())
            });
        }
    }
}
