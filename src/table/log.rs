//! The limit of a game's log, and why an edit to it can be refused.

/// The most entries in a game, besides those that end it or pass the deal after a crib.
pub const MAX_ENTRIES: usize = 2000;

/// Why a log cannot take an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LogError {
    /// It would have more than [`MAX_ENTRIES`].
    Full,
    /// It has no entry at this index.
    NoEntry(usize),
}
