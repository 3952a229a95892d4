//! The page's views.

use super::Key;
use crate::formats::save::GameKind;

/// One screen of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Word,
    Board,
    Scrabble,
    List,
    Hand,
    Pegging,
    Discard,
    Cribbage,
}

impl View {
    pub const ALL: [Self; 8] = [
        Self::Word,
        Self::Board,
        Self::Scrabble,
        Self::List,
        Self::Hand,
        Self::Pegging,
        Self::Discard,
        Self::Cribbage,
    ];

    /// The views that have a tile set.
    pub const SCRABBLE: [Self; 4] = [Self::Word, Self::Board, Self::Scrabble, Self::List];

    pub const CRIBBAGE: [Self; 4] = [Self::Hand, Self::Pegging, Self::Discard, Self::Cribbage];

    /// The views whose link holds all that is entered.
    pub const CALCULATORS: [Self; 5] = [
        Self::Word,
        Self::Board,
        Self::Hand,
        Self::Pegging,
        Self::Discard,
    ];

    /// The view that keeps this kind of game.
    pub fn of(kind: GameKind) -> Self {
        match kind {
            GameKind::Scrabble => Self::Scrabble,
            GameKind::Cribbage => Self::Cribbage,
        }
    }

    /// The value of `view` in a link.
    pub fn id(self) -> &'static str {
        match self {
            Self::Word => "word",
            Self::Board => "board",
            Self::Scrabble => "scrabble",
            Self::List => "list",
            Self::Hand => "hand",
            Self::Pegging => "pegging",
            Self::Discard => "discard",
            Self::Cribbage => "cribbage",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|view| view.id().eq_ignore_ascii_case(id.trim()))
    }

    /// The parameters that this view reads, in the order its links give them.
    #[rustfmt::skip]
    pub(super) fn keys(self) -> &'static [Key] {
        use Key::*;
        match self {
            Self::Word => &[
                Word, DoubleLetters, TripleLetters, QuadrupleLetters, Blanks, Times, Bingo,
                Tiles, Values, Bonus, Quiz, Guess, Answer, Kept,
            ],
            Self::Board => &[Board, Rack, Play, Ranking, Tiles, Values, Bonus, Quiz, Guess, Attempt, Answer, Day],
            Self::Scrabble => &[Tiles, Values, Bonus, Turn, Review, SentGame],
            Self::List => &[Tiles, Values, Bonus],
            Self::Hand => &[
                Cards, Starter, Crib, Game, SevensRule, CribNobsRule,
                Quiz, Fifteens, Pairs, RunLength, Runs, Flush, Nob, FourSevens, Guess, Answer, Day,
            ],
            Self::Pegging => &[Cards, Game, Hold, Holder, Me, Them, Quiz, Guess, Answer],
            Self::Discard => &[Cards, Crib, Game, Players, Opponent, Me, Them, Throw, Quiz, Guess, Answer, Day],
            Self::Cribbage => &[Turn, SentGame],
        }
    }
}
