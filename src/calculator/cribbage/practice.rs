//! Practice at counting, throwing and pegging: marking an answer, and the record of those so far.

use super::{DiscardReading, HandReading};

use crate::cribbage::tally::{KINDS, Tally};
use crate::cribbage::{CombinationKind, Discard, Hand, HandKind, HouseRules};

/// For each kind of combination, in the order of a show.
type ByKind<T> = [T; KINDS.len()];

/// One answer, marked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marked {
    pub is_right: bool,
    /// The points not claimed, or the average given up.
    lost: f64,
    /// The kinds that are known to have been missed.
    missed: ByKind<bool>,
}

impl Marked {
    pub fn missed(&self) -> impl Iterator<Item = CombinationKind> {
        KINDS
            .into_iter()
            .zip(self.missed)
            .filter_map(|(kind, is_missed)| is_missed.then_some(kind))
    }

    pub(super) fn new(is_right: bool, lost: f64) -> Self {
        Self {
            is_right,
            lost,
            ..Self::default()
        }
    }
}

/// How a player has done so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Practice {
    pub streak: u32,
    pub best_streak: u32,
    pub answers: u32,
    pub points_lost: f64,
    pub missed: ByKind<u32>,
    /// The cards of the latest exercise. Only its first answer counts.
    pub latest: String,
    /// Those of one that has been dealt, and neither answered nor left.
    pub dealt: String,
}

impl Practice {
    /// Notes an exercise that has been dealt. Passing over the one before ends the streak.
    pub fn deal(&mut self, cards: String) {
        if !std::mem::replace(&mut self.dealt, cards).is_empty() {
            self.streak = 0;
        }
    }

    /// The three kinds that were missed most often, with how often.
    pub fn missed_most(&self) -> Vec<(CombinationKind, u32)> {
        let mut missed = Vec::from_iter(
            KINDS
                .into_iter()
                .zip(self.missed)
                .filter(|&(_, times)| times > 0),
        );
        missed.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
        missed.truncate(3);
        missed
    }

    /// Takes in the answer to an exercise. Giving up, which is `None`, only ends the streak.
    pub fn take(&mut self, cards: &str, answer: Option<&Marked>) {
        if self.latest == cards {
            return;
        }
        cards.clone_into(&mut self.latest);
        self.dealt.clear();

        let is_right = answer.is_some_and(|answer| answer.is_right);
        self.streak = if is_right {
            self.streak.saturating_add(1)
        } else {
            0
        };
        self.best_streak = self.best_streak.max(self.streak);

        if let Some(answer) = answer {
            self.answers = self.answers.saturating_add(1);
            self.points_lost += answer.lost;
            for (times, is_missed) in self.missed.iter_mut().zip(answer.missed) {
                *times = times.saturating_add(is_missed.into());
            }
        }
    }
}

impl HandReading {
    /// The player's total or count, marked, once the answer is out.
    pub fn marked(&self) -> Option<Marked> {
        let claim = self.claim?;
        let actual = Tally::of(self.show.as_ref()?);
        let claimed = self.guess.unwrap_or(claim.total());
        let lost = actual.total().saturating_sub(claimed);

        if self.guess.is_none() {
            return Some(Marked {
                is_right: claim.mistakes(&actual).is_empty(),
                lost: lost.into(),
                missed: short_of(&claim, &actual),
            });
        }

        // A total does not say what was missed.
        Some(Marked {
            is_right: claimed == actual.total(),
            lost: lost.into(),
            ..Marked::default()
        })
    }
}

impl DiscardReading {
    /// The reader's throw, marked.
    pub fn marked(&self) -> Option<Marked> {
        let place = self.guessed_place()?;
        if self.is_level_with_best(place) {
            return Some(Marked {
                is_right: true,
                ..Marked::default()
            });
        }

        let [best, chosen] = [0, place].map(|place| &self.throws[place]);
        let missed = short_of(&kept_tally(chosen)?, &kept_tally(best)?);

        Some(Marked {
            is_right: false,
            lost: (best.net() - chosen.net()).max(0.0),
            missed,
        })
    }
}

fn kept_tally(throw: &Discard) -> Option<Tally> {
    let hand = Hand::holding(throw.kept().len(), throw.kept(), None).ok()?;
    Some(Tally::of(&hand.show(HandKind::Hand, HouseRules::default())))
}

/// The kinds for which a count has fewer points than another.
fn short_of(count: &Tally, other: &Tally) -> ByKind<bool> {
    std::array::from_fn(|kind| count.points()[kind] < other.points()[kind])
}
