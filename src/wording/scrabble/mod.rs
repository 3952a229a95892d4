//! Scrabble in words.

mod advice;
mod board;
mod rules;
mod sheet;
mod tiles;
mod word;

pub use advice::{
    line_in_words, miss_in_words, move_details, move_name, why_by_points, why_missed,
    why_not_most_points,
};
pub use board::working;
pub(super) use sheet::describe;
pub use sheet::entry_name;
pub use tiles::tiles_in_words;
