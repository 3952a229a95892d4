//! Reads a [`WordList`] from the text of a file.
//!
//! The first word of each line counts, and a table gives its `word` column. Numbers, bullets, comments
//! and definitions are left out. So are entries that may not be played: `he'd`, `etc.` and, among
//! words in small letters, `Paris`.
//!
//! ```
//! use tilepeg::formats::word_list::{self, Options, Take};
//! use tilepeg::scrabble::TileSet;
//!
//! let set = TileSet::english();
//! let text = "QI a life force\nZO a kind of yak";
//!
//! let (list, notices) = word_list::read(text, &set, Options::default())?;
//! assert!(list.contains("zo") && !list.contains("yak"));
//! assert_eq!(
//!     notices[0].to_string(),
//!     "Took only the first word of 2 lines with several (first on line 1)."
//! );
//!
//! let (list, notices) = word_list::read(text, &set, Options::default().take(Take::Every))?;
//! assert!(list.contains("yak") && notices.is_empty());
//! # Ok::<(), word_list::ReadError>(())
//! ```

pub(crate) mod packed;
pub(crate) mod reader;

pub use super::list::{Header, Notice, Options, Take};

use super::list::ListError;
use crate::scrabble::{TileSet, WordList};
use reader::{MAX_BYTES, Reader};

/// Why a text gave no word list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is longer than 100 MB.
    #[error("{}", crate::text::too_large(MAX_BYTES))]
    TooLarge,
    /// It holds a NUL, as a workbook or a picture does.
    #[error("{}", ListError::NotText)]
    NotText,
    /// It has nothing but spaces, comments or a header.
    #[error("{}", Notice::Empty)]
    Empty,
    /// Every word of it was spoiled by being decoded as UTF-8.
    #[error("{}", Notice::NotUtf8 { line: *.line })]
    #[non_exhaustive]
    NotUtf8 {
        /// The first line with a byte that could not be decoded.
        line: usize,
    },
    /// The tiles spell none of its words.
    #[error(
        "That list has no words that these tiles can spell: it starts with “{example}”. \
         Choose the tile set of its language."
    )]
    #[non_exhaustive]
    Unspellable {
        /// The start of its first word.
        example: String,
    },
}

/// The words of `text` as `set` spells them, and notices of all that was left out or in doubt.
///
/// Decode a file with [`String::from_utf8_lossy`], and one that is not UTF-8 gets a notice too.
pub fn read(
    text: &str,
    set: &TileSet,
    options: Options,
) -> Result<(WordList, Vec<Notice>), ReadError> {
    let (words, notices) = Reader::new(text, set, options)?.finish()?;
    Ok((WordList::from_lengths(&words), notices))
}
