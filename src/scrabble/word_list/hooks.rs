//! The letters that make another word of a word.

use crate::scrabble::{Letter, TileSet};

/// The tiles that can go at either end of a word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hooks {
    /// Those that can go in front.
    pub before: Vec<Letter>,
    /// Those that can follow it.
    pub after: Vec<Letter>,
}

impl Hooks {
    /// `is_offered` says whether a longer word is listed, and may be suggested.
    pub fn of(set: &TileSet, word: &str, mut is_offered: impl FnMut(&str) -> bool) -> Self {
        let letters = set.kinds().iter().map(|kind| kind.letter);
        let letters = letters.filter(|&letter| letter != Letter::ANY);

        Self {
            before: letters
                .clone()
                .filter(|letter| is_offered(&format!("{letter}{word}")))
                .collect(),
            after: letters
                .filter(|letter| is_offered(&format!("{word}{letter}")))
                .collect(),
        }
    }
}
