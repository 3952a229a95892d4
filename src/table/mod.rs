//! What the two games share: the players and their seats, the log of a game, and its score sheet.

#[doc(hidden)]
pub mod history;
mod log;
mod note;
mod players;
mod seat;
mod sheet;
mod worded;

pub use log::{LogError, MAX_ENTRIES};
pub use note::MAX_NOTES;
pub(crate) use note::tidy_note;
pub use players::{MAX_NAME, MAX_PLAYERS, Players};
pub use seat::{BySeat, Seat};
pub(crate) use sheet::Row;
pub use sheet::{Line, Sheet};
pub(crate) use worded::Worded;

/// The most that a stored figure may be. It keeps every sum far from overflow.
pub(crate) const MAX_FIGURE: u32 = 500_000;
