//! A player's own count, checked against the rules and against the cards.

use std::cmp::Ordering;

use super::tally::Tally;
use super::{HandKind, HouseRules, Rules};
use crate::text::{capitalised, counted, spoken};

impl Tally {
    /// Claims runs of so many cards, or none for 0. One run is claimed unless more already were.
    pub fn set_run_length(&mut self, cards: u32) {
        self.run_length = cards;
        self.runs = if cards == 0 { 0 } else { self.runs.max(1) };
    }

    /// Drops what the rules do not allow here, and says why.
    pub fn keep_to_rules(&mut self, kind: HandKind, rules: HouseRules) -> Vec<&'static str> {
        let mut reasons = Vec::new();
        if kind == HandKind::Crib && (3..=4).contains(&self.flush) {
            self.flush = 0;
            reasons.push("The flush is not counted: in the crib it takes all five cards.");
        }
        if self.nob && !rules.counts_nob(kind) {
            self.nob = false;
            reasons.push("His nob is not counted: the house rule “No nob in the crib” is on.");
        }
        reasons
    }

    /// Why no cards could give this count, if that is plain.
    pub fn doubt(&self, game: Rules, kind: HandKind) -> Option<String> {
        let cards = game.held(kind) as u32 + 1;
        let all = format!("{} cards", capitalised(&spoken(cards)));
        let (extra_cards, pairs_inside) = match self.runs {
            0 | 1 => (0, 0),
            2 => (1, 1),
            3 => (2, 3),
            _ => (2, 2),
        };
        if self.run_length + extra_cards > cards {
            return Some(format!("{all} cannot make {}.", self.run_name()));
        }
        if self.pairs < pairs_inside {
            let pairs = counted(pairs_inside as usize, "pair");
            return Some(format!(
                "Count the pairs too: {} holds {pairs}.",
                self.run_name()
            ));
        }
        if self.pairs == 5 {
            return Some(format!("{all} cannot make five pairs."));
        }

        let by_the_book = Self {
            four_sevens: false,
            ..*self
        };
        let total = by_the_book.total();
        if !game.is_possible(kind, total) {
            return Some(format!("No hand scores {total}."));
        }
        None
    }

    /// What this claim missed or overclaimed, a sentence each. Empty if it is right.
    pub fn mistakes(&self, actual: &Self) -> Vec<String> {
        let names = [
            "fifteens",
            "pairs",
            "runs",
            "the flush",
            "his nob",
            "four sevens",
        ];
        let claimed_and_held = self.points().into_iter().zip(actual.points());

        let mut mistakes = Vec::new();
        for (name, (claimed, held)) in names.into_iter().zip(claimed_and_held) {
            let fault = match claimed.cmp(&held) {
                Ordering::Less => "Missed",
                Ordering::Equal => continue,
                Ordering::Greater => "Overclaimed",
            };
            let by = counted(claimed.abs_diff(held) as usize, "point");
            mistakes.push(format!(
                "{fault} {by} for {name}: the cards give {held}, and your count gave {claimed}."
            ));
        }

        // Three runs of four score as four runs of three do.
        let has_runs = self.runs > 0 && self.run_length > 0;
        let points_agree = self.runs * self.run_length == actual.runs * actual.run_length;
        if has_runs && points_agree && self.runs != actual.runs {
            mistakes.push(format!(
                "The cards make {}, not {}.",
                actual.run_name(),
                self.run_name()
            ));
        }
        mistakes
    }
}
