//! The boards and their premium squares.

use super::MAX_TIMES;

/// A square that multiplies the tile placed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum LetterPremium {
    /// Double letter.
    Double = 2,
    /// Triple letter.
    Triple = 3,
    /// Quadruple letter, which only the super board has.
    Quadruple = 4,
}

impl LetterPremium {
    /// What the tile's value is multiplied by.
    pub fn factor(self) -> u32 {
        self as u32
    }
}

/// What a square does to the tile placed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Premium {
    /// Multiplies the tile.
    Letter(LetterPremium),
    /// Multiplies each word through the square by 2, 3 or 4.
    Word(u32),
}

/// An empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// The usual board, of 15 squares a side.
    Standard,
    /// The super board, of 21 a side, with quadruple squares.
    Super,
    /// The board of Words With Friends.
    Wwf,
}

impl Layout {
    pub(crate) const ALL: [Self; 3] = [Self::Standard, Self::Super, Self::Wwf];

    /// The name by which it is saved: `standard`, `super` or `wwf`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Super => "super",
            Self::Wwf => "wwf",
        }
    }

    /// The board with this id.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|layout| layout.id() == id)
    }

    /// Squares along one side.
    pub fn size(self) -> usize {
        if self == Self::Super { 21 } else { 15 }
    }

    /// The premium at a row and column, counted from 0.
    pub fn premium(self, row: usize, column: usize) -> Option<Premium> {
        let rows: &[u8] = match self {
            Self::Standard => include_bytes!("data/boards/standard.txt"),
            Self::Super => include_bytes!("data/boards/super.txt"),
            Self::Wwf => include_bytes!("data/boards/wwf.txt"),
        };
        if row >= self.size() || column >= self.size() {
            return None;
        }

        // Each row ends with a line break.
        Some(match rows.get(row * (self.size() + 1) + column)? {
            b'd' => Premium::Letter(LetterPremium::Double),
            b't' => Premium::Letter(LetterPremium::Triple),
            b'q' => Premium::Letter(LetterPremium::Quadruple),
            b'D' => Premium::Word(2),
            b'T' => Premium::Word(3),
            b'Q' => Premium::Word(4),
            _ => return None,
        })
    }

    /// The letter premiums that this board has, lowest first.
    pub fn letter_premiums(self) -> &'static [LetterPremium] {
        let all = &[
            LetterPremium::Double,
            LetterPremium::Triple,
            LetterPremium::Quadruple,
        ];
        if self == Self::Super { all } else { &all[..2] }
    }

    /// Every word multiplier that one word can reach, lowest first. Boards are symmetric, so rows are enough.
    pub fn word_multipliers(self) -> Vec<u32> {
        let mut products = vec![1];
        for row in 0..self.size() {
            for start in 0..self.size() {
                let mut product = 1;
                for column in start..self.size() {
                    if let Some(Premium::Word(factor)) = self.premium(row, column) {
                        product *= factor;
                        products.push(product);
                    }
                }
            }
        }

        (1..=MAX_TIMES)
            .filter(|times| products.contains(times))
            .collect()
    }
}
