//! The Scrabble views.

mod game;
mod kept;
mod list;
mod set_chooser;
mod tiles;
mod word;
mod word_check;
mod word_controls;
mod word_lists;

pub use game::game_view;
pub use list::list_view;
pub use word::word_view;
