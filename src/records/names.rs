//! Which names are one player.

use itertools::Itertools;

use crate::table::{MAX_PLAYERS, Players};

/// A name without its case and spaces.
pub(super) fn identity(name: &str) -> String {
    let letters = name.chars().filter(|letter| !letter.is_whitespace());
    letters.flat_map(char::to_lowercase).collect()
}

/// Whether it is what a player is called who gave no name.
pub(super) fn is_stand_in(name: &str) -> bool {
    let unnamed = Players::new(&[""; MAX_PLAYERS]);
    unnamed.names().iter().any(|stand_in| stand_in == name)
}

/// Names that count as others. No game is changed, so a merge can be undone at any time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merges {
    /// A name, and the one that it counts as. Each is applied to the result of those before it.
    pairs: Vec<[String; 2]>,
}

impl Merges {
    pub fn new(pairs: Vec<[String; 2]>) -> Self {
        Self { pairs }
    }

    pub fn pairs(&self) -> &[[String; 2]] {
        &self.pairs
    }

    /// From now on `name` counts as `kept`.
    pub fn merge(&mut self, name: &str, kept: &str) {
        if self.identity(name) != self.identity(kept) {
            self.pairs
                .push([name, kept].map(|name| self.name(name).to_owned()));
        }
    }

    /// Undoes the merge at a place among the [`Merges::pairs`].
    pub fn separate(&mut self, place: usize) {
        if place < self.pairs.len() {
            self.pairs.remove(place);
        }
    }

    pub(super) fn name<'a>(&'a self, mut name: &'a str) -> &'a str {
        for [merged, kept] in &self.pairs {
            if identity(merged) == identity(name) {
                name = kept;
            }
        }
        name
    }

    /// Whether each seat has a player of its own.
    pub fn are_distinct(&self, players: &Players) -> bool {
        let names = players.names().iter();
        names.map(|name| self.identity(name)).all_unique()
    }

    /// The same for all names that are one player.
    pub fn identity(&self, name: &str) -> String {
        identity(self.name(name))
    }
}
