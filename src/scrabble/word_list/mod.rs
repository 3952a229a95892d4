//! A list of allowed words, and checks against it.

mod by_length;
mod check;
mod hooks;
mod sorted;

use std::fmt;

pub(crate) use by_length::Unplayable;
pub use by_length::{ByLength, MAX_LENGTH};
pub(crate) use check::MAX_CHECKED;
pub use check::{Check, CheckError, Verdict, missing_word};
pub use hooks::Hooks;
pub use sorted::SortedWords;

use super::TileSet;

/// The words that a table allows, as one tile set spells them.
///
/// [`formats::word_list`](crate::formats::word_list) reads one from a file's text.
///
/// ```
/// use tilepeg::formats::word_list::{self, Options};
/// use tilepeg::scrabble::TileSet;
///
/// let (list, _) = word_list::read("cat\nquiz\nzo", &TileSet::english(), Options::default())?;
/// assert_eq!(list.len(), 3);
/// assert!(list.contains("Quiz"));
///
/// // The words of one play, with a blank in the first.
/// assert!(list.check("qu?z zo")?.all_listed());
/// assert!(!list.check("qu?z za")?.all_listed());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct WordList {
    set: TileSet,
    words: SortedWords,
}

impl WordList {
    /// How many different words it has.
    pub fn len(&self) -> usize {
        self.words.words().len()
    }

    /// Whether it has no words.
    pub fn is_empty(&self) -> bool {
        self.words.words().is_empty()
    }

    /// Whether it holds this one word, in any case. A `?` is a blank, and stands for any one tile.
    pub fn contains(&self, word: &str) -> bool {
        self.check(word)
            .is_ok_and(|verdict| verdict.all_listed() && verdict.words().count() == 1)
    }

    /// One verdict on up to 20 words, between spaces or commas. A `?` is a blank.
    pub fn check(&self, words: &str) -> Result<Verdict, CheckError> {
        let check = Check::new(&self.set, words)?;
        Ok(check.among(&[&self.words]))
    }

    pub(super) fn set(&self) -> &TileSet {
        &self.set
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.words.words().iter().map(AsRef::as_ref)
    }

    pub(crate) fn from_lengths(by_length: &ByLength) -> Self {
        Self {
            set: by_length.set().clone(),
            words: SortedWords::new(by_length.words().map(Box::from).collect()),
        }
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordList")
            .field("set", &self.set.id())
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}
