//! Keeps premiums and blanks with their tiles while a word is edited.

use std::ops::Range;

use super::WordInput;
use crate::scrabble::{MAX_TILES, Tile, TileSet};

/// What a browser says of an edit to a field. It counts places in UTF-16 units.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// What was selected before it.
    pub selection: Range<usize>,
    pub text: String,
    /// Where the caret is after it.
    pub caret: usize,
}

impl Edit {
    /// Whether all of `old` was selected, and so has made way for something new.
    pub fn replaces(&self, old: &str) -> bool {
        let untouched = self.untouched(old);
        !self.selection.is_empty() && untouched.concat().trim().is_empty()
    }

    /// The start and the end of `old`, which lie before the edit and after it.
    fn untouched(&self, old: &str) -> [String; 2] {
        let old: Vec<u16> = old.encode_utf16().collect();
        let after_caret = self.text.encode_utf16().skip(self.caret).count();

        let start = self.selection.start.min(self.caret).min(old.len());
        let end = (self.selection.end).max(old.len().saturating_sub(after_caret));
        [&old[..start], &old[end.min(old.len())..]].map(String::from_utf16_lossy)
    }
}

/// An edit in tiles: some at each end stayed, and those between were replaced.
struct Shift {
    old_length: usize,
    new_length: usize,
    same_start: usize,
    same_end: usize,
}

impl WordInput {
    /// Takes the word as it is now typed. What was set for a word follows its tiles, and goes with it.
    pub fn retype(&mut self, edit: Edit, set: &TileSet) {
        if edit.replaces(&self.word) {
            *self = Self::default();
        } else if let Some(shift) = Shift::of(&edit, &self.word, set) {
            self.follow(&shift);
        }
        self.word = edit.text;
    }

    fn follow(&mut self, shift: &Shift) {
        let as_set = Self {
            word: String::new(),
            set_ahead: None,
            ..self.clone()
        };
        if shift.old_length == 0 {
            self.set_ahead = (as_set != Self::default()).then(|| Box::new(as_set.clone()));
        }
        if shift.new_length == 0 {
            *self = *self.set_ahead.take().unwrap_or_default();
            return;
        }
        if self.set_ahead.as_deref() == Some(&as_set) && shift.same_end == 0 {
            return;
        }

        self.blanks.shift(&|position| shift.tile_moved_to(position));
        for premiums in [
            &mut self.double_letters,
            &mut self.triple_letters,
            &mut self.quadruple_letters,
        ] {
            premiums.shift(&|position| shift.square_moved_to(position));
        }
    }
}

impl Shift {
    /// `None` if either word is too long to score.
    fn of(edit: &Edit, old_text: &str, set: &TileSet) -> Option<Self> {
        let tiles = |text: &str| set.spell(text, MAX_TILES).map(|spelling| spelling.tiles);
        let (old, new) = (tiles(old_text)?, tiles(&edit.text)?);
        let [before, after] = edit.untouched(old_text);

        // A tile beside the edit may change too, as when Spanish C becomes CH.
        let is_same = |(old, new): &(&Tile, &Tile)| old == new;
        let from_start = old.iter().zip(&new).take(tiles(&before)?.len());
        let same_start = from_start.take_while(is_same).count();

        let [old_rest, new_rest] = [&old, &new].map(|word| word[same_start..].iter().rev());
        let from_end = old_rest.zip(new_rest).take(tiles(&after)?.len());
        Some(Self {
            old_length: old.len(),
            new_length: new.len(),
            same_start,
            same_end: from_end.take_while(is_same).count(),
        })
    }

    fn tile_moved_to(&self, position: usize) -> Option<usize> {
        // A position beyond the word was given ahead of its tile.
        if position <= self.same_start || position > self.old_length {
            return Some(position);
        }
        let from_end = self.old_length - position;
        (from_end < self.same_end).then(|| self.new_length - from_end)
    }

    /// A premium stays under a tile that is typed over.
    fn square_moved_to(&self, position: usize) -> Option<usize> {
        if self.old_length == self.new_length {
            return Some(position);
        }
        self.tile_moved_to(position)
    }
}
