//! Where a word lies: its premiums, its blanks and its bingo.

use super::{LetterPremium, WordScore};

/// How a word is placed. Positions count tiles from 1.
///
/// ```
/// use tilepeg::scrabble::{LetterPremium, Placement, TileSet};
///
/// let placement = Placement::new().premium(4, LetterPremium::Double).times(9).bingo();
/// assert_eq!(TileSet::english().score("quixotic", &placement)?.total(), 356);
/// # Ok::<(), tilepeg::scrabble::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Placement {
    pub(crate) premiums: Vec<(usize, LetterPremium)>,
    pub(crate) blanks: Vec<usize>,
    pub(crate) times: u32,
    pub(super) bingo: bool,
}

impl Placement {
    /// Plain squares, no blanks and no bingo.
    pub fn new() -> Self {
        Self {
            premiums: Vec::new(),
            blanks: Vec::new(),
            times: 1,
            bingo: false,
        }
    }

    /// Puts a premium under a tile. Of two at one position, the higher counts.
    pub fn premium(mut self, position: usize, premium: LetterPremium) -> Self {
        self.premiums.push((position, premium));
        self
    }

    /// Makes a tile a blank.
    pub fn blank(mut self, position: usize) -> Self {
        self.blanks.push(position);
        self
    }

    /// Sets the product of the word premiums, from 1 to 144.
    pub fn times(mut self, times: u32) -> Self {
        self.times = times;
        self
    }

    /// Claims the bonus for placing seven tiles.
    pub fn bingo(mut self) -> Self {
        self.bingo = true;
        self
    }

    /// The premiums and blanks that a word was scored with.
    pub(crate) fn under(word: &WordScore) -> Self {
        let mut placement = Self::new().times(word.times());
        for (position, scored) in (1..).zip(word.tiles()) {
            if let Some(premium) = scored.premium() {
                placement = placement.premium(position, premium);
            }
            if scored.tile().is_blank() {
                placement = placement.blank(position);
            }
        }
        placement
    }

    pub(super) fn premium_at(&self, position: usize) -> Option<LetterPremium> {
        self.premiums
            .iter()
            .filter(|entry| entry.0 == position)
            .map(|entry| entry.1)
            .max()
    }

    pub(super) fn positions(&self) -> impl Iterator<Item = usize> {
        self.premiums
            .iter()
            .map(|entry| entry.0)
            .chain(self.blanks.iter().copied())
    }
}

impl Default for Placement {
    fn default() -> Self {
        Self::new()
    }
}
