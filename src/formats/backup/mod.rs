//! The backup file: each saved game on a line of its own, exactly as it is stored. The page adds
//! lines for the player's settings and words.
//!
//! ```
//! use tilepeg::formats::backup::Restore;
//!
//! let game = "format=1&game=cribbage&started=1&player=Ann&player=Bob&target=121&dealer=0&end=game";
//! let restore = Restore::plan(&format!("{game}\n{game}\n"), &[]);
//! assert_eq!(restore.summary(), "Restored 1 game. Skipped 1 already here.");
//! ```

mod restore;
#[doc(hidden)]
pub mod whole;
#[doc(hidden)]
pub mod words;

pub use restore::Restore;
pub(crate) use restore::Unread;

use crate::text::join;

/// The largest backup that is restored: room for thousands of games.
pub const MAX_BYTES: usize = 50_000_000;

/// The backup of some stored games. Those that this version cannot read go in too, untouched.
pub fn write(stored: &[String]) -> String {
    join(stored, "\n") + "\n"
}
