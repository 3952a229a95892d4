//! Playing to win, when two play: chances, throws by the score, and which card to lay.
//! docs/coach.md explains the method.

mod chances;
mod laying;
mod spread;
pub(crate) mod tables;
mod throws;

pub use chances::{Needs, ScoreError, dealers_chance};
pub use laying::CardToLay;
pub use throws::ThrowToWin;
