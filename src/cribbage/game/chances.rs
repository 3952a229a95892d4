//! How the chances of a two-player game have run.

use super::{DealSummary, Game};
use crate::cribbage::{Needs, dealers_chance};
use crate::table::{BySeat, Seat};

/// A player's chance in a game that is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PresentChance {
    /// From 0 to 1.
    pub chance: f64,
    /// Whether there have been scores since, in the deal under way.
    pub is_stale: bool,
}

/// The chance before the deal under way. For a plain score, it is that of the scores as they stand,
/// whoever deals.
pub fn present_chance(game: &Game, seat: Seat, is_plain: bool) -> Option<PresentChance> {
    let state = game.state();
    let deal = state.deals().last().filter(|_| state.winner().is_none())?;

    if is_plain || deal.is_plain_score() {
        let dealt_by = |dealer| game.chance(seat, dealer, state.front_pegs);
        return Some(PresentChance {
            chance: dealt_by(Seat::First)?.midpoint(dealt_by(Seat::Second)?),
            is_stale: false,
        });
    }
    Some(PresentChance {
        chance: game.chance(seat, deal.dealer(), deal.scores_before())?,
        is_stale: deal.scores_before() != state.front_pegs,
    })
}

/// The deal in which the winner's chance rose most. A favourite's last deal is passed over.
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
    /// Empty unless two are playing six-card.
    pub fn chances(&self, seat: Seat) -> Vec<f64> {
        let before = |deal: &DealSummary| self.chance(seat, deal.dealer(), deal.scores_before());
        let mut chances: Vec<f64> = self.state().deals().iter().filter_map(before).collect();

        if let Some(winner) = self.state().winner().filter(|_| !chances.is_empty()) {
            chances.push(if winner == seat { 1.0 } else { 0.0 });
        }
        chances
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
        let only_ends_it = |point: &TurningPoint| point.after == 1.0 && point.before > 0.5;
        deals
            .filter(|point| !only_ends_it(point))
            .max_by(|one, other| rise(one).total_cmp(&rise(other)))
    }

    fn chance(&self, seat: Seat, dealer: Seat, scores: BySeat<u32>) -> Option<f64> {
        if !self.setup().rules().has_tables() || !self.players().has(seat) {
            return None;
        }
        let needs = |seat| Needs::new(scores[seat], self.setup().target()).ok();
        let chance = dealers_chance(needs(dealer)?, needs(self.players().after(dealer))?);
        Some(if seat == dealer { chance } else { 1.0 - chance })
    }
}
