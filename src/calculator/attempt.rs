//! A reader's try at the best play.

use crate::scrabble::{Finder, PlayScore};
use crate::text::{and_list, counted};

/// A try, beside the word list and the best play.
pub struct Attempt<'a> {
    tried: &'a PlayScore,
    best: Option<&'a PlayScore>,
    unlisted: Vec<String>,
}

impl<'a> Attempt<'a> {
    pub fn new(tried: &'a PlayScore, best: Option<&'a PlayScore>, finder: &Finder) -> Self {
        Self {
            tried,
            best,
            unlisted: finder.unlisted(tried),
        }
    }

    pub fn is_right(&self) -> bool {
        self.unlisted.is_empty() && self.points_short() == 0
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
        let is_best_word = self.best.is_some_and(|best| best.play().word() == word);

        match self.points_short() {
            _ if !self.unlisted.is_empty() => {
                format!("Not in the list: {}.", and_list(&self.unlisted))
            }
            0 => format!("Right! Nothing beats your {word}."),
            _ if is_best_word => format!("The right word! Where you had it, it makes {points}."),
            short => {
                let short = counted(short as usize, "point");
                format!("Your {word} makes {points}: {short} short.")
            }
        }
    }

    fn points_short(&self) -> u32 {
        let best = self.best.map_or(0, PlayScore::total);
        best.saturating_sub(self.tried.total())
    }
}
