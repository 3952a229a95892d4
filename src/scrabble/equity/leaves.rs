//! What the tiles kept are worth. docs/advice.md explains the model.

use super::Equity;
use crate::scrabble::{Letter, RACK_SIZE, Rack, Tile, TileSet};

/// Weights in hundredths of a point, as little-endian 16-bit numbers. The example `leaves` writes them.
const MODELS: [(&str, &[u8]); 4] = [
    ("en", include_bytes!("../data/leaves/en.bin")),
    ("de", include_bytes!("../data/leaves/de.bin")),
    ("fr", include_bytes!("../data/leaves/fr.bin")),
    ("es", include_bytes!("../data/leaves/es.bin")),
];

/// A tile's first and second copy each have a weight, and any more share one.
const COPIES: usize = 3;
/// The same for no blank, one, and more.
const BLANKS: usize = 3;

/// The worth of any tiles that are kept, for one tile set.
///
/// ```
/// use tilepeg::scrabble::{Leaves, TileSet};
///
/// let set = TileSet::english();
/// let leaves = Leaves::of(&set).ok_or("no model")?;
/// assert!(leaves.value(&set.rack("ERS")?) > leaves.value(&set.rack("UUV")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaves {
    kinds: Vec<(Letter, Sort)>,
    /// Three runs: for each balance of the sorts, each copy of each tile, and each pair of different tiles.
    weights: Vec<i16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sort {
    Vowel,
    Consonant,
    Blank,
}

/// Some tiles, as the model sees them.
#[derive(Clone, Copy, Default)]
struct Kept {
    /// The kinds of which there is one or more, with a bit for each, and those of which there are two.
    once: u64,
    twice: u64,
    /// How many there are of each [`Sort`].
    sorts: [u8; 3],
}

impl Kept {
    /// The place of the weight for its mix of vowels, consonants and blanks, if it has one to six tiles.
    fn balance(self) -> Option<usize> {
        let [vowels, consonants, blanks] = self.sorts.map(usize::from);
        let place = (blanks.min(BLANKS - 1) * RACK_SIZE + vowels) * RACK_SIZE + consonants;
        (1..RACK_SIZE)
            .contains(&(vowels + consonants + blanks))
            .then_some(place)
    }
}

impl Leaves {
    /// `None` if none has been learnt for these tiles, as with any house rule.
    pub fn of(set: &TileSet) -> Option<Self> {
        let (id, bytes) = MODELS.iter().find(|model| model.0 == set.id())?;
        let standard = TileSet::by_id(id).ok()?;
        let is_standard = (&set.kinds, set.bingo, set.layout)
            == (&standard.kinds, standard.bingo, standard.layout);

        let weights = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        is_standard.then(|| Self::with_weights(set, weights.collect()))
    }

    /// What a player can expect from keeping these tiles, beside drawing all afresh. It counts the
    /// first six, which is the most that a move can leave.
    pub fn value(&self, leave: &Rack) -> Equity {
        let mut sum = 0;
        self.each_feature(leave.tiles(), |feature| {
            sum += i32::from(self.weights[feature])
        });
        Equity(sum)
    }

    /// The value of each choice of a rack's tiles, with a bit for each.
    pub(crate) fn value_of_each_choice(&self, rack: &Rack) -> [Equity; 1 << RACK_SIZE] {
        let weight = |feature: usize| i32::from(self.weights[feature]);
        let mut choices = [(Kept::default(), 0); 1 << RACK_SIZE];

        for (place, tile) in rack.tiles().iter().take(RACK_SIZE).enumerate() {
            let kind = self.kind(tile);
            for others in 0..1 << place {
                let (mut kept, mut sum) = choices[others];
                if let Some(kind) = kind {
                    self.keep(&mut kept, kind, |feature| sum += weight(feature));
                }
                choices[1 << place | others] = (kept, sum);
            }
        }
        choices.map(|(kept, sum)| Equity(sum + kept.balance().map_or(0, weight)))
    }

    /// A model in the making. Weights that are not given are 0.
    #[doc(hidden)]
    pub fn with_weights(set: &TileSet, weights: Vec<i16>) -> Self {
        let sort = |letter| match letter {
            Letter::ANY => Sort::Blank,
            _ if set.is_vowel(letter) => Sort::Vowel,
            _ => Sort::Consonant,
        };
        let kinds = set
            .kinds()
            .iter()
            .map(|kind| (kind.letter, sort(kind.letter)));

        let mut leaves = Self {
            kinds: kinds.collect(),
            weights,
        };
        leaves.weights.resize(leaves.pair(leaves.kinds.len(), 0), 0);
        leaves
    }

    #[doc(hidden)]
    pub fn weights(&self) -> &[i16] {
        &self.weights
    }

    /// Tells of the place of each weight that counts for these tiles.
    #[doc(hidden)]
    pub fn each_feature(&self, tiles: &[Tile], mut tell: impl FnMut(usize)) {
        let mut kept = Kept::default();
        for kind in tiles
            .iter()
            .filter_map(|tile| self.kind(tile))
            .take(RACK_SIZE - 1)
        {
            self.keep(&mut kept, kind, &mut tell);
        }
        kept.balance().into_iter().for_each(tell);
    }

    /// Adds a tile, and tells of the weights that it brings.
    fn keep(&self, kept: &mut Kept, kind: usize, mut tell: impl FnMut(usize)) {
        let bit = 1 << kind;
        let copy = usize::from(kept.once & bit != 0) + usize::from(kept.twice & bit != 0);
        tell(self.copy(kind, copy));

        let mut others = if copy == 0 { kept.once } else { 0 };
        while others != 0 {
            let other = others.trailing_zeros() as usize;
            tell(self.pair(kind.max(other), kind.min(other)));
            others &= others - 1;
        }

        kept.twice |= kept.once & bit;
        kept.once |= bit;
        kept.sorts[self.kinds[kind].1 as usize] += 1;
    }

    fn copy(&self, kind: usize, copy: usize) -> usize {
        BLANKS * RACK_SIZE * RACK_SIZE + kind * COPIES + copy
    }

    fn pair(&self, later: usize, earlier: usize) -> usize {
        self.copy(self.kinds.len(), 0) + later * later.saturating_sub(1) / 2 + earlier
    }

    fn kind(&self, tile: &Tile) -> Option<usize> {
        self.kinds.iter().position(|kind| kind.0 == tile.on_rack())
    }
}
