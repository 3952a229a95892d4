//! Scores each entry of a list.

use super::entries::{Entries, Entry};
use super::sheet::Columns;
use super::{Column, Heading, ListError, Notice, Options, Take};
use crate::calculator::{Notices, WordInput, accents_remark};
use crate::formats::link::{Key, Link, View};
use crate::scrabble::{PlainLetters, TileSet, WordScore};
use crate::text::{excerpt, join};

/// One word of the list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// As its tiles spell it, or the start of what was typed if it has no score.
    pub word: String,
    pub total: Option<u32>,
    /// Why it has no score, or what was ignored. It starts with the line.
    pub note: String,
    /// Its cells in the table's other columns.
    pub kept: Vec<String>,
    /// Its cells in the columns of premiums.
    pub premiums: Vec<String>,
    pub typed: String,
}

/// Scores a row at a time, so that its caller can write as it goes, or pause.
pub struct Scorer<'a> {
    entries: Entries<'a>,
    set: TileSet,
    plain: PlainLetters,
    /// Reused, which spares a long list an allocation a word.
    row: Row,
}

impl<'a> Scorer<'a> {
    /// Any `columns` hold the words.
    pub fn new(
        text: &'a str,
        set: TileSet,
        options: Options,
        columns: &[Column],
    ) -> Result<Self, ListError> {
        Ok(Self {
            entries: Entries::new(text, options, columns, Take::Every)?,
            plain: PlainLetters::of(&set),
            set,
            row: Row::default(),
        })
    }

    /// The columns of the result.
    pub fn columns(&self) -> Columns {
        match self.entries.table() {
            Some(table) => table.columns.clone(),
            None => Columns::default(),
        }
    }

    /// The columns that the list has, or may have.
    pub fn heading(&self) -> Option<&Heading> {
        self.entries.heading.as_ref()
    }

    /// Bytes still to be read.
    pub fn remaining(&self) -> usize {
        self.entries.remaining()
    }

    /// How the list was understood, once all its rows have been scored.
    pub fn notices(&self) -> Vec<Notice> {
        self.entries.notices()
    }

    #[inline]
    pub fn next_row(&mut self) -> Option<&Row> {
        let entry = self.entries.next_entry()?;
        let row = &mut self.row;
        row.note.clear();

        row.total = match entry.row {
            None => self.plain.spell(entry.word, &mut row.word),
            Some(_) => None,
        };
        if row.total.is_none() {
            *row = Row::explained(&entry, &self.set);
        }
        entry.word.clone_into(&mut row.typed);
        Some(row)
    }
}

impl Row {
    /// The note, with the word that it is about.
    pub fn notice(&self) -> String {
        if self.word.is_empty() {
            return self.note.clone();
        }
        format!("{} (“{}”)", self.note, self.word)
    }

    /// Whose it is, as far as the table's other cells say.
    pub fn owner(&self) -> String {
        const MOST_CELLS: usize = 3;
        let filled = self.kept.iter().filter(|cell| !cell.is_empty());
        join(filled.take(MOST_CELLS).map(|cell| excerpt(cell)), " · ")
    }

    /// Scores an entry as the Word view would, and notes whatever was not used.
    #[inline(never)]
    fn explained(entry: &Entry, set: &TileSet) -> Self {
        let mut row = Self::default();
        let mut columns: &[Key] = &[];
        if let Some(table) = entry.row {
            columns = &table.columns.premiums;
            row.premiums = table.premiums().map(str::to_owned).collect();
            row.kept = table.kept();
        }
        let link = word_link(entry.word, columns, &row.premiums);

        let doubt = entry.row.and_then(|table| table.doubt());
        if let Some(doubt) = doubt.filter(|doubt| doubt.is_refusal()) {
            return row.refused(entry, &doubt.to_string());
        }
        if link
            .values()
            .any(|text| text.contains(char::REPLACEMENT_CHARACTER))
        {
            return row.refused(entry, "It has bytes that are not UTF-8.");
        }

        let (score, mut notes) = score(&link, set);
        let has_no_tiles = score.tiles().is_empty();
        if has_no_tiles && notes.is_empty() {
            notes.push("It has no letters.".to_owned());
        }
        notes.extend(doubt.map(|doubt| doubt.to_string()));

        if has_no_tiles {
            return row.refused(entry, &join(notes, " "));
        }
        if !notes.is_empty() {
            row.note = format!("Line {}: {}", entry.line, join(notes, " "));
        }
        row.word = score.word();
        row.total = Some(score.total());
        row
    }

    fn refused(mut self, entry: &Entry, reason: &str) -> Self {
        self.word = excerpt(entry.word);
        self.note = format!("Line {}, not scored: {reason}", entry.line);
        self
    }
}

/// The link that shows a word in the Word view, on the premiums of its row.
pub(super) fn word_link(word: &str, columns: &[Key], premiums: &[String]) -> Link {
    let mut link = Link::new(View::Word).with(Key::Word, word);
    for (&key, cell) in columns.iter().zip(premiums) {
        link.set(key, cell);
    }
    link
}

/// A row's score, and a message for each part of it that was ignored.
fn score(link: &Link, set: &TileSet) -> (WordScore, Vec<String>) {
    let mut notices = Notices::default();
    let reading = WordInput::read(link, &mut notices).score(set);
    notices.extend(reading.notices);

    let ignored = notices.iter().filter(|notice| notice.ignores_input);
    let messages = ignored.map(|notice| notice.text.clone());
    let accents = accents_remark(set, link.get(Key::Word));
    (reading.score, messages.chain(accents).collect())
}
