//! What one word scores, and why.

use std::fmt;

use super::{LetterPremium, Placement, Tile, TileSet};
use crate::text::join;

/// The most tiles in a word that is scored.
pub const MAX_TILES: usize = 64;
/// The highest word multiplier: a whole edge of the super board.
pub const MAX_TIMES: u32 = 144;
/// Tiles on a rack, and so in a bingo.
pub const RACK_SIZE: usize = 7;

/// A tile with the premiums that apply to it. Its three parts add up to its [`points`](Self::points).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredTile {
    pub(super) tile: Tile,
    pub(super) premium: Option<LetterPremium>,
    pub(super) times: u32,
}

impl ScoredTile {
    /// The tile. Its value is the first part.
    pub fn tile(self) -> Tile {
        self.tile
    }

    /// The letter premium under the tile.
    pub fn premium(self) -> Option<LetterPremium> {
        self.premium
    }

    /// What the letter premium adds.
    pub fn letter_extra(self) -> u32 {
        self.letter_points() - self.tile.value()
    }

    /// What the word premium adds.
    pub fn word_extra(self) -> u32 {
        self.points() - self.letter_points()
    }

    /// All that the tile brings to its word.
    pub fn points(self) -> u32 {
        self.letter_points() * self.times
    }

    fn letter_points(self) -> u32 {
        self.tile.value() * self.premium.map_or(1, LetterPremium::factor)
    }
}

/// A word's score with its reasons. It displays as the sum written out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordScore {
    pub(super) tiles: Vec<ScoredTile>,
    pub(super) bonus: u32,
    pub(super) notices: Vec<WordNotice>,
}

impl WordScore {
    /// The tiles, in order.
    pub fn tiles(&self) -> &[ScoredTile] {
        &self.tiles
    }

    /// The word as its tiles spell it.
    pub fn word(&self) -> String {
        self.tiles
            .iter()
            .map(|scored| scored.tile.letter())
            .collect()
    }

    /// The word multiplier.
    pub fn times(&self) -> u32 {
        self.tiles.first().map_or(1, |scored| scored.times)
    }

    /// The score with all premiums, before the bingo.
    pub fn subtotal(&self) -> u32 {
        self.tiles.iter().map(|scored| scored.points()).sum()
    }

    /// The bingo bonus, or 0. It is never multiplied.
    pub fn bonus(&self) -> u32 {
        self.bonus
    }

    /// The subtotal plus the bonus.
    pub fn total(&self) -> u32 {
        self.subtotal() + self.bonus
    }

    /// The subtotal written out: "(20 + 1 + 1 + 10) × 3".
    pub fn sum(&self) -> String {
        let sum = join(
            self.tiles.iter().map(|scored| scored.letter_points()),
            " + ",
        );
        match (self.tiles.len(), self.times()) {
            (_, 1) => sum,
            (1, times) => format!("{sum} × {times}"),
            (_, times) => format!("({sum}) × {times}"),
        }
    }

    /// What was ignored, and what could not happen in a real game.
    pub fn notices(&self) -> &[WordNotice] {
        &self.notices
    }
}

impl fmt::Display for WordScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.tiles.is_empty() {
            return f.write_str("0");
        }
        f.write_str(&self.sum())?;
        if self.bonus > 0 {
            write!(f, " + {}", self.bonus)?;
        }
        write!(f, " = {}", self.total())
    }
}

/// Something to tell the player about a word that was scored all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordNotice {
    /// These digits or symbols were left out.
    Strays(String),
    /// The set cannot spell this letter.
    UnknownLetter(String),
    /// These positions are outside the word.
    #[non_exhaustive]
    OutsideWord {
        /// The positions, each once.
        positions: Vec<usize>,
        /// The word's length.
        tiles: usize,
    },
    /// A bingo was claimed for a word of only this many tiles.
    ShortBingo(usize),
    /// The word does not fit on a board of this size.
    LongerThanBoard(usize),
    /// The word needs more of a tile than the set has.
    #[non_exhaustive]
    Shortage {
        /// The letter, or `?` for blanks.
        letter: String,
        /// How many the word needs.
        needed: usize,
        /// How many the set has.
        available: usize,
    },
    /// The set's board has no quadruple letter.
    NoQuadruples,
}

impl WordNotice {
    /// Whether part of the input went unscored. The other notices are remarks on a full score.
    pub fn ignores_input(&self) -> bool {
        !matches!(
            self,
            Self::LongerThanBoard(_) | Self::Shortage { .. } | Self::NoQuadruples
        )
    }
}

/// Why a word was not scored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// The word has more than 64 tiles.
    TooLong,
    /// This word multiplier is not from 1 to 144.
    Multiplier(u32),
}

impl TileSet {
    /// Scores a word. `?` is a blank; case, spaces, punctuation and accents that the set lacks do not matter.
    pub fn score(&self, word: &str, placement: &Placement) -> Result<WordScore, WordError> {
        if !(1..=MAX_TIMES).contains(&placement.times) {
            return Err(WordError::Multiplier(placement.times));
        }
        let spelling = self.spell(word, MAX_TILES).ok_or(WordError::TooLong)?;
        let place = |(position, tile): (usize, Tile)| ScoredTile {
            tile: if placement.blanks.contains(&position) {
                Tile::blank(tile.letter)
            } else {
                tile
            },
            premium: placement.premium_at(position),
            times: placement.times,
        };
        let tiles: Vec<ScoredTile> = (1..).zip(spelling.tiles).map(place).collect();
        let bonus = if placement.bingo && tiles.len() >= RACK_SIZE {
            self.bingo()
        } else {
            0
        };

        let mut notices = Vec::new();
        if !spelling.strays.is_empty() {
            notices.push(WordNotice::Strays(spelling.strays));
        }
        if !tiles.is_empty() {
            let tiles: Vec<Tile> = tiles.iter().map(|scored| scored.tile).collect();
            self.check_tiles(&tiles, &mut notices);
            self.check_placement(placement, tiles.len(), &mut notices);
        }
        Ok(WordScore {
            tiles,
            bonus,
            notices,
        })
    }

    pub(crate) fn check_tiles(&self, tiles: &[Tile], notices: &mut Vec<WordNotice>) {
        for (index, tile) in tiles.iter().enumerate() {
            if self.kind(tile.letter).is_none() && !tiles[..index].contains(tile) {
                notices.push(WordNotice::UnknownLetter(tile.letter.to_string()));
            }
        }
        for (kind, needed) in self.shortages(tiles, &[]) {
            let letter = kind.letter.to_string();
            notices.push(WordNotice::Shortage {
                letter,
                needed,
                available: kind.count.into(),
            });
        }
    }

    fn check_placement(&self, placement: &Placement, tiles: usize, notices: &mut Vec<WordNotice>) {
        let mut positions = Vec::new();
        for outside in placement
            .positions()
            .filter(|position| !(1..=tiles).contains(position))
        {
            if positions.len() < MAX_TILES && !positions.contains(&outside) {
                positions.push(outside);
            }
        }
        if !positions.is_empty() {
            notices.push(WordNotice::OutsideWord { positions, tiles });
        }
        if placement.bingo && tiles < RACK_SIZE {
            notices.push(WordNotice::ShortBingo(tiles));
        }
        if tiles > self.layout.size() {
            notices.push(WordNotice::LongerThanBoard(self.layout.size()));
        }
        if placement
            .premiums
            .iter()
            .any(|entry| !self.layout.letter_premiums().contains(&entry.1))
        {
            notices.push(WordNotice::NoQuadruples);
        }
    }
}
