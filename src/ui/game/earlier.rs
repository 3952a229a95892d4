//! Fetches the games of a match, from which its score is worked out.

use tilepeg::formats::save::{GameKind, SavedGame};

use super::keys::key_prefix;
use crate::ui::browser::database::GAMES;

/// Every stored version of the game that began at `previous`, and of those that led to it. Any that
/// cannot be read count as gone.
pub async fn earlier_games(kind: GameKind, previous: u64) -> Vec<SavedGame> {
    let mut games: Vec<SavedGame> = Vec::new();
    let mut keys = GAMES.keys().await.unwrap_or_default();
    let mut wanted = Some(previous);
    while let Some(started) = wanted.take() {
        let prefix = key_prefix(kind, started);
        // Each key is taken once, so even a damaged chain ends.
        let versions: Vec<String> = keys
            .extract_if(.., |key| key.starts_with(&prefix))
            .collect();

        for key in versions {
            let text = GAMES.get(&key).await.ok().flatten().unwrap_or_default();
            if let Ok(game) = SavedGame::read(&text) {
                wanted = game.previous;
                games.push(game);
            }
        }
    }
    games
}
