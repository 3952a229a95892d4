//! Words filed by length, as the page stores them: a check then reads only a small part of its list.

use crate::scrabble::{Letter, MAX_TILES, MIDDLE_DOT, PlainLetters, Tile, TileSet};

/// The longest word that is filed, in characters.
pub const MAX_LENGTH: usize = MAX_TILES;

/// Marks that make an entry a contraction, an abbreviation or a compound.
const JOINING_MARKS: [char; 6] = ['\'', MIDDLE_DOT, '-', '‐', '‑', '–'];

/// Why an entry of a list can never be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unplayable {
    Unspellable,
    Punctuated,
}

/// The words of a list, in the order given.
pub struct ByLength {
    set: TileSet,
    plain: PlainLetters,
    /// For each length in characters from 1, its words in the set's capitals, a line each.
    parts: Vec<String>,
    count: usize,
}

impl ByLength {
    pub(crate) fn new(set: &TileSet) -> Self {
        Self {
            set: set.clone(),
            plain: PlainLetters::of(set),
            parts: vec![String::new(); MAX_LENGTH],
            count: 0,
        }
    }

    /// Files a word as it was typed.
    pub(crate) fn add(&mut self, typed: &str) -> Result<(), Unplayable> {
        let word = self.spell(typed)?;
        let part = self.parts.get_mut(word.chars().count() - 1);
        let part = part.ok_or(Unplayable::Unspellable)?;

        part.push_str(&word);
        part.push('\n');
        self.count += 1;
        Ok(())
    }

    /// Files the words of another list after these.
    pub(crate) fn append(&mut self, other: Self) {
        self.count += other.count;
        for (part, more) in self.parts.iter_mut().zip(other.parts) {
            part.push_str(&more);
        }
    }

    /// How many words were filed, repeats included.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Every length, with its words, a line each.
    pub fn into_parts(self) -> impl Iterator<Item = (usize, String)> {
        (1..).zip(self.parts)
    }

    pub(super) fn set(&self) -> &TileSet {
        &self.set
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().flat_map(|part| part.lines())
    }

    fn spell(&self, typed: &str) -> Result<String, Unplayable> {
        let mut word = String::with_capacity(typed.len());
        if self.plain.spell(typed, &mut word).is_some() {
            return Ok(word);
        }

        let spelling = self
            .set
            .spell(unquoted(typed), MAX_TILES)
            .unwrap_or_default();
        let is_tile =
            |tile: &Tile| tile.letter != Letter::ANY && self.set.kind(tile.letter).is_some();
        if spelling.tiles.is_empty()
            || !spelling.strays.is_empty()
            || !spelling.tiles.iter().all(is_tile)
        {
            return Err(Unplayable::Unspellable);
        }
        if spelling.marks.contains(JOINING_MARKS) {
            return Err(Unplayable::Punctuated);
        }
        Ok(spelling.tiles.iter().map(Tile::letter).collect())
    }
}

/// A program's list may read `['cat', 'dog']`.
fn unquoted(typed: &str) -> &str {
    let inner = typed.trim_matches(['[', ']']).strip_prefix('\'');
    inner
        .and_then(|rest| rest.strip_suffix('\''))
        .unwrap_or(typed)
}
