//! Why a game does not take an entry.

use super::MAX_POINTS;
use crate::cribbage::PeggingError;
use crate::table::{LogError, MAX_NOTES, Seat};

/// Why an edit cannot be made. It displays as a sentence for the players.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The log is full, or has no such entry.
    #[error(transparent)]
    Log(#[from] LogError),
    /// Nobody sits in this seat.
    #[error("This game has no player {}.", .0.index() + 1)]
    EmptySeat(Seat),
    /// These points are more than [`MAX_POINTS`].
    #[error("One entry holds at most {MAX_POINTS} points, not {0}.")]
    TooManyPoints(u32),
    /// A hand was shown without all its cards.
    #[error("A hand is counted from all its cards and the starter.")]
    UnfinishedHand,
    /// A peg is already out.
    #[error("The game is over.")]
    GameOver,
    /// The card would pass 31, or the deck cannot hold it.
    #[error(transparent)]
    Pegging(#[from] PeggingError),
    /// The deal's last card is down.
    #[error("The pegging of this deal is over.")]
    AllLaid,
    /// The player of this name has laid all their cards.
    #[error("{0} has no cards left.")]
    NoCardsLeft(String),
    /// The player of this name has said go since the count began.
    #[error("{0} has said go, and waits for the count to start again.")]
    SaidGo(String),
    /// Go was said at a count of 0.
    #[error("There is no go at a count of 0.")]
    NothingLaid,
    /// The deal has had his heels.
    #[error("His heels has been pegged in this deal. If another has begun, say who deals.")]
    HeelsTwice,
    /// The notes would come to more than [`MAX_NOTES`].
    #[error("A game's notes hold at most {MAX_NOTES} characters.")]
    NotesTooLong,
}
