//! The clocks that a device remembers.

use serde::{Deserialize, Serialize};

use super::clock::{Clock, Limit};

const FORMAT: u32 = 1;

/// How many games keep their clocks.
const KEPT: usize = 20;

/// The clocks of the latest games, each known by when its game began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    format: u32,
    /// What the last new game was set up with.
    pub chosen: Option<Limit>,
    /// The most recently changed comes first.
    games: Vec<(u64, Clock)>,
}

impl Clocks {
    /// Text that cannot be read holds no clocks.
    pub fn read(text: &str) -> Self {
        match serde_json::from_str::<Self>(text) {
            Ok(clocks) if clocks.format == FORMAT => clocks,
            _ => Self {
                format: FORMAT,
                chosen: None,
                games: Vec::new(),
            },
        }
    }

    /// The text to store.
    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The clock of the game that began at `started`.
    pub fn of(&self, started: u64) -> Option<&Clock> {
        let (_, clock) = self.games.iter().find(|(game, _)| *game == started)?;
        Some(clock)
    }

    /// Keeps a game's clock, and forgets the one longest unused if there are too many.
    pub fn keep(&mut self, started: u64, clock: Clock) {
        self.games.retain(|(game, _)| *game != started);
        self.games.insert(0, (started, clock));
        self.games.truncate(KEPT);
    }
}
