//! A set's letters as small numbers, so that any choice of them fits in one word of memory.

use std::ops::{BitAnd, BitOr};

use crate::scrabble::{Letter, TileSet};

/// A letter's place in its [`Alphabet`].
pub(super) type Code = u8;

pub(super) const CODE_BITS: u32 = 6;
/// For a letter that the set lacks. No word has it.
pub(super) const FOREIGN: Code = 62;
/// Stands where there is no letter, as after the last of a word.
pub(super) const END: Code = 63;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Alphabet {
    letters: Vec<Letter>,
    /// The code of each ASCII character that starts no tile but its own.
    plain: [Option<Code>; 128],
}

impl Alphabet {
    pub fn of(set: &TileSet) -> Self {
        let letters = set.kinds().iter().map(|kind| kind.letter);
        let letters: Vec<Letter> = letters
            .filter(|&letter| letter != Letter::ANY)
            .take(FOREIGN.into())
            .collect();

        let mut plain = [None; 128];
        for (code, letter) in (0..).zip(&letters) {
            let starts_another = |other: &Letter| other != letter && letter.starts(other.as_str());
            if let [byte] = *letter.as_str().as_bytes()
                && !letters.iter().any(starts_another)
            {
                plain[usize::from(byte)] = Some(code);
            }
        }
        Self { letters, plain }
    }

    pub fn len(&self) -> usize {
        self.letters.len()
    }

    pub fn code(&self, letter: Letter) -> Code {
        let place = self.letters.iter().position(|&each| each == letter);
        place.map_or(FOREIGN, |place| place as Code)
    }

    pub fn letter(&self, code: Code) -> Letter {
        let letter = self.letters.get(usize::from(code));
        letter.copied().unwrap_or(Letter::ANY)
    }

    /// Adds the codes of a word in capitals, longest tile first. `None` if it has no tile for some part.
    pub fn spell(&self, mut word: &str, codes: &mut Vec<Code>) -> Option<()> {
        while let Some(&byte) = word.as_bytes().first() {
            let (code, length) = match self.plain.get(usize::from(byte)) {
                Some(&Some(code)) => (code, 1),
                _ => self.longest_at_start(word)?,
            };
            codes.push(code);
            word = &word[length..];
        }
        Some(())
    }

    fn longest_at_start(&self, word: &str) -> Option<(Code, usize)> {
        (0..)
            .zip(&self.letters)
            .filter(|(_, letter)| letter.starts(word))
            .map(|(code, letter)| (code, letter.as_str().len()))
            .max_by_key(|&(_, length)| length)
    }
}

/// Some letters, with a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Letters(u64);

impl Letters {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << FOREIGN) - 1);

    pub fn only(code: Code) -> Self {
        Self(1 << code)
    }

    pub fn has(self, code: Code) -> bool {
        self.0 >> code & 1 == 1
    }

    pub fn count_before(self, code: Code) -> usize {
        (self.0 & ((1 << code) - 1)).count_ones() as usize
    }

    pub fn codes(mut self) -> impl Iterator<Item = Code> {
        std::iter::from_fn(move || {
            let first = (self != Self::NONE).then(|| self.0.trailing_zeros() as Code)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl BitAnd for Letters {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Letters {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The letters that a play places, in order. They are packed under a leading 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Placed(u64);

impl Placed {
    pub const NOTHING: Self = Self(1);

    pub fn and(self, code: Code) -> Self {
        Self(self.0 << CODE_BITS | u64::from(code))
    }

    pub fn len(self) -> usize {
        (self.0.ilog2() / CODE_BITS) as usize
    }

    pub fn codes(self) -> impl Iterator<Item = Code> {
        let code = move |from_end: usize| (self.0 >> (from_end as u32 * CODE_BITS)) as Code & END;
        (0..self.len()).rev().map(code)
    }
}
