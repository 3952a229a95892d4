//! What restoring a backup would do.

use std::collections::HashMap;

use super::words::Words;
use crate::formats::profile::Profile;
use crate::formats::save::{self, GameId, Kinship, SaveError, SavedGame};
use crate::text;

/// The most faults that are named.
const MAX_FAULTS: usize = 5;

/// What restoring a backup would do.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Restore {
    /// The games to store: those that are not stored yet, later copies of those that are, and
    /// copies that have diverged.
    pub new: Vec<SavedGame>,
    /// For each of those, the index of the stored game that it takes the place of, if any.
    pub replaced: Vec<Option<usize>>,
    /// How many are stored already.
    pub identical: usize,
    /// How many are stored in a later copy.
    pub outdated: usize,
    /// How many cannot be read.
    pub unreadable: usize,
    /// Why the first few of those cannot.
    pub faults: Vec<String>,
    #[doc(hidden)]
    pub unread: Vec<Unread>,
    #[doc(hidden)]
    pub profiles: Vec<Profile>,
    #[doc(hidden)]
    pub words: Vec<Words>,
    /// How many of the new games have diverged from another copy.
    pub(crate) versions: usize,
    /// Whether the file is GCG, which is easily taken for a backup.
    pub(crate) is_game_record: bool,
}

/// A line that was not restored.
#[derive(Debug)]
pub struct Unread {
    pub(crate) line: usize,
    pub(crate) error: SaveError,
}

/// A copy of a game that will be there once the backup is restored.
struct Known {
    game: SavedGame,
    place: Place,
}

/// An index of the stored games, or of the new ones.
#[derive(Clone, Copy)]
enum Place {
    Stored(usize),
    New(usize),
}

impl Restore {
    /// Compares a backup with the games that are `stored`, in whatever format each was saved.
    pub fn plan(backup: &str, stored: &[String]) -> Self {
        let mut plan = Self::without_faults(backup, stored);
        plan.faults = plan.unread.iter().map(Unread::to_string).collect();
        plan
    }

    /// The same, for a caller that puts the `unread` lines into words of its own.
    #[doc(hidden)]
    pub fn without_faults(backup: &str, stored: &[String]) -> Self {
        let mut known: HashMap<GameId, Vec<Known>> = HashMap::new();
        for (index, text) in stored.iter().enumerate() {
            if let Ok(game) = SavedGame::read(text) {
                let place = Place::Stored(index);
                known
                    .entry(game.id())
                    .or_default()
                    .push(Known { game, place });
            }
        }

        let mut plan = Self::default();
        for (number, line) in (1..).zip(text::lines(backup)) {
            for record in save::split_line(line) {
                match SavedGame::read(record) {
                    Ok(game) => plan.take_game(known.entry(game.id()).or_default(), game),
                    Err(error) => plan.take_other(record, number, &error),
                }
            }
        }

        if plan.has_nothing() && backup.contains("#player1") {
            plan.is_game_record = true;
            plan.unread.clear();
        }
        plan
    }

    fn take_game(&mut self, copies: &mut Vec<Known>, game: SavedGame) {
        let kinships: Vec<_> = copies.iter().map(|copy| game.kinship(&copy.game)).collect();
        let first = |wanted| kinships.iter().position(|&each| each == Some(wanted));

        if first(Kinship::Same).is_some() {
            self.identical += 1;
        } else if first(Kinship::Earlier).is_some() {
            self.outdated += 1;
        } else {
            // An earlier format does not say whether a shorter stored copy came first, or was cut back.
            let is_sure = |&index: &usize| {
                game.changed().is_some() || matches!(copies[index].place, Place::New(_))
            };
            let superseded = first(Kinship::Later).filter(is_sure);
            let superseded = superseded.map(|index| copies.remove(index).place);
            self.versions += usize::from(superseded.is_none() && !copies.is_empty());
            let place = Place::New(self.add(game.clone(), superseded));
            copies.push(Known { game, place });
        }
    }

    /// Gives its index among the new games.
    fn add(&mut self, game: SavedGame, superseded: Option<Place>) -> usize {
        match superseded {
            Some(Place::New(index)) => {
                self.new[index] = game;
                return index;
            }
            Some(Place::Stored(index)) => self.replaced.push(Some(index)),
            None => self.replaced.push(None),
        }
        self.new.push(game);
        self.new.len() - 1
    }

    fn take_other(&mut self, record: &str, line: usize, not_a_game: &SaveError) {
        if let Some(profile) = Profile::read(record) {
            self.profiles.push(profile);
        } else if let Some(words) = Words::read(record) {
            self.words.push(words);
        } else {
            self.unreadable += 1;
            if self.unread.len() < MAX_FAULTS {
                self.unread.push(Unread {
                    line,
                    error: not_a_game.clone(),
                });
            }
        }
    }

    pub(crate) fn has_nothing(&self) -> bool {
        let games = self.new.len() + self.identical + self.outdated;
        games == 0 && self.profiles.is_empty() && self.words.is_empty()
    }
}
