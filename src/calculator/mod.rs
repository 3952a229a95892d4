//! The calculators. Each has one struct of inputs, from which its reading is derived.
//!
//! A field that a person types in holds its text, so that nothing they typed is lost. Every other
//! input is a typed value. A link encodes the struct.

pub mod cribbage;
mod day;
mod notices;
mod puzzle;
mod remark;
pub mod scrabble;

pub use day::{Day, deal};
pub use notices::{Field, Notice, Notices};
pub use puzzle::{GuessError, Puzzle, read_guess};
pub use remark::{Expected, Remark, RuleError};
