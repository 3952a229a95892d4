//! The page's views.

use super::Key;

/// One screen of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Word,
    Hand,
}

impl View {
    pub const ALL: [Self; 2] = [Self::Word, Self::Hand];

    /// The value of `view` in a link.
    pub fn id(self) -> &'static str {
        match self {
            Self::Word => "word",
            Self::Hand => "hand",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|view| view.id().eq_ignore_ascii_case(id.trim()))
    }

    /// The parameters that this view reads, in the order its links give them.
    #[rustfmt::skip]
    pub(super) fn keys(self) -> &'static [Key] {
        use Key::*;
        match self {
            Self::Word => &[
                Word, DoubleLetters, TripleLetters, QuadrupleLetters, Blanks, Times, Bingo, Tiles, Kept,
            ],
            Self::Hand => &[
                Cards, Starter, Crib, SevensRule, CribNobsRule,
                Quiz, Fifteens, Pairs, RunLength, Runs, Flush, Nob, FourSevens, Answer,
            ],
        }
    }
}
