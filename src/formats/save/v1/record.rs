//! The text of a game in format 1: one line of `name=value` pairs, encoded as a link's are.

use std::str::FromStr;

use crate::formats::save::SaveError;
use crate::formats::save::logged::Logged;
use crate::table::MAX_ENTRIES;

/// The pair that starts each entry. Its value is the entry's kind.
pub const ENTRY: &str = "entry";
/// The last pair, which shows that the line was not cut short.
const END: (&str, &str) = ("end", "game");

/// Named values, in order. A name may repeat.
#[derive(Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// An empty value is left out.
    fn add(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.0.push((name.to_owned(), value.to_owned()));
        }
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &str> {
        let named = self.0.iter().filter(move |field| field.0 == name);
        named.map(|field| field.1.as_str())
    }

    pub fn text(&self, name: &'static str) -> &str {
        self.all(name).next().unwrap_or_default()
    }

    pub fn parsed<T: FromStr>(&self, name: &'static str) -> Option<T> {
        self.text(name).parse().ok()
    }
}

pub type Record = Logged<Fields, Fields>;

impl Record {
    pub fn read(text: &str) -> Result<Self, SaveError> {
        let mut record = Self::default();
        let mut pairs = form_urlencoded::parse(text.as_bytes());
        let mut ends_well = false;

        while let Some((name, value)) = pairs.next() {
            if name == END.0 {
                ends_well = value == END.1 && pairs.next().is_none();
                break;
            }
            if name == ENTRY {
                record.log.push(Fields::default());
            }
            record
                .log
                .last_mut()
                .unwrap_or(&mut record.setup)
                .add(&name, &value);
        }

        if record.setup.text("format") != "1" {
            return Err(SaveError::Unreadable("its text"));
        }
        if !ends_well {
            return Err(SaveError::Unreadable("its end"));
        }
        if record.log.len() > MAX_ENTRIES {
            return Err(SaveError::TooManyEntries);
        }
        Ok(record)
    }
}
