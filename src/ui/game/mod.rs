//! What both Game views are made of: the open game, its saving, its score sheet, and past games.

mod actions;
mod archive;
mod backup;
mod deleted;
mod earlier;
mod keys;
mod new_game;
mod note;
mod older_clocks;
mod past_game;
mod play;
mod records;
mod result;
mod saving;
mod scores;
mod screen;
mod share;
mod sheet;
mod stepping;
mod table;
mod tables;
mod undo;
mod unsaved;

pub use actions::{GameActions, MenuItem};
pub use new_game::{NewGame, remembered_rules};
pub use note::NoteField;
pub use play::{Play, SeatChoice};
pub use result::{FigureRow, Figures, Victory};
pub use scores::{Scores, side_colour};
pub use screen::GameScreen;
pub use share::BoardPainter;
pub use sheet::ScoreSheet;
pub use stepping::{StepScores, Steps};
pub use table::Table;
pub use tables::Tables;
pub use unsaved::UnsavedWarning;
