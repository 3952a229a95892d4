//! Lists of tile positions as people type them, such as `1, 4`.

use crate::text::join;

/// Each item of the list: its position, or its text if it is not a number.
pub fn read(list: &str) -> impl Iterator<Item = Result<usize, &str>> {
    items(list).map(|item| item.parse().map_err(|_| item))
}

/// The list with or without `position`. Every other item stays, readable or not.
pub fn with(list: &str, position: usize, present: bool) -> String {
    if read(list).any(|item| item == Ok(position)) == present {
        return list.to_owned();
    }
    let added = position.to_string();
    let others = items(list).filter(|item| item.parse() != Ok(position));
    join(others.chain(present.then_some(added.as_str())), ",")
}

/// A full stop separates too, because a phone's number pad has no comma. A spreadsheet may write 4 as `4.0`.
fn items(list: &str) -> impl Iterator<Item = &str> {
    crate::text::words(list)
        .flat_map(|item| item.trim_end_matches(".0").split('.'))
        .filter(|item| !item.is_empty())
}
