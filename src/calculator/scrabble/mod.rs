//! Word, Board, and the turns of a game of Scrabble.

mod advice;
mod attempt;
mod board;
mod board_faults;
mod comparison;
mod ending;
mod other_sets;
mod positions;
mod retyping;
mod spot;
mod tile_rules;
mod tile_table;
mod turn;
mod word;

pub use advice::{Ranking, is_same, stronger_than_most_points};
pub use attempt::{Attempt, Grade};
pub use board::{BoardInput, BoardReading, rack_objection};
pub(crate) use comparison::MAX_COMPARED;
pub use comparison::{Compared, Comparison, ComparisonFull};
pub use ending::{EndingError, EndingInput, EndingReading, FinalScore, ReasonToEnd, reason_to_end};
pub use other_sets::{accents_remark, set_of_language, sets_that_spell};
pub use positions::Positions;
pub use retyping::Edit;
pub use spot::Spot;
pub use tile_rules::TileRules;
pub use tile_table::kinds_by_value;
pub use turn::{Means, TurnChoices, TurnInput, TurnReading};
pub use word::{WordInput, WordReading};
