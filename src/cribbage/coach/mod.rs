//! Playing to win, when two play: chances, throws by the score, and which card to lay.
//! docs/coach.md explains the method.

mod chances;
mod laying;
mod lookahead;
mod lookout;
mod spread;
mod stakes;
pub(crate) mod tables;
mod throws;
#[allow(missing_docs, reason = "only the shells use it")]
pub(crate) mod why;

pub use chances::{Needs, ScoreError, dealers_chance};
pub use laying::CardToLay;
pub use lookout::{Lookout, Outlook};
pub use throws::ThrowToWin;
