//! A match of so many games.

use super::MatchScore;
use crate::table::{BySeat, Seat};

/// How a match is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestOf {
    games: u8,
    counts_a_skunk_twice: bool,
}

impl BestOf {
    /// The lengths that a match may have.
    pub const GAMES: [u8; 3] = [3, 5, 7];

    /// `None` unless `games` is one of [`BestOf::GAMES`].
    pub fn new(games: u8, counts_a_skunk_twice: bool) -> Option<Self> {
        Self::GAMES.contains(&games).then_some(Self {
            games,
            counts_a_skunk_twice,
        })
    }

    /// Its length.
    pub fn games(self) -> u8 {
        self.games
    }

    /// Whether a skunk, or a lurch, counts as two games.
    pub fn counts_a_skunk_twice(self) -> bool {
        self.counts_a_skunk_twice
    }

    /// The games that count for a side.
    pub fn games_won(self, score: MatchScore) -> i32 {
        score.wins
            + if self.counts_a_skunk_twice {
                score.skunks()
            } else {
                0
            }
    }

    /// The side that has won more than half of them.
    pub fn winner(self, scores: BySeat<MatchScore>) -> Option<Seat> {
        Seat::ALL
            .into_iter()
            .find(|&side| 2 * self.games_won(scores[side]) > self.games.into())
    }
}
