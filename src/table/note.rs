//! What the players write beside an entry.

use crate::text::{join, lines, one_line};

/// The most characters in all the notes of a game.
pub const MAX_NOTES: usize = 1_000_000;

/// `note` with single spaces, plain line ends, and no white space around it.
pub(crate) fn tidy_note(note: &str) -> String {
    let tidy_lines = lines(note.trim()).map(|line| one_line(line, usize::MAX));
    join(tidy_lines, "\n")
}
