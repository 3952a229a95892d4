//! The Scrabble views.

mod board;
mod board_link;
mod game;
mod laying;
mod list;
mod list_switches;
mod move_row;
mod picture;
mod placing;
mod position;
mod studying;
mod tile_rules;
mod tiles;
mod word;
mod word_check;

pub use game::GameView;
pub use list::ListView;
pub use position::BoardView;
pub use word::WordView;
pub use word_check::WordLists;
