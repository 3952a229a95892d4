//! Cribbage: what a hand scores, what a card pegs, and what to throw.
//!
//! Start from a [`Hand`], a [`Pegging`] or a [`Deal`].

mod call;
mod card;
mod count;
mod crib_odds;
mod discard;
#[doc(hidden)]
pub mod game;
mod hand;
#[doc(hidden)]
pub mod notation;
mod pegging;
mod show;
#[doc(hidden)]
pub mod tally;

#[doc(hidden)]
pub use call::Call;
pub use card::{Card, CardError, Rank, Suit};
#[doc(hidden)]
pub use crib_odds::ThrowWeights;
pub use discard::{Crib, Deal, Opponent, Throw};
pub use hand::Hand;
pub use pegging::{Peg, Pegging, PeggingError};
pub use show::{Combination, CombinationKind, HandKind, HouseRules, Show};
