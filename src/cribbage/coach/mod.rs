//! Playing to win, when two play: chances, throws by the score, and which card to lay.
//! docs/coach.md explains the method.

mod chances;
mod laying;
mod lookahead;
mod lookout;
mod spread;
mod stakes;
#[doc(hidden)]
pub mod tables;
mod throws;
#[doc(hidden)]
pub mod why;

pub use chances::{Needs, ScoreError, dealers_chance};
pub use laying::CardToLay;
pub(crate) use laying::Threat;
pub use lookout::{Lookout, Outlook};
pub use throws::ThrowToWin;
