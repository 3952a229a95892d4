//! The Scrabble views.

mod kept;
mod tiles;
mod word;
mod word_controls;

pub use word::word_view;
