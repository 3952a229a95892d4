//! Scrabble: tile sets, and what a word scores.
//!
//! Start from a [`TileSet`].

mod accents;
mod layout;
mod placement;
#[doc(hidden)]
pub mod positions;
mod spelling;
mod tile;
mod tile_set;
mod word;

pub use layout::LetterPremium;
#[doc(hidden)]
pub use layout::{Layout, Premium};
pub use placement::Placement;
#[doc(hidden)]
pub use tile::Letter;
pub use tile::Tile;
#[doc(hidden)]
pub use tile_set::TileKind;
pub use tile_set::{TileSet, TileSetError};
#[doc(hidden)]
pub use word::{MAX_TILES, MAX_TIMES, RACK_SIZE};
pub use word::{ScoredTile, WordError, WordNotice, WordScore};
