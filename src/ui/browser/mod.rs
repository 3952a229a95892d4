//! One module for each browser facility. Each owns its failure: the page works without any of them.

pub mod clipboard;
pub mod history;
pub mod screen;
