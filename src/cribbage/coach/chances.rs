//! The chance of winning from any two scores, before a deal.

use super::tables::{CHANCES, chance_of};
use crate::cribbage::game::Target;

/// The points that a player still needs. Nothing else about a score sways the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs(u32);

/// A score at which the game would be over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ScoreError {
    /// The score.
    pub score: u32,
    /// The winning score.
    pub target: u32,
}

impl Needs {
    /// What a player on `score` needs.
    pub fn new(score: u32, target: Target) -> Result<Self, ScoreError> {
        match target.points() {
            target if score < target => Ok(Self(target - score)),
            target => Err(ScoreError { score, target }),
        }
    }

    /// From 1 to 121.
    pub fn points(self) -> u32 {
        self.0
    }
}

/// The chance, from 0 to 1, that the player who is about to deal wins the game.
///
/// ```
/// use tilepeg::cribbage::game::Target;
/// use tilepeg::cribbage::{Needs, dealers_chance};
///
/// // Pone counts first, so at 113 all the dealer is the underdog.
/// let both = Needs::new(113, Target::TwiceRound)?;
/// assert!(dealers_chance(both, both) < 0.4);
/// # Ok::<(), tilepeg::cribbage::ScoreError>(())
/// ```
pub fn dealers_chance(dealer: Needs, pone: Needs) -> f64 {
    chance_of(CHANCES[dealer.0 as usize - 1][pone.0 as usize - 1])
}
