//! The cribbage views.

mod cards;
mod discard;
mod game;
mod game_choice;
mod hand;
mod pegging;
mod picker;
mod picture;
mod practice;
mod rank_pad;
mod scores;
mod starters;
mod typing;

pub use discard::DiscardView;
pub use game::GameView;
pub use hand::HandView;
pub use pegging::PeggingView;
