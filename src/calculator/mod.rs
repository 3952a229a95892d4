//! The calculators. Each has one struct of inputs, from which its reading is derived.
//!
//! A field that a person types in holds its text, so that nothing they typed is lost. Every other
//! input is a typed value. A link encodes the struct.

mod advice;
mod attempt;
mod board;
mod board_faults;
mod comparison;
mod day;
mod discard;
mod ending;
mod hand;
mod laying;
mod notices;
mod other_sets;
mod pegging;
mod positions;
mod practice;
mod puzzle;
mod retyping;
mod scores;
mod spot;
mod starters;
mod tile_rules;
mod tile_table;
mod turn;
mod word;

pub use advice::{
    Ranking, is_same, line_in_words, miss_in_words, move_details, move_name, why_by_points,
    why_missed, why_not_most_points,
};
pub use attempt::Attempt;
pub use board::{BoardInput, BoardReading, rack_objection, working};
pub use comparison::{Compared, Comparison, ComparisonFull};
pub use day::{Day, deal};
pub use discard::{DiscardInput, DiscardReading, Thrown, shown_parts};
pub use ending::{EndingInput, EndingReading, FinalScore, reason_to_end};
pub use hand::{HandInput, HandReading, Verdict, house_rules_in_words};
pub use laying::merit_of_card;
pub use notices::{Field, Notice, Notices};
pub use other_sets::{accents_remark, set_of_language, sets_that_spell};
pub use pegging::{PeggingInput, PeggingReading, Step};
pub use positions::Positions;
pub use practice::{Marked, Practice};
pub use puzzle::{GuessError, Puzzle, read_guess};
pub use retyping::Edit;
pub use spot::{Spot, entry_name};
pub use starters::{StarterGroup, Starters, by_rank};
pub use tile_rules::{RuleError, TileRules, tiles_in_words};
pub use tile_table::kinds_by_value;
pub use turn::{Means, TurnChoices, TurnInput, TurnReading};
pub use word::{WordInput, WordReading};
