//! A reader's try at the best play.

use super::Ranking;
use crate::scrabble::{Candidate, Finder, Move, PlayScore, Study};

/// A try, beside the word list and the best play.
pub struct Attempt<'a> {
    pub(crate) tried: &'a PlayScore,
    best: Option<Candidate>,
    /// How far it falls short. `None` if it is no leader of an endgame, whose search stops at that.
    short: Option<i32>,
    ranking: Ranking,
    unlisted: Vec<String>,
}

impl<'a> Attempt<'a> {
    pub fn new(tried: &'a PlayScore, study: &Study, ranking: Ranking, finder: &Finder) -> Self {
        // Only a play can be typed, so no exchange is there to beat.
        let best = ranking
            .leaders(study)
            .into_iter()
            .find(|best| best.action().play().is_some());
        let short = match (&best, ranking) {
            (None, _) => Some(0),
            (Some(best), Ranking::Points) => {
                Some(best.score().saturating_sub(tried.total()) as i32)
            }
            (Some(best), Ranking::Equity) => {
                let weighed = study.weigh(&Move::Play(tried.clone()));
                weighed.map(|tried| (best.equity() - tried.equity()).rounded().max(0))
            }
        };

        Self {
            tried,
            best,
            short,
            ranking,
            unlisted: finder.unlisted(tried),
        }
    }

    pub fn is_right(&self) -> bool {
        self.unlisted.is_empty() && self.short == Some(0)
    }

    pub fn grade(&self) -> Grade<'_> {
        let best = self.best.as_ref().and_then(|best| best.action().play());
        let is_best_word = best.is_some_and(|best| best.play().word() == self.tried.play().word());

        match (self.short, self.ranking) {
            _ if !self.unlisted.is_empty() => Grade::Unlisted(&self.unlisted),
            (Some(0), _) => Grade::Right,
            _ if is_best_word => Grade::WrongPlace,
            (Some(short), Ranking::Points) => Grade::Short(short),
            (Some(short), Ranking::Equity) => Grade::Weaker(short),
            (None, _) => Grade::NotALeader,
        }
    }
}

pub enum Grade<'a> {
    Right,
    Unlisted(&'a [String]),
    WrongPlace,
    Short(i32),
    Weaker(i32),
    NotALeader,
}
