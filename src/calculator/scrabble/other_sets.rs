//! Signs that a player has other tiles than those in use.

use crate::calculator::Remark;
use crate::scrabble::TileSet;

/// Which letters of `text` lose their accents, if any does.
pub fn accents_remark(set: &TileSet, text: &str) -> Option<Remark> {
    let foreign = set.foreign_letters(text).into_iter();
    let plain = foreign.map(|letter| (letter, set.nearest_letter(letter)));
    let changes = Vec::from_iter(plain.filter(|(letter, plain)| letter != plain));
    (!changes.is_empty()).then_some(Remark::AccentsLost(changes))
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
