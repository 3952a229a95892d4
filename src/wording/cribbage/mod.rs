//! Cribbage in words.

mod cards;
mod count;
mod discard;
mod hand;
mod pegging;
mod practice;
mod sheet;

pub use hand::house_rules_in_words;
