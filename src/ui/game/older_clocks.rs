//! Release 0.2.0 kept clocks apart from their games.

use tilepeg::formats::profile::{OLDER_CLOCKS, older_clocks};
use tilepeg::formats::save::{GameKind, SavedGame};
use tilepeg::scrabble::game::clock::Clock;

use super::keys::key_prefix;
use crate::ui::browser::database::{GAMES, Unavailable};
use crate::ui::browser::{clock, profile, slot::Slot};

/// Does it once. If storage fails, the clocks stay for the next visit.
pub async fn move_into_games() {
    let slot = Slot::Older(OLDER_CLOCKS);
    let clocks = older_clocks(&slot.get());

    if !clocks.is_empty() && store(clocks).await.is_ok() {
        // The same key held the last choice of a clock.
        profile::store(profile::get());
        slot.set("");
    }
}

async fn store(clocks: Vec<(u64, Clock)>) -> Result<(), Unavailable> {
    let keys = GAMES.keys().await?;
    for (started, clock) in clocks {
        let prefix = key_prefix(GameKind::Scrabble, started);
        for key in keys.iter().filter(|key| key.starts_with(&prefix)) {
            let clock = clock.clone();
            let add_clock = move |stored: Option<String>| with_clock(&stored?, clock);
            GAMES.update(key, Box::new(add_clock)).await?;
        }
    }
    Ok(())
}

fn with_clock(stored: &str, kept: Clock) -> Option<String> {
    let game = SavedGame::read(stored).ok()?;
    let timed = game.revised(clock::random_number(), kept.since(), |game| {
        game.clock.get_or_insert(kept);
        Ok::<(), ()>(())
    });
    Some(timed.ok()??.write())
}
