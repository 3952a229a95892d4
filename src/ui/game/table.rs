//! The game that a view has open.

use std::rc::Rc;

use leptos::prelude::*;
use tilepeg::formats::save::{AnyGame, GameKind, SavedGame};
use tilepeg::shell::link::View;
use tilepeg::table::Sheet;

use super::earlier::earlier_games;
use super::saver::{Saved, Saver};
use super::undo::GameHistory;
use crate::ui::browser::database::{self, GAMES, Unavailable};
use crate::ui::browser::events::listen;
use crate::ui::browser::screen::scroll_to_top;
use crate::ui::browser::{clock, preferences::Preference, tabs, task::spawn};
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
    /// The number differs for each game that is opened, so that a view can start afresh.
    Game(usize),
}

/// One for each kind of game. It outlives its view, and so does a game that cannot be saved.
#[derive(Clone, Copy)]
pub struct Table {
    pub kind: GameKind,
    /// The open game with its match score brought up to date, or the last that was open.
    pub(super) game: RwSignal<Option<AnyGame>>,
    pub sheet: RwSignal<Sheet>,
    pub(super) sitting: RwSignal<Sitting>,
    pub(super) trouble: RwSignal<Option<Trouble>>,
    pub(super) history: GameHistory,
    /// Tells the records that past games, or the names in them, have changed.
    pub(super) archive_changes: Trigger,
    /// The key of a game in progress that was left to look at a record.
    pub(super) interrupted: RwSignal<Option<String>>,
    saver: StoredValue<Option<Rc<Saver>>, LocalStorage>,
    /// The games of its match that came before it.
    earlier_games: StoredValue<Vec<SavedGame>>,
    games_opened: StoredValue<usize>,
    toast: Toast,
    dialogs: OpenDialogs,
    shown: RwSignal<View>,
}

impl Table {
    pub(super) fn new(kind: GameKind) -> Self {
        let table = Self {
            kind,
            game: RwSignal::default(),
            sheet: RwSignal::default(),
            sitting: RwSignal::new(Sitting::Unopened),
            trouble: RwSignal::default(),
            history: GameHistory::new(View::of(kind)),
            archive_changes: Trigger::new(),
            interrupted: RwSignal::default(),
            saver: StoredValue::new_local(None),
            earlier_games: StoredValue::default(),
            games_opened: StoredValue::new(0),
            toast: expect_context(),
            dialogs: expect_context(),
            shown: App::get().view,
        };

        // Back may return to a frozen page, whose last save was cut short and whose game has moved on.
        listen(&window(), "pageshow", move |_| table.save());
        listen(&document(), "visibilitychange", move |_| {
            table.keep_history()
        });
        listen(&window(), "pagehide", move |_| table.keep_history());
        tabs::on_announcement(move |key| match table.saver() {
            Some(saver) if saver.key() == key => table.save(),
            // The other tab may have corrected an earlier game of the match.
            _ => table.fetch_match(),
        });
        table
    }

    /// Opens the game that this view had last, the first time that it is called.
    pub(super) fn open_last(self) {
        if self.sitting.get_untracked() != Sitting::Unopened {
            return;
        }
        self.sitting.set(Sitting::Loading);

        let view = self.view();
        spawn(async move {
            match Saver::recover(&Preference::Unsaved(view).get()).await {
                Some(saver) => self.put(saver),
                None => match Preference::OpenHere(view).get() {
                    key if key.is_empty() => self.load(&Preference::Open(view).get()).await,
                    key => self.load(&key).await,
                },
            }
            if let Some(saved) = self.saved_game() {
                self.history.recall(&saved);
            }
        });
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

        match stored.and_then(|text| SavedGame::read(&text).ok()) {
            Some(game) => self.put(Saver::of_stored(key, game)),
            None => self.close(),
        }
    }

    /// Opens a past game, and remembers the way back to one in progress.
    pub(super) async fn visit(self, key: &str) {
        let way_back = match untrack(|| self.is_playing()) {
            true => self.saver().map(|saver| saver.key()),
            false => self.interrupted.get_untracked(),
        };
        self.load(key).await;
        self.interrupted.set(way_back);
    }

    pub fn start(self, game: AnyGame) {
        self.begin(SavedGame::new(clock::now(), game));
    }

    pub(super) fn start_rematch(self) {
        if let Some(finished) = self.game_in_match() {
            self.begin(finished.rematch(clock::now()));
        }
    }

    /// Puts the game away among the past games.
    pub(super) fn close(self) {
        self.saver.set_value(None);
        self.sitting.set(Sitting::NoGame);
        self.trouble.set(None);
        self.remember();
    }

    pub fn is_playing(self) -> bool {
        matches!(self.sitting.get(), Sitting::Game(_)) && self.sheet.read().verdict.is_none()
    }

    /// Whether closing the page would lose any of the open game.
    pub(super) fn is_at_risk(self) -> bool {
        self.trouble.get_untracked() == Some(Trouble::NotSaving)
    }

    /// The open game as it is saved.
    pub fn saved_game(self) -> Option<SavedGame> {
        self.saver().map(|saver| saver.game())
    }

    /// Changes the game and saves it. Undo takes the whole change back, and calls it by `name`.
    pub(super) fn change(
        self,
        name: &str,
        change: &mut dyn FnMut(&mut AnyGame) -> Result<(), String>,
    ) -> Result<(), String> {
        let before = self
            .saved_game()
            .ok_or_else(|| "No game is open.".to_owned())?;
        let mut after = before.clone();
        change(&mut after.game)?;

        if after != before {
            self.history.record(name, &before);
            self.replace(after);
        }
        Ok(())
    }

    pub(super) fn replace(self, game: SavedGame) {
        if let Some(saver) = self.saver() {
            saver.set_game(game);
            self.show();
            self.save();
        }
    }

    fn view(self) -> View {
        View::of(self.kind)
    }

    fn saver(self) -> Option<Rc<Saver>> {
        self.saver.get_value()
    }

    fn has_open(self, saver: &Rc<Saver>) -> bool {
        self.saver().is_some_and(|open| Rc::ptr_eq(&open, saver))
    }

    fn begin(self, game: SavedGame) {
        database::ask_to_persist();
        Preference::Draft(self.view()).set("");
        self.put(Saver::new(game));
        scroll_to_top();
    }

    fn put(self, saver: Saver) {
        self.saver.set_value(Some(Rc::new(saver)));
        self.earlier_games.set_value(Vec::new());
        self.history.clear();
        self.trouble.set(None);
        self.interrupted.set(None);
        self.show();

        *self.games_opened.write_value() += 1;
        self.sitting
            .set(Sitting::Game(self.games_opened.get_value()));
        self.save();
        self.fetch_match();
    }

    fn game_in_match(self) -> Option<SavedGame> {
        Some(
            self.saved_game()?
                .in_match(&self.earlier_games.read_value()),
        )
    }

    fn show(self) {
        if let Some(saved) = self.game_in_match() {
            self.sheet.set(saved.game.sheet().clone());
            self.game.set(Some(saved.game));
        }
    }

    fn fetch_match(self) {
        let Some(saver) = self.saver() else { return };
        spawn(async move {
            let games = earlier_games(&saver.game()).await;
            if self.has_open(&saver) && *self.earlier_games.read_value() != games {
                self.earlier_games.set_value(games);
                self.show();
            }
        });
    }

    fn save(self) {
        let Some(saver) = self.saver() else { return };
        self.remember();

        spawn(async move {
            match saver.save().await {
                Some(result) if self.has_open(&saver) => self.report(result),
                Some(Err(_)) if !saver.is_saved() => {
                    self.toast
                        .refuse("The last change to the game that you left could not be saved.");
                }
                _ => {}
            }
        });
    }

    fn report(self, result: Result<Saved, Unavailable>) {
        self.trouble.set(match result {
            Ok(Saved::InPlace) => None,
            Ok(Saved::AsCopy) => Some(Trouble::Clashed),
            Err(Unavailable) => Some(Trouble::NotSaving),
        });

        if self.saver().is_some_and(|saver| saver.take_merge()) {
            // Undo would drop the other tab's entries, and an open correction may point at another.
            self.history.clear();
            if self.shown.get_untracked() == self.view() {
                self.dialogs.close_all();
            }
            self.show();
        }
        self.remember();
    }

    /// Notes what a reload or the next visit should open.
    fn remember(self) {
        let view = self.view();
        let key = self.saver().map(|saver| saver.key()).unwrap_or_default();
        Preference::Open(view).set(&key);
        Preference::OpenHere(view).set(&key);
        Preference::Unfinished(view).set(if untrack(|| self.is_playing()) {
            "1"
        } else {
            ""
        });

        match self.saver() {
            Some(saver) => saver.keep_note(),
            None => Preference::Unsaved(view).set(""),
        }
    }

    fn keep_history(self) {
        if let Some(saved) = self.saved_game() {
            self.history.keep(&saved);
        }
    }
}
