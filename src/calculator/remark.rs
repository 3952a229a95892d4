//! All that a calculator can have to say of its inputs.

use crate::cribbage::claim::ClaimFault;
use crate::cribbage::turns::Player;
use crate::cribbage::{self, Card, CardError, PeggingError};
use crate::scrabble::game::typed_score;
use crate::scrabble::places::NoPlace;
use crate::scrabble::{
    BoardError, Letter, NotationError, PlayError, Position, RackError, Square, TileSetError,
    WordError, WordNotice,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remark {
    /// It stands for those past the most that a field gets.
    AndMore,
    /// A link's parameter, or a table's column.
    BadValue {
        key: &'static str,
        text: String,
        expected: Expected,
    },

    Rule(#[from] RuleError),
    /// A position names tiles by this.
    UnknownTiles(String),
    ComparisonFull,
    WordRefused(#[from] WordError),
    Word(#[from] WordNotice),
    NotAPosition(String),
    ScoredAsOneWord,
    /// Each letter that the set lacks, and the one that it counts as.
    AccentsLost(Vec<(char, char)>),

    Board(#[from] BoardError),
    EmptyCentre,
    CutOff {
        tiles: usize,
        first: Square,
    },
    ShortOnBoard(WordNotice),
    ShortOnRack {
        notice: WordNotice,
        with_board: bool,
    },
    Rack(#[from] RackError),
    MarkLeftOut(char),
    ReadAsOneTile(String),
    NotOnRack {
        letter: Letter,
        has_blank: bool,
    },
    Notation(#[from] NotationError),
    CannotStand {
        word: String,
        position: Position,
        error: PlayError,
    },
    NoPlace(#[from] NoPlace),
    /// Each of these three names the word list.
    UnlistedOnBoard {
        words: Vec<String>,
        list: String,
    },
    Unlisted {
        words: Vec<String>,
        list: String,
    },
    NoLegalPlay {
        list: String,
    },
    TurnScore(#[from] typed_score::ScoreError),
    /// The turn that is being corrected scored so much, on premiums that were not kept.
    PremiumsUnknown(i32),

    Card(#[from] CardError),
    NoSuit,
    Claim(#[from] ClaimFault),
    FourSevensIsOff,
    Pegging(#[from] PeggingError),
    GoAtZero,
    TooManyCalls(usize),
    /// More were laid than two players hold.
    PastTheDeal {
        cards: u32,
    },
    AfterOneCount(Card),
    HoldsFewer {
        holder: Player,
        left: usize,
        given: usize,
    },
    NoSuchThrow,
    NotAScore(String),
    Score(#[from] cribbage::ScoreError),
    OneScore,
    NoChances,
}

/// What a value must be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    OneOf(Vec<&'static str>),
    YesOrNo,
    Number,
    Between(u32, u32),
    View,
    Date,
    Card,
    Throw,
}

/// Why a house rule was ignored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    Value(String),
    Bonus(String),
    Set(#[from] TileSetError),
}
