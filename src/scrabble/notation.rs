//! Plays and tiles as players write them.

use super::{Letter, MAX_TILES, Part, Play, Tile, TileSet};
use crate::text::{excerpt, join};

/// Why some text is not a play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// This is no position.
    NotASquare(String),
    /// This lacks the position or the word.
    Incomplete(String),
    /// The set has no tile for some part of the word.
    #[non_exhaustive]
    CannotSpell {
        /// The word.
        word: String,
        /// The set's name.
        set: String,
    },
    /// The word has more than 64 tiles.
    TooLong,
}

impl TileSet {
    /// Reads a play: its position, then its word.
    ///
    /// A lower-case letter is a blank. A tile already on the board is a full stop, its letter,
    /// or its letter in round brackets. A tile of several letters may be in square brackets.
    ///
    /// ```
    /// use tilepeg::scrabble::TileSet;
    ///
    /// let play = TileSet::english().play("8H (CAT)s")?;
    /// assert_eq!(play.word(), "CATS");
    /// assert!(play.tiles()[0].is_blank());
    /// # Ok::<(), tilepeg::scrabble::NotationError>(())
    /// ```
    pub fn play(&self, text: &str) -> Result<Play, NotationError> {
        let Some((position, word)) = text.trim().split_once(char::is_whitespace) else {
            return Err(NotationError::Incomplete(excerpt(text)));
        };
        let position = position.parse()?;

        let mut parts = Vec::new();
        let mut in_brackets = false;
        for stretch in stretches(word) {
            match stretch {
                "(" => in_brackets = true,
                ")" => in_brackets = false,
                "." => parts.push(Part::Through(Letter::ANY)),
                letters => {
                    for tile in self.tiles_of(letters, word)? {
                        let part = if in_brackets {
                            Part::Through(tile.letter)
                        } else {
                            Part::Tile(tile)
                        };
                        parts.push(part);
                    }
                }
            }
            if parts.len() > MAX_TILES {
                return Err(NotationError::TooLong);
            }
        }
        Ok(Play::new(position, parts))
    }

    /// The same for a play that a person typed, in which a word of small letters alone has no blanks.
    pub(crate) fn typed_play(&self, text: &str) -> Result<Play, NotationError> {
        let play = self.play(text)?;
        let is_blank = |part: &Part| part.tile().is_some_and(Tile::is_blank);
        if text.contains('[') || !play.parts().iter().all(is_blank) {
            return Ok(play);
        }

        let plain = play
            .parts()
            .iter()
            .map(|part| Part::Tile(self.tile(part.letter())));
        Ok(Play::new(play.position(), plain.collect()))
    }

    /// Writes a play as [`TileSet::play`] reads it, with a full stop for each tile played through.
    pub fn notation(&self, play: &Play) -> String {
        let word = self.word_of(play, |_| '.'.into());
        format!("{} {word}", play.position())
    }

    /// A play's word with the tiles that it runs through spelt out, and a small letter for each
    /// blank that it places.
    pub fn spelt_out(&self, play: &Play) -> String {
        self.word_of(play, |letter| letter)
    }

    fn word_of(&self, play: &Play, through: fn(Letter) -> Letter) -> String {
        let written = |part: &Part| match *part {
            Part::Tile(tile) => self.written(tile),
            Part::Through(letter) => (through(letter), through(letter).to_string()),
        };
        self.bracketed(&play.parts().iter().map(written).collect::<Vec<_>>())
    }

    /// A tile's letter, and how it is written: small for a blank.
    pub(super) fn written(&self, tile: Tile) -> (Letter, String) {
        match tile.is_blank() {
            true => (tile.letter, self.small(tile.letter)),
            false => (tile.letter, tile.letter.to_string()),
        }
    }

    /// Each letter as it is written, in one word that reads back as the same tiles: `C` before `H`
    /// is `[C]H` where CH is a tile.
    pub(super) fn bracketed(&self, letters: &[(Letter, String)]) -> String {
        let plain: Vec<Letter> = letters.iter().map(|(letter, _)| *letter).collect();

        let mut text = String::new();
        for (index, (_, written)) in letters.iter().enumerate() {
            if written.chars().count() > 1 || self.runs_on(&plain[index..]) {
                text += &format!("[{written}]");
            } else {
                text += written;
            }
        }
        text
    }

    /// Whether the first of `letters` would be read as a longer tile, with those after it.
    fn runs_on(&self, letters: &[Letter]) -> bool {
        let read = self.longest_letter(&join(letters, ""));
        read.is_some() && read != letters.first().copied()
    }

    /// The tiles of a stretch of `word` that is all in one case.
    pub(super) fn tiles_of(&self, stretch: &str, word: &str) -> Result<Vec<Tile>, NotationError> {
        let spelling = self
            .spell(stretch, MAX_TILES)
            .ok_or(NotationError::TooLong)?;
        let is_tile = |tile: &Tile| tile.letter != Letter::ANY && self.kind(tile.letter).is_some();
        if !spelling.strays.is_empty() || !spelling.tiles.iter().all(is_tile) {
            return Err(NotationError::CannotSpell {
                word: excerpt(word),
                set: self.name().to_owned(),
            });
        }

        let is_small = stretch.starts_with(char::is_lowercase);
        let tile_or_blank = |tile: Tile| {
            // The Ukrainian apostrophe has no case.
            let has_case = self.small(tile.letter) != tile.letter();
            if is_small && has_case {
                Tile::blank(tile.letter)
            } else {
                tile
            }
        };
        Ok(spelling.tiles.into_iter().map(tile_or_blank).collect())
    }
}

/// `letters` as a player would type them: a hyphen parts `C` from `H` where CH is a tile.
pub fn typed(set: &TileSet, letters: &[Letter]) -> String {
    let mut text = String::new();
    for (index, letter) in letters.iter().enumerate() {
        text += letter.as_str();
        if set.runs_on(&letters[index..]) {
            text.push('-');
        }
    }
    text
}

/// Cuts a word into single marks, and runs of letters in one case.
pub(super) fn stretches(word: &str) -> impl Iterator<Item = &str> {
    let is_mark = |c: char| ".()[]".contains(c);
    let mut rest = word;

    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let changes_case = |c: char| c.is_alphabetic() && c.is_lowercase() != first.is_lowercase();
        let length = if is_mark(first) {
            first.len_utf8()
        } else {
            rest.find(|c| is_mark(c) || changes_case(c))
                .unwrap_or(rest.len())
        };

        let (stretch, after) = rest.split_at(length.max(first.len_utf8()));
        rest = after;
        Some(stretch)
    })
}
