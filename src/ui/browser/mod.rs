//! One module for each browser facility. Each owns its failure: the page works without any of them.

pub mod clipboard;
pub mod clock;
pub mod database;
pub mod download;
pub mod events;
pub mod files;
pub mod frame;
pub mod history;
pub mod long_text;
pub mod offline;
pub mod profile;
pub mod scratch;
pub mod screen;
pub mod selection;
pub mod share_sheet;
pub mod slot;
pub mod tabs;
pub mod task;
pub mod unicode;
pub mod viewport;
pub mod wake_lock;
pub mod word_shelf;
