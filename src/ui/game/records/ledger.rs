//! Reads the saved games of one kind for their records, a little at a time.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use leptos::prelude::*;
use tilepeg::formats::save::{GameKind, SaveError, SavedGame};
use tilepeg::shell::records::{Merges, Records, Summary};

use crate::ui::browser::database::{GAMES, Unavailable};
use crate::ui::browser::task::{pause, spawn};
use crate::ui::browser::{clock, preferences::Preference};
use crate::ui::game::saver::{is_of_other_kind, started_of};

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
}

impl Ledger {
    /// Starts reading, and stops if the component that called it goes.
    pub fn open(kind: GameKind) -> Self {
        let ledger = Self {
            found: RwSignal::default(),
            merges: RwSignal::new(Merges::read(&Preference::MergedNames.get())),
        };
        spawn(async move {
            if ledger.read(kind).await.is_err() {
                let faults =
                    vec!["The browser's storage is blocked, so there are no records.".to_owned()];
                ledger.found.try_set(Found {
                    faults,
                    is_whole: true,
                    ..Found::default()
                });
            }
        });
        ledger
    }

    pub fn records(self) -> Records {
        Records::new(self.found.read().games.clone(), self.merges.get())
    }

    pub fn change_merges(self, change: impl FnOnce(&mut Merges)) {
        let mut merges = self.merges.get();
        change(&mut merges);
        Preference::MergedNames.set(&merges.write());
        self.merges.set(merges);
    }

    async fn read(self, kind: GameKind) -> Result<(), Unavailable> {
        let mut found = Found::default();
        let mut rested = clock::now();

        for (key, text) in GAMES.entries().await?.into_iter().rev() {
            if is_of_other_kind(&key, kind) {
                continue;
            }
            match summary(&key, text) {
                Ok(game) => found.games.push(game),
                Err(error) => found.faults.push(fault(&key, &error)),
            }

            if clock::now().abs_diff(rested) > SLICE {
                match self
                    .found
                    .try_with_untracked(|shown| shown.games.is_empty())
                {
                    None => return Ok(()),
                    Some(true) => self.found.set(found.clone()),
                    Some(false) => {}
                }
                pause().await;
                rested = clock::now();
            }
        }
        self.found.try_set(Found {
            is_whole: true,
            ..found
        });
        Ok(())
    }
}

fn summary(key: &str, text: String) -> Reading {
    KNOWN.with_borrow_mut(|known| match known.get(key) {
        Some((known_text, reading)) if *known_text == text => reading.clone(),
        _ => {
            let reading = SavedGame::read(&text).map(|saved| Arc::new(Summary::of(key, &saved)));
            known.insert(key.to_owned(), (text, reading.clone()));
            reading
        }
    })
}

fn fault(key: &str, error: &SaveError) -> String {
    match started_of(key) {
        Some(started) => format!("The game of {} is left out: {error}.", clock::day(started)),
        None => format!("A game with no date is left out: {error}."),
    }
}
