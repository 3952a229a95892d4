//! Records across games. They are worked out from the saved games each time, and stored nowhere.

mod names;
mod player;
mod recap;
mod rivalry;
mod summary;

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;

pub use names::Merges;
use names::identity;
pub use player::{Figure, Measure, PlayerRecord};
pub use recap::{Broken, Recap};
pub use rivalry::Rivalry;
use summary::Performance;
pub use summary::{Made, Moment, Summary};

/// The saved games of one kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    /// The finished games, oldest first.
    games: Vec<Arc<Summary>>,
    /// Everyone who has sat down to a game, the most recent first.
    names: Vec<String>,
    merges: Merges,
    /// When each game began that is there in more than one version.
    pub doubled: Vec<u64>,
}

impl Records {
    /// Games that came from someone else are left out. Of two versions of a game, the one that was
    /// changed last counts, or else the longer.
    pub fn new(mut games: Vec<Arc<Summary>>, merges: Merges) -> Self {
        games.retain(|game| !game.is_received);
        games.sort_by_key(|game| std::cmp::Reverse((game.id, game.changed, game.entries)));

        let mut seen = HashSet::new();
        let names = games.iter().flat_map(|game| &game.players);
        let names = names
            .map(|player| merges.name(&player.name))
            .filter(|name| seen.insert(identity(name)))
            .map(str::to_owned)
            .collect();

        games.retain(|game| game.is_finished);
        let doubled = games.iter().duplicates_by(|game| game.id);
        let doubled = doubled.map(|game| game.started).collect();
        games.dedup_by_key(|game| game.id);
        games.reverse();

        Self {
            doubled,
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

    /// Those of them who gave a name, and so have none of the `stand_ins`.
    pub fn regulars(&self, stand_ins: &[String]) -> Vec<String> {
        let is_named = |name: &&String| !names::is_stand_in(name) && !stand_ins.contains(name);
        self.names.iter().filter(is_named).cloned().collect()
    }

    /// A game's players with their identities. One who sits in two seats has no result of their own.
    fn counted_in<'a>(&self, game: &'a Summary) -> Vec<(String, &'a Performance)> {
        let identified = |player: &'a Performance| (self.merges.identity(&player.name), player);
        let mut players: Vec<_> = game.players.iter().map(identified).collect();

        let identities = players.iter().map(|(identity, _)| identity);
        let doubled: Vec<String> = identities.duplicates().cloned().collect();
        players.retain(|(identity, _)| !doubled.contains(identity));
        players
    }
}
