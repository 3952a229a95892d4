//! Tiles that are not on the board: a player's rack, or some of it.

use super::{Letter, MAX_TILES, Play, RACK_SIZE, Tile, TileSet};
use crate::text::excerpt;

/// What anagram finders take for a blank, besides `?`.
pub(crate) const OTHER_BLANKS: [char; 2] = ['*', '_'];

/// Tiles in a player's hand. They may be only those that are known.
///
/// ```
/// use tilepeg::scrabble::TileSet;
///
/// let set = TileSet::english();
/// let rack = set.rack("q, a ?")?;
/// assert_eq!(rack.value(), 11);
/// assert_eq!(rack.text(&set), "QA?");
/// # Ok::<(), tilepeg::scrabble::RackError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rack {
    tiles: Vec<Tile>,
}

/// Why some text is not a rack.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RackError {
    /// This has more than seven tiles.
    TooMany(String),
    /// The set has no such tile.
    NotATile(String),
}

impl Rack {
    /// These tiles in the hand, where a blank stands for no letter.
    pub fn new(tiles: &[Tile]) -> Self {
        let in_hand = |&tile: &Tile| {
            if tile.is_blank() {
                Tile::blank(Letter::ANY)
            } else {
                tile
            }
        };
        Self {
            tiles: tiles.iter().map(in_hand).collect(),
        }
    }

    /// The tiles, in the order given.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// How many tiles there are.
    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    /// The sum of the tiles' values.
    pub fn value(&self) -> u32 {
        self.tiles.iter().map(|tile| tile.value()).sum()
    }

    /// The tiles as one word, which [`TileSet::rack`] reads back.
    pub fn text(&self, set: &TileSet) -> String {
        let written = |tile: &Tile| (tile.letter, tile.letter.to_string());
        set.bracketed(&self.tiles.iter().map(written).collect::<Vec<_>>())
    }

    /// What is left once `other` is taken away, as far as its tiles are here.
    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        let mut tiles = self.tiles.clone();
        for taken in &other.tiles {
            if let Some(index) = tiles.iter().position(|tile| tile == taken) {
                tiles.remove(index);
            }
        }
        Self { tiles }
    }

    /// What a play leaves of these tiles.
    #[must_use]
    pub fn after(&self, play: &Play) -> Self {
        self.without(&Self::new(&play.tiles()))
    }

    /// Those of the first eight tiles whose bit is set.
    pub(crate) fn chosen(&self, bits: u8) -> Self {
        let places = (0..u8::BITS).zip(&self.tiles);
        let chosen = places.filter(|(place, _)| bits >> place & 1 == 1);
        Self {
            tiles: chosen.map(|(_, &tile)| tile).collect(),
        }
    }

    /// These tiles, then those of `other`.
    pub(crate) fn plus(&self, other: &Self) -> Self {
        Self {
            tiles: [self.tiles(), other.tiles()].concat(),
        }
    }

    /// The fewest tiles that include both these and `other`.
    pub(crate) fn including(&self, other: &Self) -> Self {
        self.plus(&other.without(self))
    }

    /// Whether `other` has the same tiles, in any order.
    pub(crate) fn is_anagram_of(&self, other: &Self) -> bool {
        self.len() == other.len() && self.without(other).is_empty()
    }
}

impl TileSet {
    /// Reads up to seven tiles, with `?`, `*` or `_` for a blank. Case, spaces and other punctuation
    /// do not matter.
    pub fn rack(&self, text: &str) -> Result<Rack, RackError> {
        let spelling = self
            .spell(&text.replace(OTHER_BLANKS, "?"), RACK_SIZE)
            .ok_or_else(|| RackError::TooMany(excerpt(text)))?;

        if let Some(unknown) = spelling
            .tiles
            .iter()
            .find(|tile| self.kind(tile.letter).is_none())
        {
            return Err(RackError::NotATile(unknown.letter().to_owned()));
        }
        if !spelling.strays.is_empty() {
            return Err(RackError::NotATile(spelling.strays));
        }
        Ok(Rack::new(&spelling.tiles))
    }

    /// A rack that another program wrote, as we would write it. They put each Spanish tile of two
    /// letters in brackets, so a bare `RR` is two Rs, unless that makes too many for a rack.
    pub(crate) fn rack_as_ours(&self, written: &str) -> String {
        let mut parted = String::new();
        let mut is_in_brackets = false;
        for c in written.chars() {
            is_in_brackets = c == '[' || (is_in_brackets && c != ']');
            if c.is_alphabetic() && !is_in_brackets {
                parted.push(' ');
            }
            parted.push(c);
        }

        match self.rack(&parted) {
            Ok(rack) if self.language() == "es" => rack.text(self),
            _ => written.to_owned(),
        }
    }

    /// Whatever letters a record gives, though no rack could hold them. The game doubts those.
    pub(crate) fn recorded_rack(&self, text: &str) -> Rack {
        let spelling = self.spell(text, MAX_TILES);
        spelling.map_or_else(Rack::default, |spelling| Rack::new(&spelling.tiles))
    }
}
