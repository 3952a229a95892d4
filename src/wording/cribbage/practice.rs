//! How a player is doing at practice.

use crate::calculator::cribbage::{Marked, Practice};
use crate::say;
use crate::text::join;
use crate::wording::Language;

impl Practice {
    pub fn streaks(&self, language: Language) -> String {
        say!(
            language,
            streaks,
            streak = self.streak,
            best = self.best_streak
        )
    }

    /// The points lost, and what is missed most. Empty before the first answer.
    pub fn summary(&self, language: Language) -> String {
        if self.answers == 0 {
            return String::new();
        }
        let lost = language.hundredths(self.points_lost / f64::from(self.answers));
        let summary = say!(language, practice_lost, lost, hands = self.answers);

        let named = |(kind, times)| format!("{} ({times})", language.combinations(kind));
        match join(self.missed_most().into_iter().map(named), ", ") {
            kinds if kinds.is_empty() => summary,
            kinds => format!("{summary} {}", say!(language, practice_missed, kinds)),
        }
    }
}

impl Marked {
    /// Of a throw that was not the best.
    pub fn what_the_best_keeps(&self, language: Language) -> Option<String> {
        let kinds = Vec::from_iter(self.missed().map(|kind| language.combinations(kind)));
        (!kinds.is_empty()).then(|| {
            say!(
                language,
                best_throw_keeps,
                kinds = language.and_list(&kinds)
            )
        })
    }
}
