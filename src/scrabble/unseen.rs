//! The tiles that are not on the board: in the bag, or on a rack.

use super::{Letter, Rack, Tile, TileKind, TileSet};

/// What is left of a set once some tiles have been seen.
///
/// ```
/// use tilepeg::scrabble::{TileSet, Unseen};
///
/// let set = TileSet::english();
/// let unseen = Unseen::of(&set, set.rack("QUIZ?")?.tiles());
/// assert_eq!((unseen.total(), unseen.blanks()), (95, 1));
/// # Ok::<(), tilepeg::scrabble::RackError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unseen {
    kinds: Vec<TileKind>,
    vowels: u32,
    consonants: u32,
    blanks: u32,
}

impl Unseen {
    /// The tiles of `set`, less those `seen`.
    pub fn of(set: &TileSet, seen: &[Tile]) -> Self {
        let mut unseen = Self::default();
        for &kind in set.kinds() {
            let used = seen
                .iter()
                .filter(|tile| tile.on_rack() == kind.letter)
                .count();
            let count = usize::from(kind.count).saturating_sub(used) as u8;
            if count == 0 {
                continue;
            }

            unseen.kinds.push(TileKind { count, ..kind });
            if kind.letter == Letter::ANY {
                unseen.blanks += u32::from(count);
            } else if set.is_vowel(kind.letter) {
                unseen.vowels += u32::from(count);
            } else {
                unseen.consonants += u32::from(count);
            }
        }
        unseen
    }

    /// Each kind that is left, with how many.
    pub fn kinds(&self) -> &[TileKind] {
        &self.kinds
    }

    /// How many are vowels.
    pub fn vowels(&self) -> u32 {
        self.vowels
    }

    /// How many are consonants.
    pub fn consonants(&self) -> u32 {
        self.consonants
    }

    /// How many are blanks.
    pub fn blanks(&self) -> u32 {
        self.blanks
    }

    /// How many there are in all.
    pub fn total(&self) -> u32 {
        self.vowels + self.consonants + self.blanks
    }

    /// The chance, from 0 to 1, that the next `draws` tiles include one with this letter.
    pub fn chance(&self, letter: Letter, draws: u32) -> f64 {
        let kind = self.kinds.iter().find(|kind| kind.letter == letter);
        let others = self.total() - kind.map_or(0, |kind| kind.count.into());

        let mut all_miss = 1.0;
        for drawn in 0..draws.min(self.total()) {
            all_miss *= f64::from(others.saturating_sub(drawn)) / f64::from(self.total() - drawn);
        }
        1.0 - all_miss
    }

    /// Every tile, as if one player held them all.
    pub(crate) fn rack(&self) -> Rack {
        let copies = |kind: &TileKind| vec![kind.tile(); kind.count.into()];
        Rack::new(&self.kinds.iter().flat_map(copies).collect::<Vec<_>>())
    }
}
