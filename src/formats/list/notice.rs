//! What there is to say about a list as a whole.

use crate::text::{counted, join};

/// The most titles or columns that one notice names.
const MAX_NAMED: usize = 5;

/// How a list was understood, or what was wrong with it. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Notice {
    /// There was nothing to read.
    #[error("That list has no words. Put one word on each line, and save it as text or CSV.")]
    Empty,
    /// The text holds U+FFFD, which a decoder puts for bytes that it cannot read.
    #[error(
        "That file is not UTF-8, so its accented letters cannot be read (first on line {line}). \
         Save it again as UTF-8: in Excel, choose “CSV UTF-8”."
    )]
    #[non_exhaustive]
    NotUtf8 {
        /// The first line with such a byte.
        line: usize,
    },
    /// A line was taken for a header, and may have been words. [`Header`](super::Header) settles it.
    #[error("Read line {line} as a header, with the words under “{column}”.{}", others_named(.others))]
    #[non_exhaustive]
    Header {
        /// The header's line.
        line: usize,
        /// The name of the column of words.
        column: String,
        /// The names of the columns that mean nothing to a score.
        others: Vec<String>,
    },
    /// A line was taken for words, and may have been a header. [`Header`](super::Header) settles it.
    #[error("Read line {line} as words, though it could be a header over {}.", named(.names))]
    #[non_exhaustive]
    NoHeader {
        /// The line.
        line: usize,
        /// The names that its columns would have.
        names: Vec<String>,
    },
    /// Lines above the header were skipped.
    #[error("Skipped above the header on line {line}: {}.", named(.titles))]
    #[non_exhaustive]
    Titles {
        /// The header's line.
        line: usize,
        /// The start of each line that was skipped.
        titles: Vec<String>,
    },
    /// A table has more columns than can be kept.
    #[error(
        "Only {limit} other columns are kept, so “{first_dropped}” and those after it are not."
    )]
    #[non_exhaustive]
    TooManyColumns {
        /// How many are kept.
        limit: usize,
        /// The name of the first that is not.
        first_dropped: String,
    },
    /// Numbers, bullets, comments or a spelling dictionary's flags were left out.
    #[error("Left out what is not a word: {}.", join(.examples, "; "))]
    #[non_exhaustive]
    LeftOut {
        /// Each kind of thing that was left out, with its first example.
        examples: Vec<String>,
    },
    /// Every word was taken from lines that may be definitions or prose. [`Take`](super::Take) settles it.
    #[error(
        "Took every word of {} with several, which may be definitions or prose (first on line {line}).",
        counted(*.lines, "line")
    )]
    #[non_exhaustive]
    TookEvery {
        /// How many such lines there are.
        lines: usize,
        /// The first of them.
        line: usize,
    },
    /// Only the first word was taken from lines that have more. [`Take`](super::Take) settles it.
    #[error(
        "Took only the first word of {} with several (first on line {line}).",
        counted(*.lines, "line")
    )]
    #[non_exhaustive]
    TookFirst {
        /// How many such lines there are.
        lines: usize,
        /// The first of them.
        line: usize,
    },
    /// Entries that the tiles cannot spell were left out of a word list.
    #[error(
        "Skipped {} that these tiles cannot spell, such as “{example}” on line {line}.",
        counted(*.words, "word")
    )]
    #[non_exhaustive]
    Unspellable {
        /// How many there are.
        words: usize,
        /// The start of the first.
        example: String,
        /// Its line.
        line: usize,
    },
    /// Entries such as `he'd`, `etc.` and `est-ce` were left out of a word list.
    #[error(
        "Left out {} with an apostrophe, a hyphen or a full stop, such as “{example}” on line {line}.",
        counted(*.words, "word")
    )]
    #[non_exhaustive]
    Punctuated {
        /// How many there are.
        words: usize,
        /// The start of the first.
        example: String,
        /// Its line.
        line: usize,
    },
    /// Entries such as `Paris` were left out of a word list. [`Options`](super::Options) can keep them.
    #[error(
        "Left out {} with capitals, as names and abbreviations, such as “{example}” on line {line}.",
        counted(*.words, "word")
    )]
    #[non_exhaustive]
    Capitalised {
        /// How many there are.
        words: usize,
        /// The start of the first.
        example: String,
        /// Its line.
        line: usize,
    },
    /// A word list is a spelling dictionary, which holds each word in one form only.
    #[error(
        "That is a spelling dictionary of stems, so plurals and other forms are missing from it. \
         Load a list that spells out every form: Hunspell’s unmunch makes one."
    )]
    Stems,
}

fn others_named(others: &[String]) -> String {
    if others.is_empty() {
        return String::new();
    }
    format!(" No words were taken from {}.", named(others))
}

pub(super) fn named(texts: &[String]) -> String {
    if texts.is_empty() {
        return "none".to_owned();
    }
    let first_few = join(texts.iter().take(MAX_NAMED), "”, “");
    if texts.len() > MAX_NAMED {
        format!("“{first_few}” and more")
    } else {
        format!("“{first_few}”")
    }
}
