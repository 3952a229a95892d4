//! The game's clock: choosing it, keeping it, and showing it.

mod choice;
mod faces;
mod timer;

pub use choice::{ClockChoice, chosen_limit};
pub use faces::{ClockFace, LongWaitQuestion, PauseButton, PenaltyOffer, TimeWarning};
pub use timer::Timer;
