//! Scrabble: tile sets, words, the board, and a whole game.
//!
//! Start from a [`TileSet`], which scores a word and reads a [`Play`] or a [`Rack`]. A [`Board`]
//! scores a play among other tiles, a [`Finder`] finds the best, and [`game`] keeps a game.

mod accents;
mod board;
mod diagram;
#[doc(hidden)]
pub mod equity;
#[doc(hidden)]
pub mod finder;
pub mod game;
mod layout;
#[doc(hidden)]
pub mod notation;
mod placement;
#[doc(hidden)]
pub mod places;
mod plain;
mod play;
mod rack;
#[doc(hidden)]
pub mod real_plays;
mod spelling;
mod square;
mod study;
mod tile;
mod tile_set;
mod unseen;
mod word;
#[doc(hidden)]
pub mod word_list;

pub use board::Board;
pub use diagram::BoardError;
pub(crate) use diagram::cgp_fields;
pub use equity::{Basis, Candidate, Equity, Leaves, Move, Situation};
pub use finder::{
    Advice, Endgame, Finder, FoundPlay, ListTooLarge, Listing, Plays, Solution, Variation,
};
pub use layout::{Layout, LetterPremium, Premium};
pub use notation::NotationError;
pub use placement::Placement;
pub(crate) use plain::PlainLetters;
pub use play::{Part, Play, PlayError, PlayScore};
pub use rack::{Rack, RackError};
pub(crate) use spelling::MIDDLE_DOT;
pub use square::{Direction, Position, Square};
pub use study::Study;
pub use tile::{Letter, Tile};
pub use tile_set::{TileKind, TileSet, TileSetError};
pub use unseen::Unseen;
pub use word::{MAX_TILES, MAX_TIMES, RACK_SIZE, ScoredTile, WordError, WordNotice, WordScore};
pub use word_list::{CheckError, Verdict, WordList};
