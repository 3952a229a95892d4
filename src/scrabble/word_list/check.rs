//! The words of one play, and the one verdict that they get.

use super::SortedWords;
use crate::scrabble::{MAX_TILES, TileSet};
use crate::text::{excerpt, parts_words};

/// The most words that get one verdict.
pub(crate) const MAX_CHECKED: usize = 20;
/// The most characters on one tile: Catalan L·L.
const LONGEST_LETTER: usize = 3;

/// Why words cannot be checked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// There are none.
    NoWords,
    /// There are more than 20.
    TooMany,
    /// This one has digits or symbols, or more than 64 tiles.
    NotAWord(String),
}

/// Whether some words are all in a list. As at a tournament, it does not say which of several failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    words: Vec<String>,
    all_listed: bool,
}

impl Verdict {
    /// The words that were checked, as their tiles spell them.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(String::as_str)
    }

    /// Whether every one of them is in the list.
    pub fn all_listed(&self) -> bool {
        self.all_listed
    }
}

/// Words that are waiting for their verdict.
pub struct Check<'a> {
    set: &'a TileSet,
    /// As their tiles spell them, with `?` for a blank.
    words: Vec<String>,
}

impl<'a> Check<'a> {
    /// Reads the words as they were typed.
    pub fn new(set: &'a TileSet, text: &str) -> Result<Self, CheckError> {
        // Some keyboards leave a space after Catalan Ŀ, which ends no word.
        let text = text.replace("Ŀ ", "Ŀ").replace("ŀ ", "ŀ");

        let mut words = Vec::new();
        let mut is_spaced_out = true;
        for typed in text.split(|c| parts_words(c) || matches!(c, '/' | '+' | '&')) {
            let spelling = set
                .spell(typed, MAX_TILES)
                .filter(|spelling| spelling.strays.is_empty())
                .ok_or_else(|| CheckError::NotAWord(excerpt(typed)))?;
            if spelling.tiles.is_empty() {
                continue;
            }
            if words.len() == MAX_CHECKED {
                return Err(CheckError::TooMany);
            }
            is_spaced_out = is_spaced_out && spelling.tiles.len() == 1;
            words.push(
                spelling
                    .tiles
                    .iter()
                    .map(|tile| tile.letter())
                    .collect::<String>(),
            );
        }

        if words.is_empty() {
            return Err(CheckError::NoWords);
        }
        // One tile is never a word on the board, so `q u i z` can only be QUIZ.
        if is_spaced_out {
            words = vec![words.concat()];
        }
        Ok(Self { set, words })
    }

    /// The lengths, in characters, of the listed words that could match.
    pub fn lengths(&self) -> Vec<usize> {
        let spare_for_blank = if self.set.has_long_letters() {
            LONGEST_LETTER - 1
        } else {
            0
        };
        let could_match = |length: usize, word: &str| {
            let shortest = word.chars().count();
            let longest = shortest + spare_for_blank * word.matches('?').count();
            (shortest..=longest).contains(&length)
        };
        (1..=MAX_TILES)
            .filter(|&length| self.words.iter().any(|word| could_match(length, word)))
            .collect()
    }

    /// The verdict of a list, given at least its parts for [`Self::lengths`].
    pub fn among(&self, parts: &[&SortedWords]) -> Verdict {
        let is_listed = |word: &String| parts.iter().any(|part| part.has_match(self.set, word));
        Verdict {
            words: self.words.clone(),
            all_listed: self.words.iter().all(is_listed),
        }
    }
}

/// The word that the list lacks, if a verdict shows which: it was checked alone, has no blank, and
/// is long enough to play.
pub fn missing_word(verdict: &Verdict) -> Option<&str> {
    match verdict.words.as_slice() {
        [word] if !verdict.all_listed && !word.contains('?') && word.chars().count() > 1 => {
            Some(word)
        }
        _ => None,
    }
}

/// Whether `word` is `pattern` with one tile in place of each `?`.
pub(super) fn matches(set: &TileSet, pattern: &str, word: &str) -> bool {
    let Some((before_blank, after_blank)) = pattern.split_once('?') else {
        return pattern == word;
    };
    let Some(rest) = word.strip_prefix(before_blank) else {
        return false;
    };
    let Some(letter) = set.longest_letter(rest) else {
        return false;
    };
    matches(set, after_blank, &rest[letter.as_str().len()..])
}
