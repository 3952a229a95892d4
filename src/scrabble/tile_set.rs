//! A set of tiles, with the board and bingo bonus that go with it.

use super::{Layout, Letter, RACK_SIZE, Tile};
use crate::text::excerpt;

const MAX_VALUE: u32 = 99;
const MAX_BINGO: u32 = 999;

macro_rules! sets {
    ($($id:literal,)*) => { &[$(($id, include_str!(concat!("data/sets/", $id, ".txt")))),*] };
}

/// Each set's id and data file. To add a set, add its file and a line here.
const SETS: &[(&str, &str)] = sets![
    "en", "en-super", "en-wwf", "ca", "nl", "fr", "de", "el", "hu", "it", "no", "pl", "pt", "ro",
    "ru", "sl", "es", "sv", "tr", "uk",
];

/// One row of a set's table. The blanks' letter is `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileKind {
    /// What is printed on it.
    pub letter: Letter,
    /// What it is worth.
    pub value: u8,
    /// How many there are. A letter with a count of 0 can be played only as a blank.
    pub count: u8,
}

impl TileKind {
    /// Reads `letter value count`.
    pub(crate) fn read(line: &str) -> Option<Self> {
        let mut parts = line.split(' ');
        let letter = Letter::new(parts.next()?)?;
        Some(Self {
            letter,
            value: parts.next()?.parse().ok()?,
            count: parts.next()?.parse().ok()?,
        })
    }

    /// The tile of this kind.
    pub fn tile(self) -> Tile {
        let is_blank = self.letter == Letter::ANY || self.count == 0;
        if is_blank {
            Tile::blank(self.letter)
        } else {
            Tile {
                letter: self.letter,
                value: self.value,
                blank: false,
            }
        }
    }
}

/// The tiles of one language and edition, with its board and its bingo bonus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileSet {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) layout: Layout,
    pub(crate) bingo: u16,
    pub(crate) vowels: String,
    pub(crate) kinds: Vec<TileKind>,
}

/// Why a tile set could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileSetError {
    /// No set has this id.
    UnknownSet(String),
    /// The set has no such tile to give a value to.
    UnknownTile(String),
    /// A house rule asked for too many points.
    #[non_exhaustive]
    TooManyPoints {
        /// What was asked for.
        points: u32,
        /// The most that is allowed.
        limit: u32,
    },
}

fn within(points: u32, limit: u32) -> Result<u32, TileSetError> {
    if points <= limit {
        Ok(points)
    } else {
        Err(TileSetError::TooManyPoints { points, limit })
    }
}

impl TileSet {
    /// The standard English set.
    pub fn english() -> Self {
        Self::from_data(SETS[0])
    }

    /// The set with this id, in any case: one of [`TileSet::ids`].
    pub fn by_id(id: &str) -> Result<Self, TileSetError> {
        let set = SETS
            .iter()
            .find(|set| set.0.eq_ignore_ascii_case(id.trim()));
        set.copied()
            .map(Self::from_data)
            .ok_or_else(|| TileSetError::UnknownSet(excerpt(id)))
    }

    /// The id of every set, such as `en` or `pl`.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        SETS.iter().map(|set| set.0)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        SETS.iter().copied().map(Self::from_data)
    }

    /// This set's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// This set's name in English.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The bonus for placing seven tiles.
    pub fn bingo(&self) -> u32 {
        self.bingo.into()
    }

    /// A house rule: gives a tile another value, up to 99. A blank stays 0.
    pub fn set_value(&mut self, letter: &str, value: u32) -> Result<(), TileSetError> {
        let value = within(value, MAX_VALUE)?;
        // A word may lose an accent that the set lacks, but a value for Ñ is not one for N.
        let named = self.fold_keeping_accents(letter.trim());
        let is_named =
            |kind: &TileKind| kind.letter != Letter::ANY && kind.letter.as_str() == named;

        let Some(kind) = self.kinds.iter_mut().find(|kind| is_named(kind)) else {
            return Err(TileSetError::UnknownTile(excerpt(letter)));
        };
        kind.value = value as u8;
        Ok(())
    }

    /// A house rule: changes the bingo bonus, up to 999.
    pub fn set_bingo(&mut self, bonus: u32) -> Result<(), TileSetError> {
        self.bingo = within(bonus, MAX_BINGO)? as u16;
        Ok(())
    }

    /// The tiles that house rules give other values, and any other bingo bonus.
    pub(crate) fn changes(&self) -> (Vec<TileKind>, Option<u32>) {
        let Ok(standard) = Self::by_id(&self.id) else {
            return (Vec::new(), None);
        };
        let changed = self
            .kinds
            .iter()
            .filter(|kind| standard.tile(kind.letter) != kind.tile());
        (
            changed.copied().collect(),
            (self.bingo != standard.bingo).then_some(self.bingo()),
        )
    }

    /// The part of the id that sets with the same words share.
    pub fn language(&self) -> &str {
        self.id.split('-').next().unwrap_or_default()
    }

    /// How many tiles the bag must hold for an exchange.
    pub(crate) fn fewest_to_exchange(&self) -> usize {
        if self.language() == "es" {
            1
        } else {
            RACK_SIZE
        }
    }

    pub(crate) fn is_vowel(&self, letter: Letter) -> bool {
        letter.as_str().chars().all(|c| self.vowels.contains(c))
    }

    /// The board that goes with this set.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Each kind of tile, with the blanks last.
    pub fn kinds(&self) -> &[TileKind] {
        &self.kinds
    }

    pub(crate) fn kind(&self, letter: Letter) -> Option<&TileKind> {
        self.kinds.iter().find(|kind| kind.letter == letter)
    }

    /// The tile for a letter. One that the set lacks is worth 0.
    pub fn tile(&self, letter: Letter) -> Tile {
        self.kind(letter).map_or(
            Tile {
                letter,
                value: 0,
                blank: false,
            },
            |kind| kind.tile(),
        )
    }

    /// The kinds among `tiles` that run short once those `elsewhere` are counted too, each with the
    /// number needed.
    pub(crate) fn shortages(&self, tiles: &[Tile], elsewhere: &[Tile]) -> Vec<(TileKind, usize)> {
        let count = |kind: &TileKind, among: &[Tile]| {
            let of_kind = among.iter().filter(|tile| tile.on_rack() == kind.letter);
            of_kind.count()
        };
        self.kinds
            .iter()
            .filter(|kind| count(kind, tiles) > 0)
            .map(|kind| (*kind, count(kind, tiles) + count(kind, elsewhere)))
            .filter(|(kind, needed)| *needed > kind.count.into())
            .collect()
    }

    /// Reads a data file: four `key value` lines, then `letter value count` for each tile.
    /// The tests check each set's totals, so a line that is skipped here cannot ship.
    fn from_data((id, data): (&str, &str)) -> Self {
        let field = |key| {
            data.lines()
                .find_map(|line| line.strip_prefix(key))
                .unwrap_or_default()
        };
        Self {
            id: id.to_owned(),
            name: field("name ").to_owned(),
            layout: Layout::from_id(field("board ")).unwrap_or(Layout::Standard),
            bingo: field("bingo ").parse().unwrap_or_default(),
            vowels: field("vowels ").to_owned(),
            kinds: data.lines().filter_map(TileKind::read).collect(),
        }
    }
}
