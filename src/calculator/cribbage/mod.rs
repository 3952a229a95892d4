//! Hand, Pegging and Discard, and practice in each.

mod discard;
mod hand;
mod laying;
mod pegging;
mod practice;
mod scores;
mod starters;

pub use discard::{DiscardInput, DiscardReading, Thrown, shown_parts};
pub use hand::{HandInput, HandReading, Verdict};
pub use laying::{Advice, Ground, merit_of_card};
pub use pegging::{PeggingInput, PeggingReading, Prompt, Step};
pub use practice::{Marked, Practice};
pub use starters::{StarterGroup, Starters, by_rank};
