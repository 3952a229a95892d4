//! Reads the saved games of one kind for their records, a little at a time.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use leptos::prelude::*;
use tilepeg::formats::save::{SaveError, SavedGame};
use tilepeg::records::{Merges, Records, Summary};

use crate::ui::browser::database::{GAMES, Unavailable};
use crate::ui::browser::task::{pause, spawn};
use crate::ui::browser::{clock, profile, unicode::composed};
use crate::ui::game::Table;
use crate::ui::game::keys::{is_of_other_kind, started_of};

/// The milliseconds of work after which the page gets a turn.
const SLICE: u64 = 25;

type Reading = Result<Arc<Summary>, SaveError>;

thread_local! {
    /// By key, each game's text and what came of it, so that only a changed game is played through again.
    static KNOWN: RefCell<HashMap<String, (String, Reading)>> = RefCell::default();
}

#[derive(Clone, Default)]
pub struct Found {
    pub games: Vec<Arc<Summary>>,
    /// A sentence for each game that cannot be opened.
    pub faults: Vec<String>,
    /// Until then, `games` has only the latest few.
    pub is_whole: bool,
}

#[derive(Clone, Copy)]
pub struct Ledger {
    pub found: RwSignal<Found>,
    pub merges: RwSignal<Merges>,
    table: Table,
}

impl Ledger {
    /// Reads the games, and again when they change, for as long as the component that called it lasts.
    pub fn open(table: Table) -> Self {
        let ledger = Self {
            found: RwSignal::default(),
            merges: RwSignal::default(),
            table,
        };

        Effect::new(move || {
            table.archive_changes.track();
            ledger.merges.set(stored_merges());
            // It is disposed of when the effect runs again, or goes.
            let wanted = StoredValue::new(());
            spawn(async move {
                let found = ledger
                    .read(wanted)
                    .await
                    .unwrap_or_else(|Unavailable| Found {
                        faults: vec![t!(browser_storage_blocked_so).to_owned()],
                        ..Found::default()
                    });
                if !wanted.is_disposed() {
                    ledger.found.set(Found {
                        is_whole: true,
                        ..found
                    });
                }
            });
        });
        ledger
    }

    pub fn records(self) -> Records {
        Records::new(self.found.read().games.clone(), self.merges.get())
    }

    /// The games that have been played, such as six-card and five-card, the latest first.
    pub fn games(self) -> Vec<bool> {
        let found = self.found.read();
        found
            .games
            .iter()
            .map(|game| game.is_usual_game)
            .unique()
            .collect()
    }

    pub fn records_of(self, is_usual_game: bool) -> Records {
        let mut games = self.found.read().games.clone();
        games.retain(|game| game.is_usual_game == is_usual_game);
        Records::new(games, self.merges.get())
    }

    pub fn change_merges(self, change: impl FnOnce(&mut Merges)) {
        let mut merges = stored_merges();
        change(&mut merges);
        profile::change(|profile| profile.set_merged_names(merges.pairs()));
        self.table.archive_changes.notify();
    }

    async fn read(self, wanted: StoredValue<()>) -> Result<Found, Unavailable> {
        let mut found = Found::default();
        let mut rested = clock::now();

        for (key, text) in GAMES.entries().await?.into_iter().rev() {
            if is_of_other_kind(&key, self.table.kind) {
                continue;
            }
            match summary(&key, text) {
                Ok(game) => found.games.push(game),
                Err(error) => found.faults.push(fault(&key, &error)),
            }

            if clock::now().abs_diff(rested) > SLICE {
                if wanted.is_disposed() {
                    break;
                }
                if self.found.read_untracked().games.is_empty() {
                    self.found.set(found.clone());
                }
                pause().await;
                rested = clock::now();
            }
        }
        Ok(found)
    }
}

fn stored_merges() -> Merges {
    let pairs = profile::get().merged_names.into_iter();
    Merges::new(pairs.map(|pair| pair.map(|name| composed(&name))).collect())
}

/// A name is the same however its accents were typed.
pub fn summary_of(key: &str, mut saved: SavedGame) -> Arc<Summary> {
    let typed = saved.game.players().names();
    let names: Vec<String> = typed.iter().map(|name| composed(name)).collect();
    if names != typed {
        saved.game.rename(&names);
    }
    Arc::new(Summary::of(key, &saved))
}

fn summary(key: &str, text: String) -> Reading {
    KNOWN.with_borrow_mut(|known| match known.get(key) {
        Some((known_text, reading)) if *known_text == text => reading.clone(),
        _ => {
            let reading = SavedGame::read(&text).map(|saved| summary_of(key, saved));
            known.insert(key.to_owned(), (text, reading.clone()));
            reading
        }
    })
}

fn fault(key: &str, error: &SaveError) -> String {
    match started_of(key) {
        Some(started) => t!(
            game_when_left_out,
            error,
            when = clock::day_and_time(started)
        ),
        None => t!(game_with_no_date, error),
    }
}
