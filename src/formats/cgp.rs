//! A whole CGP line: a position, then the racks, the scores and the names of its tiles.

use super::gcg::set_named;
use super::link::{Key, Link};
use crate::calculator::scrabble::TileRules;
use crate::calculator::{Field, Notices, Remark};
use crate::scrabble::{TileSet, cgp_fields};
use crate::text::excerpt;

pub struct Cgp<'a> {
    pub rows: &'a str,
    rack: &'a str,
    /// The other rack, the scores, and operations such as `lex FRA24; ld french;`.
    rest: &'a str,
}

impl<'a> Cgp<'a> {
    /// `None` if the text has nothing after its rows.
    pub fn read(text: &'a str) -> Option<Self> {
        let [rows, rack, rest] = cgp_fields(text)?;
        Some(Self { rows, rack, rest })
    }

    /// The set that it names, if it names one.
    pub fn tiles(&self) -> Result<Option<TileSet>, Remark> {
        let [distribution, board, lexicon] = ["ld", "bdn", "lex"].map(|name| self.operand(name));

        match set_named(distribution, board, lexicon) {
            None if distribution.is_empty() && lexicon.is_empty() => Ok(None),
            None => Err(Remark::UnknownTiles(excerpt(&format!(
                "{distribution} {lexicon}"
            )))),
            set => Ok(set),
        }
    }

    /// The rack of the player to move, as it would be typed.
    pub fn rack(&self, set: &TileSet) -> String {
        set.rack_as_ours(self.rack)
    }

    fn operand(&self, name: &str) -> &'a str {
        let words = self.rest.split(|c: char| c.is_whitespace() || c == ';');
        let mut after_name = words
            .filter(|word| !word.is_empty())
            .skip_while(|word| *word != name);
        after_name.nth(1).unwrap_or_default()
    }
}

impl Link {
    /// A whole CGP line as the position also gives the rack and the tiles, unless the link does.
    #[must_use]
    pub fn unpacked(&self, notices: &mut Notices) -> Self {
        let Some(cgp) = Cgp::read(self.get(Key::Board)) else {
            return self.clone();
        };
        let mut link = self.clone().with(Key::Board, cgp.rows);

        if self.get(Key::Tiles).is_empty() {
            match cgp.tiles() {
                Ok(set) => link.set(Key::Tiles, set.as_ref().map_or("", TileSet::id)),
                Err(error) => notices.ignored(Field::Link, error),
            }
        }
        if self.get(Key::Rack).trim().is_empty() {
            let set = TileRules::read(&link, notices).standard;
            link.set(Key::Rack, &cgp.rack(&set));
        }
        link
    }
}
