//! A set of tiles, with the board and bingo bonus that go with it.

use super::{Layout, Letter, Tile};
use crate::text::{excerpt, join};

macro_rules! sets {
    ($($id:literal,)*) => { &[$(($id, include_str!(concat!("data/sets/", $id, ".txt")))),*] };
}

/// Each set's id and data file. To add a set, add its file and a line here.
#[rustfmt::skip]
const SETS: &[(&str, &str)] = sets![
    "en",
];

/// One row of a set's table. The blanks' letter is `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct TileKind {
    pub letter: Letter,
    pub value: u8,
    /// A letter with a count of 0 can be played only as a blank.
    pub count: u8,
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
    #[error("There is no tile set “{id}”. The sets are {all}.", id = .0, all = join(TileSet::ids(), ", "))]
    UnknownSet(String),
}

impl TileSet {
    /// The standard English set.
    pub fn english() -> Self {
        Self::from_data(SETS[0])
    }

    /// The set with this id, in any case: one of [`TileSet::ids`].
    pub fn by_id(id: &str) -> Result<Self, TileSetError> {
        let set = SETS.iter().find(|set| set.0.eq_ignore_ascii_case(id.trim()));
        set.copied().map(Self::from_data).ok_or_else(|| TileSetError::UnknownSet(excerpt(id)))
    }

    /// The id of every set, such as `en` or `pl`.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        SETS.iter().map(|set| set.0)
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

    #[doc(hidden)]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    #[doc(hidden)]
    pub fn kinds(&self) -> &[TileKind] {
        &self.kinds
    }

    pub(super) fn kind(&self, letter: Letter) -> Option<&TileKind> {
        self.kinds.iter().find(|kind| kind.letter == letter)
    }

    /// The tile for a letter. One that the set lacks is worth 0.
    pub(super) fn tile(&self, letter: Letter) -> Tile {
        match self.kind(letter) {
            Some(kind) if letter == Letter::ANY || kind.count == 0 => Tile::blank(letter),
            kind => Tile { letter, value: kind.map_or(0, |kind| kind.value), blank: false },
        }
    }

    /// The kinds of which `tiles` needs more than the set has, each with the number needed.
    pub(super) fn shortages(&self, tiles: &[Tile]) -> Vec<(TileKind, usize)> {
        let needed = |kind: &TileKind| tiles.iter().filter(|tile| tile.on_rack() == kind.letter).count();
        let needs = self.kinds.iter().map(|kind| (*kind, needed(kind)));
        needs.filter(|(kind, needed)| *needed > kind.count.into()).collect()
    }

    /// Reads a data file: four `key value` lines, then `letter value count` for each tile.
    /// The tests check each set's totals, so a line that is skipped here cannot ship.
    fn from_data((id, data): (&str, &str)) -> Self {
        let field = |key| data.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
        let kind = |line: &str| {
            let mut parts = line.split(' ');
            let letter = Letter::new(parts.next()?)?;
            Some(TileKind { letter, value: parts.next()?.parse().ok()?, count: parts.next()?.parse().ok()? })
        };
        Self {
            id: id.to_owned(),
            name: field("name ").to_owned(),
            layout: Layout::from_id(field("board ")).unwrap_or(Layout::Standard),
            bingo: field("bingo ").parse().unwrap_or_default(),
            vowels: field("vowels ").to_owned(),
            kinds: data.lines().filter_map(kind).collect(),
        }
    }
}
