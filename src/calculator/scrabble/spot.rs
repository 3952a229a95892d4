//! Where in a Scrabble game's log an entry goes.

use crate::scrabble::game::{Action, Doubt, Entry, Game, Refusal, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    End,
    Before(usize),
    InsteadOf(usize),
}

impl Spot {
    /// Where the game stands just before this spot.
    pub fn state(self, game: &Game) -> State {
        match self {
            Self::End => game.state().clone(),
            Self::Before(index) | Self::InsteadOf(index) => game.state_before(index),
        }
    }

    pub fn put(self, game: &mut Game, entry: &Entry) -> Result<(), Refusal> {
        match self {
            Self::End => game.add(entry.clone()),
            Self::Before(index) => game.insert(index, entry.clone()),
            Self::InsteadOf(index) => {
                let old = game.log().get(index).unwrap_or(entry);
                game.replace(index, correction(entry, old))
            }
        }
    }

    /// What could not be right about `entry` here.
    pub fn doubts(self, game: &Game, entry: &Entry) -> Vec<Doubt> {
        let Some(after) = self.tried(game, entry) else {
            return Vec::new();
        };
        let outcome = after.outcomes().get(self.index(game));
        outcome.map_or(Vec::new(), |outcome| outcome.doubts().to_vec())
    }

    pub(crate) fn index(self, game: &Game) -> usize {
        match self {
            Self::End => game.log().len(),
            Self::Before(index) | Self::InsteadOf(index) => index,
        }
    }

    pub(crate) fn tried(self, game: &Game, entry: &Entry) -> Option<Game> {
        let mut after = game.clone();
        self.put(&mut after, entry).ok()?;
        Some(after)
    }
}

/// Words that were worked out afresh are the whole play, and gain none of the old one's.
fn correction(entry: &Entry, old: &Entry) -> Entry {
    let mut corrected = entry.clone().correcting(old);
    if matches!(entry.action(), Action::Unplaced(play) if !play.words().is_empty()) {
        corrected.action = entry.action().clone();
    }
    corrected
}
