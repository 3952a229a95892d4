//! Cribbage: cards, and what a hand scores.
//!
//! Start from a [`Hand`].

mod card;
mod hand;
#[doc(hidden)]
pub mod notation;
mod show;
#[doc(hidden)]
pub mod tally;

pub use card::{Card, CardError, Rank, Suit};
pub use hand::Hand;
pub use show::{Combination, CombinationKind, HandKind, HouseRules, Show};
