//! The game's clock: choosing it, keeping it, and showing it.

mod choice;
mod faces;
mod timer;

pub use choice::{ClockChoice, ClockOrder, chosen_limit};
pub use faces::{ClockFace, PauseButton, PenaltyOffer, TimeWarning};
pub use timer::Timer;

use tilepeg::shell::scrabble::Clocks;

use crate::ui::browser::preferences::Preference;

fn stored() -> Clocks {
    Clocks::read(&Preference::Clocks.get())
}

fn store(clocks: &Clocks) {
    Preference::Clocks.set(&clocks.write());
}
