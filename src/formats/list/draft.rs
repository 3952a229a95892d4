//! What the List view keeps in a tab's storage, to outlast a reload. docs/storage.md has the format.

use super::{Header, Order, Switches, Take};

const TAKES: [(Option<Take>, &str); 2] =
    [(Some(Take::Every), "every"), (Some(Take::First), "first")];
const HEADERS: [(Option<Header>, &str); 2] =
    [(Some(Header::Present), "yes"), (Some(Header::Absent), "no")];
const ORDERS: [(Order, &str); 2] = [(Order::Input, "input"), (Order::Noted, "noted")];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub switches: Switches,
    pub order: Order,
    /// Counted from 0.
    pub page: usize,
    /// What is in the field.
    pub typed: String,
    /// The name of a file that stands in for the field, and the stamp that its text is stored with.
    pub file: String,
    pub stamp: String,
}

impl Draft {
    /// What is missing or unknown has its default.
    pub fn read(text: &str) -> Self {
        let mut draft = Self::default();
        for (name, value) in form_urlencoded::parse(text.as_bytes()) {
            match &*name {
                "take" => draft.switches.take = named(&TAKES, &value),
                "header" => draft.switches.header = named(&HEADERS, &value),
                "column" => draft.switches.word_columns.extend(value.parse::<usize>()),
                "order" => draft.order = named(&ORDERS, &value),
                "page" => draft.page = value.parse().unwrap_or(0),
                "typed" => draft.typed = value.into_owned(),
                "file" => draft.file = value.into_owned(),
                "stamp" => draft.stamp = value.into_owned(),
                _ => {}
            }
        }
        draft
    }

    pub fn write(&self) -> String {
        form_urlencoded::Serializer::new(String::new())
            .append_pair("format", "1")
            .append_pair("take", name_of(&TAKES, self.switches.take))
            .append_pair("header", name_of(&HEADERS, self.switches.header))
            .extend_pairs(
                self.switches
                    .word_columns
                    .iter()
                    .map(|place| ("column", place.to_string())),
            )
            .append_pair("order", name_of(&ORDERS, self.order))
            .append_pair("page", &self.page.to_string())
            .append_pair("typed", &self.typed)
            .append_pair("file", &self.file)
            .append_pair("stamp", &self.stamp)
            .finish()
    }
}

fn named<T: Copy + Default>(choices: &[(T, &str)], name: &str) -> T {
    let found = choices.iter().find(|(_, each)| *each == name);
    found.map(|(choice, _)| *choice).unwrap_or_default()
}

fn name_of<T: PartialEq>(choices: &[(T, &'static str)], choice: T) -> &'static str {
    let found = choices.iter().find(|(each, _)| *each == choice);
    found.map_or("", |(_, name)| name)
}
