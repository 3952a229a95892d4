//! Signs that a player has other tiles than those in use.

use crate::scrabble::TileSet;
use crate::text::and_list;

/// Says which letters of `text` lose their accents: "Ä counts as A in these tiles."
pub fn accents_remark(set: &TileSet, text: &str) -> Option<String> {
    let foreign = set.foreign_letters(text).into_iter();
    let plain = foreign.map(|letter| (letter, set.nearest_letter(letter)));
    let changes: Vec<String> = plain
        .filter(|(letter, plain)| letter != plain)
        .map(|(letter, plain)| format!("{letter} counts as {plain}"))
        .collect();

    (!changes.is_empty()).then(|| format!("{} in these tiles.", and_list(&changes)))
}

/// The sets with a tile for each letter of `text` that is foreign to `set`.
pub fn sets_that_spell(set: &TileSet, text: &str) -> Vec<TileSet> {
    let foreign = set.foreign_letters(text);
    if foreign.is_empty() {
        return Vec::new();
    }
    let has_all = |other: &TileSet| {
        let has_tile =
            |&letter: &char| other.kind(letter.into()).is_some_and(|kind| kind.count > 0);
        foreign.iter().all(has_tile)
    };
    TileSet::all().filter(has_all).collect()
}

/// The set of a language such as `de-AT`, as a browser names it.
pub fn set_of_language(tag: &str) -> TileSet {
    let id = match tag.split('-').next().unwrap_or_default() {
        "nb" | "nn" => "no",
        language => language,
    };
    TileSet::by_id(id).unwrap_or_else(|_| TileSet::english())
}
