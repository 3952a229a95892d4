//! A reader's try at the best play.

use super::Ranking;
use crate::scrabble::{Candidate, Finder, Move, PlayScore, Study};
use crate::text::{and_list, counted};

/// A try, beside the word list and the best play.
pub struct Attempt<'a> {
    tried: &'a PlayScore,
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

    /// What to say while the puzzle is still asking. It gives nothing of the best play away.
    pub fn hint(&self) -> String {
        let (word, points) = (self.tried.play().word(), self.tried.total());
        match self.unlisted.is_empty() {
            _ if self.is_right() => self.verdict(),
            true => format!("{word} makes {points}. Can you beat it?"),
            false => format!("{} Try again.", self.verdict()),
        }
    }

    /// What to say beside the answer.
    pub fn verdict(&self) -> String {
        let (word, points) = (self.tried.play().word(), self.tried.total());
        let best = self.best.as_ref().and_then(|best| best.action().play());
        let is_best_word = best.is_some_and(|best| best.play().word() == word);

        match (self.short, self.ranking) {
            _ if !self.unlisted.is_empty() => {
                format!("Not in the list: {}.", and_list(&self.unlisted))
            }
            (Some(0), _) => format!("Right! Nothing beats your {word}."),
            _ if is_best_word => format!("The right word! Where you had it, it makes {points}."),
            (Some(short), Ranking::Points) => {
                let short = counted(short as usize, "point");
                format!("Your {word} makes {points}: {short} short.")
            }
            (Some(short), _) => format!("Your {word} makes {points}, and is weaker by {short}."),
            (None, _) => format!("Your {word} makes {points}, and is not among the strongest."),
        }
    }
}
