//! A fast path for the commonest words of a long list. A test proves it equal to the explaining scorer.

use super::{MAX_TILES, TileSet};

/// The value of each ASCII letter that is always one tile of a set, in either case.
pub(crate) struct PlainLetters([Option<u8>; 256]);

impl PlainLetters {
    pub fn of(set: &TileSet) -> Self {
        let mut values = [None; 256];
        for kind in set.kinds.iter().filter(|_| set.reads_ascii_plainly()) {
            if let [letter @ b'A'..=b'Z'] = *kind.letter.as_str().as_bytes() {
                let value = Some(kind.tile().value);
                (values[usize::from(letter)], values[usize::from(letter.to_ascii_lowercase())]) =
                    (value, value);
            }
        }
        Self(values)
    }

    /// The word's face value, if it is made of these letters alone.
    #[inline]
    pub fn total(&self, word: &str) -> Option<u32> {
        if !(1..=MAX_TILES).contains(&word.len()) {
            return None;
        }
        word.bytes().try_fold(0, |total, byte| Some(total + u32::from(self.0[usize::from(byte)]?)))
    }
}
