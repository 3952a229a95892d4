//! Which columns of a table hold its words.

use std::convert::Infallible;
use std::str::FromStr;

/// The names of the column of words, the likelier first.
pub(super) const WORD_COLUMNS: [&str; 2] = ["word", "words"];

/// A column, as the owner of a table names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Named(String),
    /// Counted from 1.
    Numbered(usize),
}

/// The columns that a list has, or may have.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub names: Vec<String>,
    /// The places among them of the words. With none, only the owner can say.
    pub word_columns: Vec<usize>,
    /// Whether there is anything to choose: more than `word` and premiums.
    pub needs_owner: bool,
}

impl Heading {
    pub fn is_open(&self) -> bool {
        self.word_columns.is_empty()
    }
}

impl Column {
    pub(super) fn place_among(&self, names: &[String]) -> Option<usize> {
        match self {
            Self::Named(wanted) => names.iter().position(|name| is_named(name, wanted)),
            Self::Numbered(number) => number.checked_sub(1).filter(|&place| place < names.len()),
        }
    }
}

impl FromStr for Column {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let text = text.trim();
        Ok((text.parse()).map_or_else(|_| Self::Named(text.to_owned()), Self::Numbered))
    }
}

pub(super) fn is_named(name: &str, wanted: &str) -> bool {
    let plain = |text: &str| text.trim_end_matches(':').to_lowercase();
    plain(name) == plain(wanted)
}

/// The name of the column at `place`, which may have none of its own.
pub fn column_name(name: &str, place: usize) -> String {
    match name {
        "" => format!("column {}", place + 1),
        name => name.to_owned(),
    }
}

pub(super) fn is_word_column(name: &str) -> bool {
    WORD_COLUMNS.iter().any(|wanted| is_named(name, wanted))
}
