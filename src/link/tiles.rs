//! The tile set that a link names.

use super::{Key, Link, Notices};
use crate::scrabble::TileSet;

/// The link's tile set, which is English unless it says otherwise.
pub fn read(link: &Link, notices: &mut Notices) -> TileSet {
    match link.get(Key::Tiles).trim() {
        "" => TileSet::english(),
        id => TileSet::by_id(id).unwrap_or_else(|error| {
            notices.ignored(Key::Tiles, error.to_string());
            TileSet::english()
        }),
    }
}
