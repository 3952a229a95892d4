//! Why one move is stronger than another, in terms that a beginner knows.

use super::{Basis, Candidate, Equity, Move, Situation};
use crate::scrabble::{Letter, Rack, Tile};

/// A tile is named only if it makes this much of a difference.
const WORTH_NAMING: Equity = Equity(200);

/// How a stronger move differs from a weaker one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// How many more points it scores now.
    pub points: i64,
    /// What is better about the rest, if anything is.
    pub merit: Option<Merit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It keeps this letter, and the other move does not.
    Keeps(Letter),
    /// It keeps more.
    KeepsAnother(Letter),
    /// It keeps none of this letter, and the other move does.
    IsRidOf(Letter),
    /// It keeps fewer.
    IsRidOfOne(Letter),
    /// No one tile explains it.
    KeepsBetterTiles,
    IsABingo,
    GoesOut,
    /// In an endgame, the turns that follow go better.
    EndsBetter,
}

impl Reason {
    pub fn new(situation: &Situation, stronger: &Candidate, weaker: &Candidate) -> Self {
        let is_bingo = |of: &Candidate| of.action().play().is_some_and(|play| play.is_bingo());
        let merit = match situation.basis() {
            _ if is_bingo(stronger) && !is_bingo(weaker) => Some(Merit::IsABingo),
            _ if stronger.leave_value() <= weaker.leave_value() => None,
            Basis::Endgame(_) if stronger.leave().is_empty() => Some(Merit::GoesOut),
            Basis::Endgame(_) => Some(Merit::EndsBetter),
            _ => Some(merit_of_leave(situation, stronger, weaker)),
        };
        Self {
            points: i64::from(stronger.score()) - i64::from(weaker.score()),
            merit,
        }
    }
}

/// The one tile, kept or gone, that makes most of a difference.
fn merit_of_leave(situation: &Situation, stronger: &Candidate, weaker: &Candidate) -> Merit {
    let (better, worse) = (stronger.leave(), weaker.leave());
    let adds = |leave: &Rack, tile: Tile| {
        situation.value_of(leave) - situation.value_of(&leave.without(&Rack::new(&[tile])))
    };

    let kept = |&tile: &Tile| {
        let merit = match worse.tiles().contains(&tile) {
            true => Merit::KeepsAnother(tile.on_rack()),
            false => Merit::Keeps(tile.on_rack()),
        };
        (adds(better, tile), merit)
    };
    let gone = |&tile: &Tile| {
        let merit = match better.tiles().contains(&tile) {
            true => Merit::IsRidOfOne(tile.on_rack()),
            false => Merit::IsRidOf(tile.on_rack()),
        };
        (Equity::ZERO - adds(worse, tile), merit)
    };

    let (only_better, only_worse) = (better.without(worse), worse.without(better));
    let merits = (only_better.tiles().iter().map(kept)).chain(only_worse.tiles().iter().map(gone));
    // A pass keeps more tiles than the model values.
    let merits = merits.filter(|_| *weaker.action() != Move::Pass);
    match merits.max_by_key(|&(gain, _)| gain) {
        Some((gain, merit)) if gain >= WORTH_NAMING => merit,
        _ => Merit::KeepsBetterTiles,
    }
}
