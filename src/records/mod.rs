//! Records across games. They are worked out from the saved games each time, and stored nowhere.

mod export;
mod names;
mod player;
mod recap;
mod rivalry;
mod summary;

use std::collections::HashSet;
use std::sync::Arc;

pub use names::{Merges, identity};
pub use player::{Figure, PlayerRecord};
pub use recap::Recap;
pub use rivalry::Rivalry;
pub use summary::Summary;

/// The saved games of one kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    /// The finished games, oldest first.
    games: Vec<Arc<Summary>>,
    /// Everyone who has sat down to a game, the most recent first.
    names: Vec<String>,
    merges: Merges,
    /// How many other versions of those games were passed over.
    pub copies: usize,
}

impl Records {
    /// A restore or a clash of two tabs can leave a game in two versions. The longer one counts.
    pub fn new(mut games: Vec<Arc<Summary>>, merges: Merges) -> Self {
        games.sort_by_key(|game| std::cmp::Reverse((game.started, game.entries)));

        let mut seen = HashSet::new();
        let names = games.iter().flat_map(|game| &game.players);
        let names = names
            .map(|player| merges.name(&player.name))
            .filter(|name| seen.insert(identity(name)))
            .map(str::to_owned)
            .collect();

        games.retain(|game| game.is_finished);
        let versions = games.len();
        games.dedup_by_key(|game| game.started);
        games.reverse();

        Self {
            copies: versions - games.len(),
            games,
            names,
            merges,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Everyone who has sat down to a game, the most recent first.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Those of them who gave a name.
    pub fn regulars(&self) -> Vec<String> {
        let named = self.names.iter().filter(|name| !names::is_stand_in(name));
        named.cloned().collect()
    }

    /// The records as they stood when a game had just ended.
    fn up_to(&self, started: u64) -> Self {
        let mut earlier = self.clone();
        earlier.games.retain(|game| game.started <= started);
        earlier
    }
}
