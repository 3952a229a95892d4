//! Which tiles and board a record is played with.

use super::Numbered;
use super::findings::{LineFault, Unusable};
use crate::scrabble::{Layout, TileSet};
use crate::text::excerpt;

/// The letters that start a word list's name, and the set of its language.
const LEXICONS: [(&[&str], &str); 9] = [
    (
        &[
            "NWL", "TWL", "OTCWL", "OWL", "CSW", "SOWPODS", "NSWL", "ECWL",
        ],
        "en",
    ),
    (&["FRA", "ODS"], "fr"),
    (&["OSPS"], "pl"),
    (&["RD", "CGL", "GERMAN"], "de"),
    (&["NSF"], "no"),
    (&["DISC"], "ca"),
    (&["FILE", "FISE"], "es"),
    (&["DSW"], "nl"),
    (&["SLV"], "sl"),
];

/// Which tiles to replay a record with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tiles {
    /// Those that the record names or its lexicon implies. These are for one that does neither.
    Fallback(TileSet),
    /// These, with their board, whatever the record says.
    Always(TileSet),
}

/// What a record says of its tiles.
pub(super) struct Evidence<'a> {
    pub distribution: Option<Numbered<'a>>,
    pub board: Option<Numbered<'a>>,
    pub lexicon: &'a str,
}

impl Evidence<'_> {
    /// Whether the record settles the language.
    pub fn is_conclusive(&self) -> bool {
        self.distribution.is_some() || self.set_of_lexicon().is_some()
    }

    pub fn choose(&self, tiles: Tiles) -> Result<TileSet, Unusable> {
        let fallback = match tiles {
            Tiles::Always(set) => return Ok(set),
            Tiles::Fallback(set) => set,
        };
        let mut set = match self.distribution {
            Some(line) => named_set(line)?,
            None => self.set_of_lexicon().unwrap_or(fallback),
        };

        if let Some(line) = self.board {
            let layout = named_board(line)?;
            if self.distribution.is_none() && layout != set.layout() {
                let fits = |other: &TileSet| {
                    other.language() == set.language() && other.layout() == layout
                };
                set = TileSet::all().find(fits).unwrap_or(set);
            }
            set.layout = layout;
        }
        Ok(set)
    }

    fn set_of_lexicon(&self) -> Option<TileSet> {
        let letters = self
            .lexicon
            .split(|c: char| !c.is_ascii_alphabetic())
            .next()?;
        let name = letters.to_ascii_uppercase();

        let (_, id) = LEXICONS
            .iter()
            .find(|(names, _)| names.contains(&name.as_str()))?;
        TileSet::by_id(id).ok()
    }
}

/// The set that other programs mean by these names, any of which may be empty. `None` if they do
/// not settle it.
pub(crate) fn set_named(distribution: &str, board: &str, lexicon: &str) -> Option<TileSet> {
    let given = |text| Some(Numbered { number: 0, text }).filter(|name| !name.text.is_empty());
    let evidence = Evidence {
        distribution: given(distribution),
        board: given(board),
        lexicon,
    };

    let set = evidence.choose(Tiles::Fallback(TileSet::english())).ok()?;
    (evidence.is_conclusive() || set.layout() != Layout::Standard).then_some(set)
}

fn named_set(line: Numbered) -> Result<TileSet, Unusable> {
    let is_named = |set: &TileSet| {
        line.text.eq_ignore_ascii_case(set.id())
            || line.text.eq_ignore_ascii_case(&distribution(set))
    };
    TileSet::all()
        .find(is_named)
        .ok_or_else(|| line.unreadable(LineFault::UnknownSet(excerpt(line.text))))
}

fn named_board(line: Numbered) -> Result<Layout, Unusable> {
    match line.text.to_ascii_lowercase().as_str() {
        "crosswordgame" | "standard" | "standard15" => Ok(Layout::Standard),
        "supercrosswordgame" | "super" | "standard21" => Ok(Layout::Super),
        "wwf" => Ok(Layout::Wwf),
        _ => Err(line.unreadable(LineFault::UnknownBoard(excerpt(line.text)))),
    }
}

/// What other programs call a set: `polish`, or `english_super`.
pub(super) fn distribution(set: &TileSet) -> String {
    let language = set.name().split(',').next().unwrap_or_default();
    let edition = &set.id()[set.language().len()..];

    language.to_ascii_lowercase() + &edition.replace('-', "_")
}

/// What other programs call a board.
pub(super) fn board_name(layout: Layout) -> &'static str {
    match layout {
        Layout::Standard => "CrosswordGame",
        Layout::Super => "SuperCrosswordGame",
        Layout::Wwf => "wwf",
    }
}
