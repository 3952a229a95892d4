//! Words of the built-in list that are never offered. Checked or played, they still count as listed.

use std::collections::BTreeSet;

use crate::ui::browser::word_shelf::ListId;

/// The build fails unless each is in the list.
const SLURS: &str = include_str!("../built_in_words/slurs.txt");

/// None for a list of the player's own, which is theirs to judge.
pub fn in_list(list: &ListId) -> BTreeSet<&'static str> {
    let lines = SLURS.lines().filter(|line| !line.starts_with('#'));
    match *list == ListId::built_in() {
        true => lines.flat_map(str::split_whitespace).collect(),
        false => BTreeSet::new(),
    }
}
