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

#[doc(hidden)]
pub mod packed;
#[doc(hidden)]
pub mod reader;

pub use super::list::{Header, Notice, Options, Take};

use crate::scrabble::{TileSet, WordList};
use reader::Reader;

/// Why a text gave no word list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is longer than 100 MB.
    TooLarge,
    /// It holds a NUL, as a workbook or a picture does.
    NotText,
    /// It has nothing but spaces, comments or a header.
    Empty,
    /// Every word of it was spoiled by being decoded as UTF-8.
    #[non_exhaustive]
    NotUtf8 {
        /// The first line with a byte that could not be decoded.
        line: usize,
    },
    /// The tiles spell none of its words.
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
    let (words, mut notices) = Reader::new(text, set, options)?.finish()?;
    for notice in &mut notices {
        if let Notice::LeftOut { examples, strays } = notice {
            *examples = strays.iter().map(ToString::to_string).collect();
        }
    }
    Ok((WordList::from_lengths(&words), notices))
}
