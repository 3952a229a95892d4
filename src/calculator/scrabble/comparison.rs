//! The words that a player has set aside to compare.

use super::{TileRules, WordInput, WordReading};

pub(crate) const MAX_COMPARED: usize = 8;

/// A word that was set aside, with the tiles that it was scored with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Compared {
    pub input: WordInput,
    pub rules: TileRules,
}

impl Compared {
    pub fn reading(&self) -> WordReading {
        self.input.score(&self.rules.set())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ComparisonFull;

/// A few words, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comparison(Vec<Compared>);

impl Comparison {
    pub fn words(&self) -> &[Compared] {
        &self.0
    }

    /// Adds a word, in place of any that has the same tiles on the same premiums.
    pub fn add(&mut self, word: Compared) -> Result<(), ComparisonFull> {
        let score = word.reading().score;
        self.0.retain(|other| other.reading().score != score);
        if self.0.len() == MAX_COMPARED {
            return Err(ComparisonFull);
        }

        let is_ahead = |other: &Compared| other.reading().score.total() >= score.total();
        self.0.insert(self.0.partition_point(is_ahead), word);
        Ok(())
    }

    pub fn remove(&mut self, word: &Compared) {
        self.0.retain(|other| other != word);
    }
}
