//! Cribbage: what a hand scores, what a card pegs, what to throw, and a whole game.
//!
//! Start from a [`Hand`], a [`Pegging`], a [`Deal`] or a [`game::Game`]. For playing to win, see
//! [`dealers_chance`], [`Deal::throws_to_win`] and a [`Lookout`]. For five-card, and for three or four
//! players, see [`Rules`].

#[doc(hidden)]
pub mod call;
mod card;
#[doc(hidden)]
pub mod census;
#[doc(hidden)]
pub mod claim;
#[doc(hidden)]
pub mod coach;
mod count;
#[doc(hidden)]
pub mod crib_odds;
#[doc(hidden)]
pub mod discard;
mod discarding;
pub mod game;
mod hand;
#[doc(hidden)]
pub mod notation;
pub(crate) mod pegging;
mod rules;
mod show;
#[doc(hidden)]
pub mod tally;
#[doc(hidden)]
pub mod turns;

pub(crate) use call::Call;
pub use card::{Card, CardError, Rank, Suit};
pub use coach::{CardToLay, Lookout, Needs, Outlook, ScoreError, ThrowToWin, dealers_chance};
pub use discard::{Crib, Deal, Opponent, Throw};
pub use discarding::Discard;
pub use hand::Hand;
pub use pegging::{Peg, Pegging, PeggingError};
pub use rules::Rules;
pub use show::{Combination, CombinationKind, HandKind, HouseRules, Show};
