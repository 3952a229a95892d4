//! A match is a chain of saved games, each of which names the one before it.

use super::{AnyGame, SavedGame};
use crate::cribbage::game::Game;
use crate::scrabble::game::clock::Clock;

impl SavedGame {
    /// The next game at the same table, begun at `now`. It is dated after this one whatever the
    /// clock says, since a game goes by its date.
    #[must_use]
    pub fn rematch(&self, now: u64) -> Self {
        let started = now.max(self.started.saturating_add(1));
        Self {
            previous: Some(self.started),
            clock: self.clock.as_ref().map(|clock| Clock::new(clock.limit())),
            ..Self::new(started, self.game.rematch())
        }
    }

    /// This game with its match score worked out from the games before it, which `others` may
    /// hold in any order. The chain stops at a game that is gone, is there in two versions, or was
    /// finished elsewhere, and the figures that its rematch carried serve for the rest.
    #[must_use]
    pub fn in_match(&self, others: &[Self]) -> Self {
        let AnyGame::Cribbage(game) = &self.game else {
            return self.clone();
        };

        let mut earlier = Vec::new();
        let mut later = self;
        while let Some((saved, game)) = later.game_before(others) {
            earlier.push(game);
            later = saved;
        }
        earlier.reverse();

        Self {
            game: AnyGame::Cribbage(game.following(&earlier)),
            ..self.clone()
        }
    }

    fn game_before<'a>(&self, others: &'a [Self]) -> Option<(&'a Self, &'a Game)> {
        // Dates that only go back cannot lead round in a circle.
        let started = self.previous.filter(|&started| started < self.started)?;
        let mut versions = others.iter().filter_map(|other| match &other.game {
            AnyGame::Cribbage(game) if other.started == started => Some((other, game)),
            _ => None,
        });

        let first = versions.next()?;
        // Only a finished game has a rematch.
        let went_on_elsewhere = first.1.state().outcome().is_none()
            && first
                .0
                .changed()
                .is_some_and(|changed| changed < self.started);
        (versions.all(|version| version.1 == first.1) && !went_on_elsewhere).then_some(first)
    }
}
