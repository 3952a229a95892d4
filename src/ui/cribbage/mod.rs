//! The cribbage views.

mod cards;
mod claim;
mod combinations;
mod hand;
mod picker;

pub use hand::hand_view;
