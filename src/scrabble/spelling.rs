//! Turns text as people type it into the tiles of a set.

use super::{Letter, Tile, TileSet, accents};

const DOTTED_I: char = 'İ';
pub(crate) const MIDDLE_DOT: char = '·';
const PUNCTUATION: &str = "·‐‑–—…“”„«»¡¿\u{ad}\u{200b}\u{feff}";
const MAX_STRAY_BYTES: usize = 24;
/// No tile takes this many bytes, with all the punctuation around it.
const MAX_BYTES_A_TILE: usize = 1000;

/// The tiles that some text spells.
#[derive(Default)]
pub(crate) struct Spelling {
    pub tiles: Vec<Tile>,
    /// Digits and symbols that were left out, each once. Spaces and punctuation need no mention.
    pub strays: String,
    /// The punctuation that was left out, each mark once, and a full stop as [`MIDDLE_DOT`].
    pub marks: String,
}

impl Spelling {
    fn leave_out(&mut self, c: char) {
        let left_out = match c {
            _ if is_stray(c) => &mut self.strays,
            _ if c.is_whitespace() => return,
            _ => &mut self.marks,
        };
        if !left_out.contains(c) && left_out.len() < MAX_STRAY_BYTES {
            left_out.push(c);
        }
    }
}

impl TileSet {
    /// Reads the longest tile first, and before punctuation is dropped, so a hyphen splits CH into C and H.
    /// `None` if the text holds more than `limit` tiles.
    pub(crate) fn spell(&self, text: &str, limit: usize) -> Option<Spelling> {
        if text.len() > limit * MAX_BYTES_A_TILE {
            return None;
        }

        let folded = self.fold(text);
        let mut spelling = Spelling::default();
        let mut rest = folded.as_str();

        while let Some(first) = rest.chars().next() {
            // A letter that the set lacks keeps its place.
            let unknown = first.is_alphabetic().then(|| Letter::from(first));
            match self.longest_letter(rest).or(unknown) {
                Some(_) if spelling.tiles.len() == limit => return None,
                Some(letter) => {
                    spelling.tiles.push(self.tile(letter));
                    rest = &rest[letter.as_str().len()..];
                }
                None => {
                    spelling.leave_out(first);
                    rest = &rest[first.len_utf8()..];
                }
            }
        }
        Some(spelling)
    }

    /// The longest of this set's letters that `folded` starts with.
    pub(crate) fn longest_letter(&self, folded: &str) -> Option<Letter> {
        let letters = self.kinds.iter().map(|kind| kind.letter);
        letters
            .filter(|letter| letter.starts(folded))
            .max_by_key(|letter| letter.as_str().len())
    }

    /// `text` in capitals, with only the accents that this set's tiles carry.
    pub(crate) fn fold(&self, text: &str) -> String {
        let capitals = self.capitals(text).into_iter();
        self.as_printed(&mut capitals.map(|capital| self.nearest_letter(capital)))
    }

    /// `text` in capitals, with all its accents.
    pub(crate) fn fold_keeping_accents(&self, text: &str) -> String {
        self.as_printed(&mut self.capitals(text).into_iter())
    }

    /// Writes joined letters, dots and apostrophes as tiles print them.
    fn as_printed(&self, capitals: &mut dyn Iterator<Item = char>) -> String {
        let mut folded = String::new();
        for capital in capitals {
            match capital {
                'Æ' if !self.has('Æ') => folded.push_str("AE"),
                'Œ' => folded.push_str("OE"),
                'Ĳ' => folded.push_str("IJ"),
                'ẞ' => folded.push_str("SS"),
                'Ŀ' => folded.push_str("L·"),
                '.' | '•' | '‧' => folded.push(MIDDLE_DOT),
                '’' | '‘' | 'ʼ' | '`' => folded.push('\''),
                other => folded.push(other),
            }
        }
        folded
    }

    /// A letter in lower case.
    pub(crate) fn small(&self, letter: Letter) -> String {
        let small = |c| match c {
            DOTTED_I => 'i',
            'I' if self.has(DOTTED_I) => 'ı',
            c => c.to_lowercase().next().unwrap_or(c),
        };
        letter.as_str().chars().map(small).collect()
    }

    /// Whether each of A to Z is a tile by itself, however it is typed.
    pub(crate) fn reads_ascii_plainly(&self) -> bool {
        !self.has(DOTTED_I) && !self.has_long_letters()
    }

    pub(crate) fn has_long_letters(&self) -> bool {
        self.kinds
            .iter()
            .any(|kind| kind.letter.as_str().chars().nth(1).is_some())
    }

    /// `text` in capitals, with each combining mark joined to its letter.
    fn capitals(&self, text: &str) -> Vec<char> {
        let mut capitals = Vec::with_capacity(text.len());
        let mut add = |c: char| match capitals.last_mut() {
            Some(last) if accents::is_mark(c) => {
                *last = accents::add_mark(*last, c).unwrap_or(*last)
            }
            // Catalan Ŀ carries its dot, and some keyboards leave a space after it.
            Some('Ŀ') if c == ' ' => {}
            _ => capitals.push(c),
        };
        let dotted = self.has(DOTTED_I);
        for c in text.chars() {
            if c == 'i' && dotted {
                add(DOTTED_I)
            } else {
                add(capital(c))
            }
        }
        capitals
    }

    /// The letters of `text` that are neither tiles nor in use in this set's language, each once.
    pub(crate) fn foreign_letters(&self, text: &str) -> Vec<char> {
        let usual = accents::without_tiles(self.language());
        let is_foreign = |&c: &char| c.is_alphabetic() && !self.has(c) && !usual.contains(c);

        let mut letters = self.capitals(text);
        letters.retain(|c| !c.is_ascii() && is_foreign(c));
        letters.sort_unstable();
        letters.dedup();
        letters
    }

    /// Takes accents off `capital` until it is a tile of this set or has none left.
    pub(crate) fn nearest_letter(&self, mut capital: char) -> char {
        while !capital.is_ascii()
            && !self.has(capital)
            && let Some(plainer) = accents::remove_mark(capital)
        {
            // In Turkish, an accent on an i replaces its dot.
            capital = if plainer == 'I' && self.has(DOTTED_I) {
                DOTTED_I
            } else {
                plainer
            };
        }
        capital
    }

    fn has(&self, letter: char) -> bool {
        self.kind(letter.into()).is_some()
    }
}

/// A letter's capital as one character, so that an accent or a dot can still be read from it.
fn capital(letter: char) -> char {
    match letter {
        // These have no single capital in the standard's own mapping.
        'ß' => 'ẞ',
        'ΐ' => 'Ϊ',
        'ΰ' => 'Ϋ',
        _ if letter.to_uppercase().len() > 1 => letter,
        _ => letter.to_uppercase().next().unwrap_or(letter),
    }
}

fn is_stray(c: char) -> bool {
    !(c.is_whitespace() || c.is_control() || c.is_ascii_punctuation() || PUNCTUATION.contains(c))
}
