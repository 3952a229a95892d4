//! The game that a view has open.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use tilepeg::formats::link::{GameInput, View};
use tilepeg::formats::save::saving::Saving;
use tilepeg::formats::save::{GameKind, SavedGame};
use tilepeg::scrabble::game::clock::Clock;
use tilepeg::table::Sheet;

use super::earlier::earlier_games;
use super::keys::new_key;
use super::older_clocks;
use super::undo::GameHistory;
use crate::ui::browser::database::{self, GAMES};
use crate::ui::browser::events::listen;
use crate::ui::browser::screen::scroll_to_top;
use crate::ui::browser::{clock, scratch, slot::Slot, tabs, task::spawn};
use crate::ui::language::language;
use crate::ui::state::App;
use crate::ui::widgets::{OpenDialogs, Toast};

#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    NotSaving,
    NotLoading,
    Clashed,
}

/// What is on the table.
#[derive(Clone, Copy, PartialEq)]
pub enum Sitting {
    Unopened,
    Loading,
    NoGame,
    /// The number is drawn when a game is opened. A view starts afresh by it, and changes are counted under it.
    Game(u32),
}

/// One for each kind of game. It outlives its view, and so does a game that cannot be saved.
#[derive(Clone, Copy)]
pub struct Table {
    pub kind: GameKind,
    /// The open game, or the last that was open.
    pub(super) open: RwSignal<Option<SavedGame>>,
    /// Its sheet, with the match score brought up to date.
    pub sheet: Memo<Sheet>,
    pub(super) sitting: RwSignal<Sitting>,
    pub(super) trouble: RwSignal<Option<Trouble>>,
    pub(super) history: GameHistory,
    /// Tells the records that past games, or the names in them, have changed.
    pub(super) archive_changes: Trigger,
    /// The key of a game in progress that was left to look at a record.
    pub(super) interrupted: RwSignal<Option<String>>,
    /// It is shared with a write that may go on after the game has been put away.
    pub(super) saving: StoredValue<Option<Rc<RefCell<Saving>>>, LocalStorage>,
    /// The games of its match that came before it.
    earlier_games: RwSignal<Vec<SavedGame>>,
    pub(super) toast: Toast,
    dialogs: OpenDialogs,
    shown: RwSignal<View>,
    input: RwSignal<GameInput>,
}

impl Table {
    pub(super) fn new(kind: GameKind) -> Self {
        let open = RwSignal::new(None::<SavedGame>);
        let earlier_games = RwSignal::new(Vec::new());
        let sheet = Memo::new(move |_| match (&*open.read(), &earlier_games.read()[..]) {
            (None, _) => Sheet::default(),
            (Some(saved), []) => language().sheet(&saved.game),
            (Some(saved), earlier) => language().sheet(&saved.in_match(earlier).game),
        });
        let table = Self {
            kind,
            open,
            sheet,
            sitting: RwSignal::new(Sitting::Unopened),
            trouble: RwSignal::default(),
            history: GameHistory::new(kind),
            archive_changes: Trigger::new(),
            interrupted: RwSignal::default(),
            saving: StoredValue::new_local(None),
            earlier_games,
            toast: expect_context(),
            dialogs: expect_context(),
            shown: App::get().view,
            input: App::get().inputs.game(kind),
        };

        // Back may return to a frozen page, whose last save was cut short and whose game has moved on.
        listen(&window(), "pageshow", move |_| table.save());
        listen(&document(), "visibilitychange", move |_| {
            table.keep_history()
        });
        listen(&window(), "pagehide", move |_| table.keep_history());
        tabs::on_announcement(move |key| table.catch_up(&key));
        table
    }

    /// Takes in a change that was made elsewhere to the game under `key`.
    pub(super) fn catch_up(self, key: &str) {
        if self.key().as_deref() == Some(key) {
            self.save();
        } else {
            // It may be an earlier game of the match.
            self.fetch_match();
        }
    }

    /// Opens the game that this view had last, the first time that it is called.
    pub(super) fn open_last(self) {
        if self.sitting.get_untracked() == Sitting::Unopened {
            self.sitting.set(Sitting::Loading);
            spawn(self.load_last());
        }
    }

    async fn load_last(self) {
        older_clocks::move_into_games().await;

        let in_this_tab = std::mem::take(&mut scratch::get().open[self.kind as usize]);
        match self.interrupted_saving() {
            Some((saving, game)) => self.put(saving, game),
            None if in_this_tab.is_empty() => self.load(&Slot::Open(self.kind).get()).await,
            None => self.load(&in_this_tab).await,
        }
        if let Some(text) = self.text() {
            self.history.recall(&text);
        }
    }

    /// Opens a stored game. One that cannot be read is left as it is, for Past games to report.
    pub(super) async fn load(self, key: &str) {
        let stored = if key.is_empty() {
            Ok(None)
        } else {
            GAMES.get(key).await
        };
        let Ok(stored) = stored else {
            // The game may open next time, so the note of which it was is kept.
            self.sitting.set(Sitting::NoGame);
            return self.trouble.set(Some(Trouble::NotLoading));
        };

        let text = stored.unwrap_or_default();
        match SavedGame::read(&text) {
            Ok(game) => self.put(Saving::of_stored(key.to_owned(), text), game),
            Err(_) => self.clear(),
        }
    }

    /// Puts another game on the table by `opening`, and remembers the way back to one in progress.
    pub(super) async fn interrupt(self, opening: impl Future<Output = ()>) {
        if self.sitting.get_untracked() == Sitting::Unopened {
            self.load_last().await;
        }
        let way_back = match untrack(|| self.is_playing()) {
            true => self.key(),
            false => self.interrupted.get_untracked(),
        };
        opening.await;
        self.interrupted
            .set(way_back.filter(|key| Some(key) != self.key().as_ref()));
    }

    pub(super) async fn visit(self, key: &str) {
        self.interrupt(self.load(key)).await;
    }

    /// Opens a game that is new to this device.
    pub fn begin(self, mut game: SavedGame) {
        game.serial = clock::random_number();
        self.adopt(game);
    }

    /// The same for one that has its identity already.
    pub(super) fn adopt(self, game: SavedGame) {
        database::ask_to_persist();
        self.put(Saving::of_new(new_key(&game), &game), game);
        scroll_to_top();
    }

    pub(super) fn start_rematch(self) {
        if let Some(finished) = self.open.get_untracked() {
            let finished = finished.in_match(&self.earlier_games.read_untracked());
            self.begin(finished.rematch(clock::now()));
        }
    }

    /// Puts the game away among the past games, with its clock paused.
    pub(super) fn close(self) {
        self.pause_clock();
        self.clear();
    }

    pub(super) fn pause_clock(self) {
        if untrack(|| self.is_playing()) {
            self.change_clock(&|clock| clock.set_paused(true, clock::now()));
        }
    }

    /// Counts the open game in this player's records.
    pub(super) fn claim(self) {
        let _ = self.change(t!(change_count_as_mine), &mut |saved| {
            saved.is_received = false;
            Ok(())
        });
    }

    /// The open game as another phone should get it: with its match score, and its clock paused.
    pub(super) fn to_send(self, now: u64) -> Option<SavedGame> {
        let mut saved = self.with(|open| open.in_match(&self.earlier_games.read()))?;
        if self.is_playing() {
            saved
                .clock
                .iter_mut()
                .for_each(|clock| clock.set_paused(true, now));
        }
        Some(saved)
    }

    pub fn is_playing(self) -> bool {
        matches!(self.sitting.get(), Sitting::Game(_)) && self.sheet.read().verdict.is_none()
    }

    /// Whether closing the page would lose any of the open game.
    pub(super) fn is_at_risk(self) -> bool {
        self.trouble.get_untracked() == Some(Trouble::NotSaving)
    }

    /// Something of the open game, which is tracked.
    pub fn with<T>(self, read: impl FnOnce(&SavedGame) -> T) -> Option<T> {
        self.open.read().as_ref().map(read)
    }

    /// Changes the game and saves it. Undo takes the whole change back, and calls it by `name`.
    pub(super) fn change(
        self,
        name: &str,
        change: &mut dyn FnMut(&mut SavedGame) -> Result<(), String>,
    ) -> Result<(), String> {
        let before = self.text().ok_or(t!(no_game_is_open))?;
        if self.revise(change)? {
            self.history.record(name, before);
        }
        Ok(())
    }

    /// Changes the game's clock, if it has one. Undo does not reach that.
    pub fn change_clock(self, change: &dyn Fn(&mut Clock)) {
        let _ = self.revise(&mut |saved| {
            saved.clock.iter_mut().for_each(change);
            Ok(())
        });
    }

    /// Every change comes through here. Gives whether there was any.
    pub(super) fn revise(
        self,
        change: &mut dyn FnMut(&mut SavedGame) -> Result<(), String>,
    ) -> Result<bool, String> {
        let revised = match (self.sitting.get_untracked(), &*self.open.read_untracked()) {
            (Sitting::Game(sitting), Some(game)) => game.revised(sitting, clock::now(), change)?,
            _ => None,
        };
        let Some(game) = revised else {
            return Ok(false);
        };

        if self.trouble.get_untracked() == Some(Trouble::Clashed) {
            self.trouble.set(None);
        }
        self.with_saving(|saving| saving.change(&game));
        self.open.set(Some(game));
        self.save();
        Ok(true)
    }

    /// Shows what another tab has made of the game.
    pub(super) fn take_in(self, merged: SavedGame) {
        let is_same_game = untrack(|| self.with(|open| open.game == merged.game));
        self.open.set(Some(merged));

        if is_same_game == Some(false) {
            // Undo would drop the other tab's entries, and an open correction may point at another.
            self.history.clear();
            if self.shown.get_untracked() == View::of(self.kind) {
                self.dialogs.close_all();
            }
        }
    }

    fn clear(self) {
        self.saving.set_value(None);
        self.sitting.set(Sitting::NoGame);
        self.trouble.set(None);
        self.input.write().turn = None;
        self.remember();
    }

    fn put(self, saving: Saving, game: SavedGame) {
        self.saving.set_value(Some(Rc::new(saving.into())));
        self.open.set(Some(game));
        self.earlier_games.set(Vec::new());
        self.history.clear();
        self.trouble.set(None);
        self.interrupted.set(None);
        self.sitting.set(Sitting::Game(clock::random_number()));

        self.save();
        self.fetch_match();
    }

    fn fetch_match(self) {
        let key = self.key();
        let Some(previous) = untrack(|| self.with(|open| open.previous)).flatten() else {
            return;
        };
        spawn(async move {
            let games = earlier_games(self.kind, previous).await;
            if self.key() == key {
                self.earlier_games.set(games);
            }
        });
    }

    fn keep_history(self) {
        if let Some(text) = self.text() {
            self.history.keep(text);
        }
    }
}
