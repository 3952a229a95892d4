//! Words in order, so that a search reads only a few of them.

use super::check::matches;
use crate::scrabble::TileSet;

/// Words in a set's capitals, sorted, and each once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SortedWords(Vec<Box<str>>);

impl SortedWords {
    /// From a stored part of a list, which has a word on each line, in any order.
    pub fn from_lines(text: &str) -> Self {
        Self::new(text.lines().map(Box::from).collect())
    }

    /// In order.
    pub fn words(&self) -> &[Box<str>] {
        &self.0
    }

    /// Whether it holds this very word.
    pub fn contains(&self, word: &str) -> bool {
        self.0.binary_search_by(|each| (**each).cmp(word)).is_ok()
    }

    pub(super) fn new(mut words: Vec<Box<str>>) -> Self {
        words.sort();
        words.dedup();
        Self(words)
    }

    /// Whether it holds `pattern`, with any one tile for each `?`.
    pub(super) fn has_match(&self, set: &TileSet, pattern: &str) -> bool {
        let Some((start, _)) = pattern.split_once('?') else {
            return self.contains(pattern);
        };

        let first = self.0.partition_point(|word| **word < *start);
        self.0[first..]
            .iter()
            .take_while(|word| word.starts_with(start))
            .any(|word| matches(set, pattern, word))
    }
}
