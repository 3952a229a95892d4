//! Why a game does not take an entry.

use crate::cribbage::PeggingError;
use crate::table::{LogError, Seat};

/// Why an edit cannot be made. It displays as a sentence for the players.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The log is full, or has no such entry.
    Log(#[from] LogError),
    /// Nobody sits in this seat.
    EmptySeat(Seat),
    /// These points are more than [`MAX_POINTS`](super::MAX_POINTS).
    TooManyPoints(u32),
    /// A hand was shown without all its cards.
    UnfinishedHand,
    /// A peg is already out.
    GameOver,
    /// The card would pass 31, or the deck cannot hold it.
    Pegging(#[from] PeggingError),
    /// The deal's last card is down.
    AllLaid,
    /// The player of this name has laid all their cards.
    NoCardsLeft(String),
    /// The player of this name has said go since the count began.
    SaidGo(String),
    /// Go was said at a count of 0.
    NothingLaid,
    /// The deal has had his heels.
    HeelsTwice,
    /// The notes would come to more than [`MAX_NOTES`](crate::table::MAX_NOTES).
    NotesTooLong,
}
