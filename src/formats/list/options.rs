//! The things about a list that only its owner can be sure of.

use serde::{Deserialize, Serialize};

use super::Column;

/// Which words of a line count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Take {
    /// All of them: the line is a run of words.
    Every,
    /// The first: the rest is its definition.
    First,
}

/// Whether a list starts with the names of its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Header {
    /// It does. If no line near the top names a `word` column, or one such as
    /// `Spelling word`, the first line is the header.
    Present,
    /// It does not, even if WORD is among its first words.
    Absent,
}

/// How to read a list. What is left unsaid is judged from the text, with a notice where there is doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(super) take: Option<Take>,
    pub(super) header: Option<Header>,
    pub(crate) keeps_capitals: bool,
}

impl Options {
    /// Says which words of a line count.
    #[must_use]
    pub fn take(mut self, take: Take) -> Self {
        self.take = Some(take);
        self
    }

    /// Says whether there is a header.
    #[must_use]
    pub fn header(mut self, header: Header) -> Self {
        self.header = Some(header);
        self
    }

    /// Keeps the capitalised entries of a word list, which are otherwise taken for names. German
    /// needs this for its nouns.
    #[must_use]
    pub fn keep_capitals(mut self) -> Self {
        self.keeps_capitals = true;
        self
    }
}

/// The same choices, as the page's controls hold them. `None` is Auto.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Switches {
    pub take: Option<Take>,
    pub header: Option<Header>,
    pub keeps_capitals: bool,
    /// The places of the columns that hold words, if the owner has said.
    pub word_columns: Vec<usize>,
}

impl Switches {
    pub fn options(&self) -> Options {
        Options {
            take: self.take,
            header: self.header,
            keeps_capitals: self.keeps_capitals,
        }
    }

    pub fn columns(&self) -> Vec<Column> {
        let numbered = |place: &usize| Column::Numbered(place.saturating_add(1));
        self.word_columns.iter().map(numbered).collect()
    }
}
