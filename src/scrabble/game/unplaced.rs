//! A play on the score sheet, where there is no board to place it on.

use crate::scrabble::{Letter, Placement, WordScore};
use crate::table::MAX_FIGURE;
use crate::text::join;

/// A play that is known by its score, and perhaps by its words.
///
/// ```
/// use tilepeg::scrabble::game::UnplacedPlay;
/// use tilepeg::scrabble::{Placement, TileSet};
///
/// let set = TileSet::english();
/// let main = set.score("retains", &Placement::new().times(2).bingo())?;
/// let crossing = set.score("qi", &Placement::new())?;
/// assert_eq!(UnplacedPlay::of_words(&[main, crossing]).points(), 14 + 11 + 50);
/// # Ok::<(), tilepeg::scrabble::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct UnplacedPlay {
    pub(crate) points: i32,
    pub(crate) words: Vec<Vec<Letter>>,
    /// For each word, the premiums and blanks that it was worked out from. Empty if it was not.
    pub(crate) placements: Vec<Placement>,
    pub(crate) is_bingo: bool,
}

impl UnplacedPlay {
    /// A play of which only the score is known.
    pub fn new(points: i32) -> Self {
        Self {
            points,
            words: Vec::new(),
            placements: Vec::new(),
            is_bingo: false,
        }
    }

    /// The play that makes these words. It has one bingo, on however many that is claimed.
    pub fn of_words(words: &[WordScore]) -> Self {
        let bonus = Self::bonus_for(words);
        let subtotals = words.iter().map(WordScore::subtotal);
        let points = subtotals.fold(bonus, u32::saturating_add);

        let letters = |word: &WordScore| -> Vec<Letter> {
            word.tiles()
                .iter()
                .map(|scored| scored.tile().letter)
                .collect()
        };
        let words = words.iter().filter(|word| !word.tiles().is_empty());
        Self {
            points: points.min(MAX_FIGURE) as i32,
            words: words.clone().map(letters).collect(),
            placements: words.map(Placement::under).collect(),
            is_bingo: bonus > 0,
        }
    }

    /// The bingo bonus of the play that makes these words, or 0.
    pub fn bonus_for(words: &[WordScore]) -> u32 {
        words.iter().map(WordScore::bonus).max().unwrap_or(0)
    }

    /// The same play for another score.
    pub fn with_points(mut self, points: i32) -> Self {
        self.points = points;
        self
    }

    /// Its score.
    pub fn points(&self) -> i32 {
        self.points
    }

    /// Its words as far as they are known, the main one first.
    pub fn words(&self) -> &[Vec<Letter>] {
        &self.words
    }

    /// Every word, with commas between.
    pub fn word_list(&self) -> String {
        join(self.words.iter().map(|word| join(word, "")), ", ")
    }

    /// Whether it is known to be a bingo.
    pub fn is_bingo(&self) -> bool {
        self.is_bingo
    }

    /// Takes the words and the bingo of `old`, unless this play names others.
    pub(super) fn keep_words_of(&mut self, old: &Self) {
        let names_no_other = match self.words.as_slice() {
            [] => true,
            [only] => old.words.first() == Some(only),
            _ => false,
        };
        if names_no_other && !self.is_bingo {
            self.words.clone_from(&old.words);
            self.placements.clone_from(&old.placements);
            self.is_bingo = old.is_bingo;
        }
    }
}
