//! A player's own count, checked against the rules and against the cards.

use super::tally::{KINDS, Tally};
use super::{CombinationKind, HandKind, HouseRules, Rules};

/// Why a count cannot stand, whatever the cards are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClaimFault {
    ShortFlushInCrib,
    NobInCrib,
    /// So many cards cannot make the claim's runs.
    TooManyRuns {
        cards: u32,
        claim: Tally,
    },
    /// Its runs hold so many pairs.
    PairsLeftOut {
        pairs: u32,
        claim: Tally,
    },
    FivePairs {
        cards: u32,
    },
    NoSuchTotal(u32),
}

/// Where a count differs from the cards'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Points {
        kind: CombinationKind,
        claimed: u32,
        held: u32,
    },
    /// Three runs of four score as four runs of three do.
    OtherRuns { claim: Tally, actual: Tally },
}

impl Tally {
    /// Claims runs of so many cards, or none for 0. One run is claimed unless more already were.
    pub fn set_run_length(&mut self, cards: u32) {
        self.run_length = cards;
        self.runs = if cards == 0 { 0 } else { self.runs.max(1) };
    }

    /// Drops what the rules do not allow here, and says why.
    pub fn keep_to_rules(&mut self, kind: HandKind, rules: HouseRules) -> Vec<ClaimFault> {
        let mut faults = Vec::new();
        if kind == HandKind::Crib && (3..=4).contains(&self.flush) {
            self.flush = 0;
            faults.push(ClaimFault::ShortFlushInCrib);
        }
        if self.nob && !rules.counts_nob(kind) {
            self.nob = false;
            faults.push(ClaimFault::NobInCrib);
        }
        faults
    }

    /// Why no cards could give this count, if that is plain.
    pub fn doubt(&self, game: Rules, kind: HandKind) -> Option<ClaimFault> {
        let (claim, cards) = (*self, game.held(kind) as u32 + 1);
        let (extra_cards, pairs) = match self.runs {
            0 | 1 => (0, 0),
            2 => (1, 1),
            3 => (2, 3),
            _ => (2, 2),
        };
        let by_the_book = Self {
            four_sevens: false,
            ..claim
        }
        .total();

        if self.run_length + extra_cards > cards {
            Some(ClaimFault::TooManyRuns { cards, claim })
        } else if self.pairs < pairs {
            Some(ClaimFault::PairsLeftOut { pairs, claim })
        } else if self.pairs == 5 {
            Some(ClaimFault::FivePairs { cards })
        } else {
            (!game.is_possible(kind, by_the_book)).then_some(ClaimFault::NoSuchTotal(by_the_book))
        }
    }

    /// What this claim missed or overclaimed. Empty if it is right.
    pub fn mistakes(&self, actual: &Self) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        for (kind, claimed, held) in itertools::izip!(KINDS, self.points(), actual.points()) {
            if claimed != held {
                mistakes.push(Mistake::Points {
                    kind,
                    claimed,
                    held,
                });
            }
        }

        let has_runs = self.runs > 0 && self.run_length > 0;
        let points_agree = self.runs * self.run_length == actual.runs * actual.run_length;
        if has_runs && points_agree && self.runs != actual.runs {
            mistakes.push(Mistake::OtherRuns {
                claim: *self,
                actual: *actual,
            });
        }
        mistakes
    }
}
