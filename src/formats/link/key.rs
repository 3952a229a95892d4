//! The names of links' parameters. They are a promise: add to them, and never change one.

macro_rules! keys {
    ($($key:ident = $name:literal,)*) => {
        /// A parameter of a link.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Key { $($key),* }

        impl Key {
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

keys! {
    View = "view",
    Embed = "embed",
    Theme = "theme",
    Language = "lang",

    Word = "word",
    DoubleLetters = "dl",
    TripleLetters = "tl",
    QuadrupleLetters = "ql",
    Blanks = "blank",
    Times = "times",
    Bingo = "bingo",
    Tiles = "tiles",
    Values = "values",
    Bonus = "bonus",
    Kept = "keep",
    Board = "board",
    Rack = "rack",
    Play = "play",
    Attempt = "try",
    Ranking = "by",
    Turn = "turn",
    Review = "review",
    SentGame = "game",

    Game = "game",
    Players = "players",
    Cards = "cards",
    Starter = "starter",
    Crib = "crib",
    SevensRule = "sevens",
    CribNobsRule = "cribnobs",
    Quiz = "quiz",
    Fifteens = "fifteens",
    Pairs = "pairs",
    RunLength = "run",
    Runs = "runs",
    Flush = "flush",
    Nob = "nob",
    FourSevens = "foursevens",
    Answer = "answer",
    Guess = "guess",
    Opponent = "opponent",
    Throw = "throw",
    Me = "me",
    Them = "them",
    Hold = "hold",
    Holder = "holder",
    Day = "day",
}

impl Key {
    /// The table's rules, which stay from one word or hand to the next.
    pub const SCORING: &[Self] = &[
        Self::Tiles,
        Self::Values,
        Self::Bonus,
        Self::Game,
        Self::SevensRule,
        Self::CribNobsRule,
    ];
    /// What is set aside, which stays too.
    pub const COMPARED: &[Self] = &[Self::Kept];

    /// Whether, in a puzzle, it holds the answer or a reader's try at it.
    pub(super) fn answers_puzzle(self) -> bool {
        use Key::*;
        matches!(
            self,
            Answer
                | Guess
                | Attempt
                | Throw
                | Fifteens
                | Pairs
                | RunLength
                | Runs
                | Flush
                | Nob
                | FourSevens
        )
    }
}
