//! GCG, the game record that Quackle, Woogles and cross-tables share.
//!
//! ```
//! use tilepeg::formats::gcg::{self, Replay};
//!
//! let record = "#player1 ann Ann Example\n\
//!               #player2 bob Bob Example\n\
//!               >ann: AEGJOPT 8G JOG +22 22\n\
//!               >bob: ADEOQXZ 9I OX +15 15\n";
//! let replay = Replay::read(record)?;
//!
//! let game = replay.game();
//! assert_eq!(game.sheet().scoreline(), "Ann Example 22, Bob Example 15");
//! assert_eq!(replay.disagreements(), ["Line 4, OX: Given 15, but the tiles make 14."]);
//!
//! // Turn by turn: the board before each play, and what the play made of it.
//! for play in replay.plays() {
//!     let before = game.board_before(play.entry());
//!     assert_eq!(before.score(play.score().play())?.total(), play.score().total());
//! }
//!
//! assert!(gcg::write(game)?.contains(">Ann_Example: AEGJOPT 8G JOG +22 22"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aside;
mod encoding;
#[doc(hidden)]
pub mod findings;
mod header;
mod line;
#[doc(hidden)]
pub mod losses;
#[doc(hidden)]
pub mod order;
mod racks;
mod read;
mod replay;
mod tiles;
mod whole_racks;
mod write;

pub use encoding::declared_encoding;
pub use losses::losses;
pub use replay::{Replay, ReplayedPlay};
pub use tiles::Tiles;
pub(crate) use tiles::set_named;
pub use write::{MissingTiles, write};

use crate::scrabble::game::Refusal;
use findings::{LineFault, Unusable};

/// The largest record that is read.
pub const MAX_BYTES: usize = 1_000_000;

/// Why a record cannot be used at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GcgError {
    /// It is past [`MAX_BYTES`].
    TooLarge,
    /// It is some other text.
    NoGame,
    /// The line with this number, counted from 1, cannot be read, for this reason.
    Line(usize, String),
    /// It holds more than a game can.
    Refused(#[from] Refusal),
}

/// A line of a record that is not empty.
#[derive(Clone, Copy)]
struct Numbered<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> Numbered<'a> {
    fn lines(record: &'a str) -> Vec<Self> {
        let trimmed =
            crate::text::lines(record).map(|line| line.trim_start_matches('\u{feff}').trim());
        let numbered = (1..)
            .zip(trimmed)
            .map(|(number, text)| Self { number, text });

        numbered.filter(|line| !line.text.is_empty()).collect()
    }

    /// What follows a name such as `#title`, if the line starts with that.
    fn pragma(self, name: &str) -> Option<Self> {
        let (first, text) = split_word(self.text);
        first
            .eq_ignore_ascii_case(name)
            .then_some(Self { text, ..self })
    }

    fn unreadable(self, fault: LineFault) -> Unusable {
        Unusable::Line {
            number: self.number,
            fault,
            hints: Vec::new(),
        }
    }
}

/// The first word, and the rest.
fn split_word(text: &str) -> (&str, &str) {
    match text.split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim()),
        None => (text, ""),
    }
}
