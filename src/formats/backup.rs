//! The backup file: each saved game on a line of its own, exactly as it is stored.
//!
//! ```
//! use tilepeg::formats::backup::Restore;
//!
//! let game = "format=1&game=cribbage&started=1&player=Ann&player=Bob&target=121&dealer=0&end=game";
//! let restore = Restore::plan(&format!("{game}\n{game}\n"), &[]);
//! assert_eq!(restore.summary(), "Restored 1 game. Skipped 1 already here.");
//! ```

use std::collections::HashSet;

use super::save::{self, SavedGame};
use crate::text::{self, counted, join};

/// The largest backup that is restored: room for thousands of games.
pub const MAX_BYTES: usize = 50_000_000;
/// The most faults that are named.
const MAX_FAULTS: usize = 5;

/// The backup of some stored games. Those that this version cannot read go in too, untouched.
pub fn write(stored: &[String]) -> String {
    join(stored, "\n") + "\n"
}

/// What restoring a backup would do.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Restore {
    /// The games that are not stored yet. One that differs at all from a stored game is among them.
    pub new: Vec<SavedGame>,
    /// How many are stored already.
    pub identical: usize,
    /// How many cannot be read.
    pub unreadable: usize,
    /// Why the first few of those cannot.
    pub faults: Vec<String>,
    /// How many of the new games began at the same moment as one that is stored.
    versions: usize,
    /// Whether the file is GCG, which is easily taken for a backup.
    is_game_record: bool,
}

impl Restore {
    /// Compares a backup with the games that are `stored`, in whatever format each was saved.
    pub fn plan(backup: &str, stored: &[String]) -> Self {
        let readable = stored.iter().filter_map(|text| SavedGame::read(text).ok());
        let (starts, mut known): (HashSet<u64>, HashSet<String>) =
            readable.map(|game| (game.started, game.write())).unzip();
        let mut plan = Self::default();

        for (number, line) in (1..).zip(text::lines(backup)) {
            for record in save::split_line(line) {
                match SavedGame::read(record) {
                    Ok(game) if known.insert(game.write()) => plan.new.push(game),
                    Ok(_) => plan.identical += 1,
                    Err(error) => plan.refuse(number, &error),
                }
            }
        }

        let is_version = |game: &&SavedGame| starts.contains(&game.started);
        plan.versions = plan.new.iter().filter(is_version).count();
        if plan.has_no_game() && backup.contains("#player1") {
            plan.is_game_record = true;
            plan.faults.clear();
        }
        plan
    }

    /// What to tell the player once the new games are stored.
    pub fn summary(&self) -> String {
        if self.is_game_record {
            return "That is a game record, not a backup. Use “Open a game record”, in Scrabble."
                .to_owned();
        }
        if self.has_no_game() {
            return "That file holds no game that can be opened. A backup comes from “Back up”."
                .to_owned();
        }

        let mut summary = format!("Restored {}.", counted(self.new.len(), "game"));
        if self.identical > 0 {
            summary += &format!(" Skipped {} already here.", self.identical);
        }
        if self.unreadable > 0 {
            summary += &format!(" Skipped {} that could not be read.", self.unreadable);
        }
        if self.versions > 0 {
            let games = counted(self.versions, "game");
            summary += &format!(" There are now two versions of {games}: delete any wrong one.");
        }
        summary
    }

    fn has_no_game(&self) -> bool {
        self.new.is_empty() && self.identical == 0
    }

    fn refuse(&mut self, line: usize, error: &save::SaveError) {
        self.unreadable += 1;
        if self.faults.len() < MAX_FAULTS {
            self.faults
                .push(format!("Line {line} was not restored: {error}."));
        }
    }
}
