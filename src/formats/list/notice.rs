//! What there is to say about a list as a whole.

use super::Stray;

/// How a list was understood, or what was wrong with it. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Notice {
    /// There was nothing to read.
    Empty,
    /// The text holds U+FFFD, which a decoder puts for bytes that it cannot read.
    #[non_exhaustive]
    NotUtf8 {
        /// The first line with such a byte.
        line: usize,
    },
    /// A line was taken for a header, and may have been words. [`Header`](super::Header) settles it.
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
    #[non_exhaustive]
    NoHeader {
        /// The line.
        line: usize,
        /// The names that its columns would have.
        names: Vec<String>,
    },
    /// Lines above the header were skipped.
    #[non_exhaustive]
    Titles {
        /// The header's line.
        line: usize,
        /// The start of each line that was skipped.
        titles: Vec<String>,
    },
    /// A table has more columns than can be kept.
    #[non_exhaustive]
    TooManyColumns {
        /// How many are kept.
        limit: usize,
        /// The name of the first that is not.
        first_dropped: String,
    },
    /// Numbers, bullets, comments or a spelling dictionary's flags were left out.
    #[non_exhaustive]
    LeftOut {
        /// Each kind of thing that was left out, with its first example.
        examples: Vec<String>,
        #[doc(hidden)]
        strays: Vec<Stray>,
    },
    /// Every word was taken from lines that may be definitions or prose. [`Take`](super::Take) settles it.
    #[non_exhaustive]
    TookEvery {
        /// How many such lines there are.
        lines: usize,
        /// The first of them.
        line: usize,
    },
    /// Only the first word was taken from lines that have more. [`Take`](super::Take) settles it.
    #[non_exhaustive]
    TookFirst {
        /// How many such lines there are.
        lines: usize,
        /// The first of them.
        line: usize,
    },
    /// Entries that the tiles cannot spell were left out of a word list.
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
    Stems,
}
