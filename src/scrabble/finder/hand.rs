//! The rack, as the search takes tiles from it.

use super::alphabet::{Alphabet, Code, END, Letters};
use crate::scrabble::{RACK_SIZE, Rack};

/// Which tiles of the rack are left, with a bit for each.
pub(super) type Left = u8;

const CODES: usize = END as usize + 1;

pub(super) struct Hand {
    pub whole: Left,
    pub blanks: Left,
    /// For each letter, the tiles that bear it.
    tiles: [Left; CODES],
    values: [u8; CODES],
    /// For each choice of tiles, the letters that one of them can be.
    letters: [Letters; 1 << RACK_SIZE],
    /// And the sum of their values.
    worths: [u16; 1 << RACK_SIZE],
}

impl Hand {
    pub fn of(rack: &Rack, alphabet: &Alphabet) -> Self {
        let mut hand = Self {
            whole: 0,
            blanks: 0,
            tiles: [0; CODES],
            values: [0; CODES],
            letters: [Letters::NONE; 1 << RACK_SIZE],
            worths: [0; 1 << RACK_SIZE],
        };

        for (place, tile) in rack.tiles().iter().take(RACK_SIZE).enumerate() {
            let bit: Left = 1 << place;
            let letters = if tile.is_blank() {
                hand.blanks |= bit;
                Letters::ALL
            } else {
                let code = alphabet.code(tile.letter);
                hand.tiles[usize::from(code)] |= bit;
                hand.values[usize::from(code)] = tile.value;
                Letters::only(code)
            };

            for others in 0..bit {
                hand.letters[usize::from(bit | others)] = hand.letters(others) | letters;
                hand.worths[usize::from(bit | others)] =
                    hand.worths[usize::from(others)] + u16::from(tile.value);
            }
            hand.whole |= bit;
        }
        hand
    }

    pub fn letters(&self, left: Left) -> Letters {
        self.letters[usize::from(left)]
    }

    pub fn worth(&self, tiles: Left) -> u32 {
        self.worths[usize::from(tiles)].into()
    }

    /// The letter of each tile that is no blank.
    pub fn codes(&self) -> impl Iterator<Item = Code> {
        let copies =
            |(code, tiles): (Code, &Left)| std::iter::repeat_n(code, tiles.count_ones() as usize);
        (0..).zip(&self.tiles).flat_map(copies)
    }

    /// Each tile by itself.
    pub fn each(&self) -> impl Iterator<Item = Left> + use<> {
        (0..self.whole.count_ones()).map(|place| 1 << place)
    }

    /// Whether, of tiles that are alike, these are the ones that a play would leave.
    pub fn is_first_way_to_keep(&self, left: Left) -> bool {
        let gone = self.whole ^ left;
        self.each().filter(|tile| tile & left != 0).all(|kept| {
            let mut later = self.each().filter(|&tile| tile > kept && tile & gone != 0);
            later.all(|tile| self.letters(tile) != self.letters(kept))
        })
    }

    /// What a tile with this letter is worth, if the rack has one.
    pub fn value(&self, letter: Code) -> u32 {
        self.values[usize::from(letter)].into()
    }

    /// What is left once a letter is played. A blank is used only if it must be.
    pub fn after(&self, left: Left, letter: Code) -> Left {
        let after = self.without_tile(left, letter);
        after.or(self.without_blank(left)).unwrap_or_default()
    }

    pub fn without_tile(&self, left: Left, letter: Code) -> Option<Left> {
        without_one_of(self.tiles[usize::from(letter)], left)
    }

    pub fn without_blank(&self, left: Left) -> Option<Left> {
        without_one_of(self.blanks, left)
    }
}

fn without_one_of(wanted: Left, left: Left) -> Option<Left> {
    let there = wanted & left;
    let lowest = there & there.wrapping_neg();
    (there != 0).then_some(left ^ lowest)
}
