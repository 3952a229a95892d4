//! How the chances of a two-player game have run.

use super::{DealSummary, Game};
use crate::cribbage::{Needs, dealers_chance};
use crate::table::{BySeat, Seat};

/// The deal in which the winner's chance rose most.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// Its index among the deals.
    pub deal: usize,
    /// The winner's chance before it, from 0 to 1.
    pub before: f64,
    /// The winner's chance after it.
    pub after: f64,
}

impl Game {
    /// A player's chance of winning before each deal so far, and last 1 or 0 if the game is over.
    /// Empty unless two are playing.
    pub fn chances(&self, seat: Seat) -> Vec<f64> {
        let before = |deal: &DealSummary| self.chance(seat, deal.dealer(), deal.scores_before());
        let mut chances: Vec<f64> = self.state().deals().iter().filter_map(before).collect();

        if let Some(winner) = self.state().winner().filter(|_| !chances.is_empty()) {
            chances.push(if winner == seat { 1.0 } else { 0.0 });
        }
        chances
    }

    /// A player's chance from the scores as they stand, for a table that does not say who deals.
    pub fn chance_whoever_deals(&self, seat: Seat) -> Option<f64> {
        let dealt_by = |dealer| self.chance(seat, dealer, self.state().front_pegs);
        Some(dealt_by(Seat::First)?.midpoint(dealt_by(Seat::Second)?))
    }

    /// The deal that turned a two-player game which is over, and had more than one.
    pub fn turning_point(&self) -> Option<TurningPoint> {
        let winner = self
            .state()
            .winner()
            .filter(|_| self.state().deals().len() > 1)?;
        let chances = self.chances(winner);

        let deals = chances
            .windows(2)
            .enumerate()
            .map(|(deal, pair)| TurningPoint {
                deal,
                before: pair[0],
                after: pair[1],
            });
        let rise = |point: &TurningPoint| point.after - point.before;
        deals.max_by(|one, other| rise(one).total_cmp(&rise(other)))
    }

    fn chance(&self, seat: Seat, dealer: Seat, scores: BySeat<u32>) -> Option<f64> {
        if self.players().count() != 2 || !self.players().has(seat) {
            return None;
        }
        let needs = |seat| Needs::new(scores[seat], self.setup().target()).ok();
        let chance = dealers_chance(needs(dealer)?, needs(self.players().after(dealer))?);
        Some(if seat == dealer { chance } else { 1.0 - chance })
    }
}
