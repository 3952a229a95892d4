//! The cribbage views.

mod cards;
mod claim;
mod combinations;
mod discard;
mod game;
mod hand;
mod pegging;
mod picker;
mod rank_pad;

pub use discard::discard_view;
pub use game::game_view;
pub use hand::hand_view;
pub use pegging::pegging_view;
