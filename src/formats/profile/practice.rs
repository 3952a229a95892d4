//! A record of practice, as it is stored.

use serde::{Deserialize, Serialize};

use crate::calculator::cribbage::Practice;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PracticeRecord {
    pub(super) streak: u32,
    pub(super) best: u32,
    pub(super) answers: u32,
    /// In hundredths of a point.
    pub(super) lost: u32,
    /// For each kind of combination, in the order of a show.
    pub(super) missed: Vec<u32>,
    pub(super) latest: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) dealt: String,
}

impl PracticeRecord {
    pub fn of(practice: &Practice) -> Self {
        Self {
            streak: practice.streak,
            best: practice.best_streak,
            answers: practice.answers,
            lost: (practice.points_lost * 100.0).round() as u32,
            missed: practice.missed.to_vec(),
            latest: practice.latest.clone(),
            dealt: practice.dealt.clone(),
        }
    }

    pub fn open(&self) -> Practice {
        Practice {
            streak: self.streak,
            best_streak: self.best,
            answers: self.answers,
            points_lost: f64::from(self.lost) / 100.0,
            missed: std::array::from_fn(|kind| self.missed.get(kind).copied().unwrap_or(0)),
            latest: self.latest.clone(),
            dealt: self.dealt.clone(),
        }
    }

    /// Two records may share their first answers, so they cannot be added. The longer stands.
    pub(super) fn take_in(&mut self, restored: &Self) {
        let best = self.best.max(restored.best);
        if restored.answers > self.answers {
            self.clone_from(restored);
        }
        self.best = best;
    }
}
