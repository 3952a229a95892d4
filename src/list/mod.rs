//! Scores a whole list of words: plain text, or a table with premiums. docs/lists.md says what is read.

mod results;
mod sheet;
mod table;

pub use results::{Order, Results};
pub use sheet::CsvWriter;

use crate::link::word::WordReading;
use crate::link::{Key, Link, Notices, View};
use crate::scrabble::{PlainLetters, TileSet};
use crate::text::{excerpt, join};
use table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is not a text file. Save it as text or CSV, in UTF-8, or in UTF-16 with a byte-order mark.")]
pub struct NotText;

impl NotText {
    pub fn check(text: &str) -> Result<(), Self> {
        if text.contains('\0') { Err(Self) } else { Ok(()) }
    }
}

/// One word of the list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub line: usize,
    /// As its tiles spell it, or the start of what was typed if it has no score.
    pub word: String,
    pub total: Option<u32>,
    /// Why it has no score, or what was ignored. It starts with the line.
    pub note: String,
    /// What the Word view needs to show this score, if the word alone is not enough.
    pub link: Option<Link>,
}

enum Source<'a> {
    Plain { rest: &'a str, line: usize },
    Table(Box<Table<'a>>),
}

/// Scores a row at a time, so that its caller can write as it goes, or pause.
pub struct Scorer<'a> {
    source: Source<'a>,
    set: TileSet,
    plain: PlainLetters,
    /// Reused, which spares a long list an allocation a word.
    row: Row,
    /// How the list was understood.
    pub notices: Vec<String>,
}

impl<'a> Scorer<'a> {
    pub fn new(text: &'a str, set: TileSet) -> Result<Self, NotText> {
        NotText::check(text)?;
        let (text, mut notices) = (text.trim_start_matches('\u{feff}'), Vec::new());
        let source = Table::find(text, &mut notices)
            .map_or(Source::Plain { rest: text, line: 1 }, |table| Source::Table(table.into()));
        Ok(Self { source, plain: PlainLetters::of(&set), set, row: Row::default(), notices })
    }

    /// Bytes still to be read.
    pub fn remaining(&self) -> usize {
        match &self.source {
            Source::Plain { rest, .. } => rest.len(),
            Source::Table(table) => table.remaining(),
        }
    }

    #[inline]
    pub fn next_row(&mut self) -> Option<&Row> {
        let row = &mut self.row;
        row.word.clear();
        row.note.clear();
        (row.total, row.link) = (None, None);
        match &mut self.source {
            Source::Plain { rest, line } => {
                let word = next_word(rest, line)?;
                row.line = *line;
                row.total = self.plain.total(word);
                if row.total.is_some() {
                    row.word.push_str(word);
                    row.word.make_ascii_uppercase();
                } else {
                    row.score(Link::new(View::Word).with(Key::Word, word), &self.set);
                }
            }
            Source::Table(table) => {
                let (line, link, fault) = table.next_row()?;
                row.line = line;
                match fault {
                    Some(fault) => row.refuse(link.get(Key::Word), fault),
                    None => row.score(link, &self.set),
                }
            }
        }
        Some(row)
    }
}

impl Row {
    fn score(&mut self, link: Link, set: &TileSet) {
        if link.values().any(|text| text.contains('\u{fffd}')) {
            return self.refuse(link.get(Key::Word), "It has bytes that are not UTF-8.");
        }
        let WordReading { score, notices, .. } =
            WordReading::with_set(&link, set.clone(), Notices::default());
        let ignored =
            join(notices.iter().filter(|notice| notice.ignores_input).map(|notice| &notice.text), " ");
        if score.tiles().is_empty() {
            return self.refuse(
                link.get(Key::Word),
                if ignored.is_empty() { "It has no letters." } else { &ignored },
            );
        }
        if !ignored.is_empty() {
            self.note = format!("Line {}: {ignored}", self.line);
        }
        (self.word, self.total, self.link) = (score.word(), Some(score.total()), Some(link));
    }

    fn refuse(&mut self, typed: &str, reason: &str) {
        (self.word, self.note) = (excerpt(typed), format!("Line {}, not scored: {reason}", self.line));
    }
}

/// Takes the next word off `rest`, counting the line ends before it.
#[inline]
fn next_word<'a>(rest: &mut &'a str, line: &mut usize) -> Option<&'a str> {
    let mut chars = rest.chars();
    loop {
        *rest = chars.as_str();
        match chars.next()? {
            '\n' => *line += 1,
            '\r' if !chars.as_str().starts_with('\n') => *line += 1,
            c if crate::text::parts_words(c) => {}
            _ => break,
        }
    }
    // Letters of plain English need no decoding.
    let plain = rest.bytes().position(|byte| !byte.is_ascii_alphabetic()).unwrap_or(rest.len());
    let end = rest[plain..].find(crate::text::parts_words).map_or(rest.len(), |more| plain + more);
    let word;
    (word, *rest) = rest.split_at(end);
    Some(word)
}
