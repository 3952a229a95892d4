//! Prints the scores of each game in a backup file, replayed from its log.
//!
//! ```sh
//! cargo run --example totals < tests/fixtures/format-1/backup.txt
//! ```

use std::error::Error;

use tilepeg::formats::save::SavedGame;
use tilepeg::text::join;

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        println!(
            "{}",
            join(&SavedGame::read(&line?)?.game.sheet().totals, " ")
        );
    }
    Ok(())
}
