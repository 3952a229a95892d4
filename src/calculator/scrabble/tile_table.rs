//! A set's tiles, as its table shows them.

use crate::scrabble::{TileKind, TileSet};

/// Each value that a tile has, lowest first, with the kinds that have it.
pub fn kinds_by_value(set: &TileSet) -> Vec<(u32, Vec<TileKind>)> {
    let with_value = |value: u32| {
        let kinds = set
            .kinds()
            .iter()
            .filter(|kind| kind.tile().value() == value);
        (value, kinds.copied().collect::<Vec<_>>())
    };
    let groups = (0..=u8::MAX.into()).map(with_value);
    groups.filter(|(_, kinds)| !kinds.is_empty()).collect()
}
