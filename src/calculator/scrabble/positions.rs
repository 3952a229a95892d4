//! Lists of tile positions as people type them, such as `1, 4`.

use serde::{Deserialize, Serialize};

use crate::text::{join, words};

/// A list of positions, counted from 1, as it was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Positions(pub String);

impl Positions {
    /// Each item of the list: its position, or its text if it is not a number.
    pub fn read(&self) -> impl Iterator<Item = Result<usize, &str>> {
        self.items().map(|item| item.parse().map_err(|_| item))
    }

    pub fn contains(&self, position: usize) -> bool {
        self.read().any(|item| item == Ok(position))
    }

    /// Adds or removes a position. Every other item stays, readable or not.
    pub fn set(&mut self, position: usize, present: bool) {
        if self.contains(position) == present {
            return;
        }

        let others = self.items().filter(|item| item.parse() != Ok(position));
        let mut items: Vec<String> = others.map(str::to_owned).collect();
        if present {
            items.push(position.to_string());
        }
        self.0 = join(items, ",");
    }

    /// Moves each position to where `moved` says, or with `None` removes it.
    pub(super) fn shift(&mut self, moved: &dyn Fn(usize) -> Option<usize>) {
        if self
            .read()
            .flatten()
            .all(|position| moved(position) == Some(position))
        {
            return;
        }

        let shifted = self.read().filter_map(|item| match item {
            Ok(position) => moved(position).map(|position| position.to_string()),
            Err(unreadable) => Some(unreadable.to_owned()),
        });
        self.0 = join(shifted, ",");
    }

    /// A full stop separates too, because a phone's number pad has no comma. A spreadsheet may
    /// write 4 as `4.0`.
    fn items(&self) -> impl Iterator<Item = &str> {
        words(&self.0)
            .flat_map(|item| item.trim_end_matches(".0").split('.'))
            .filter(|item| !item.is_empty())
    }
}
