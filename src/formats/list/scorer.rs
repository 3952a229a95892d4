//! Scores each entry of a list.

use super::entries::{Entries, Entry};
use super::sheet::Columns;
use super::{Column, Doubt, Heading, ListError, Notice, Options, Take};
use crate::calculator::scrabble::{WordInput, accents_remark};
use crate::calculator::{Notices, Remark};
use crate::formats::link::{Key, Link, View};
use crate::scrabble::{PlainLetters, TileSet, WordScore};
use crate::text::{excerpt, join};

/// One word of the list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// As its tiles spell it, or the start of what was typed if it has no score.
    pub word: String,
    pub total: Option<u32>,
    pub note: Option<Note>,
    /// Its cells in the table's other columns.
    pub kept: Vec<String>,
    /// Its cells in the columns of premiums.
    pub premiums: Vec<String>,
    pub typed: String,
}

/// Why a row has no score, or what in it was ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub line: usize,
    pub is_scored: bool,
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NotUtf8,
    NoLetters,
    Table(Doubt),
    Word(Remark),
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
        row.note = None;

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
            return row.refused(entry, vec![Fault::Table(doubt)]);
        }
        if link
            .values()
            .any(|text| text.contains(char::REPLACEMENT_CHARACTER))
        {
            return row.refused(entry, vec![Fault::NotUtf8]);
        }

        let (score, mut notes) = score(&link, set);
        let has_no_tiles = score.tiles().is_empty();
        if has_no_tiles && notes.is_empty() {
            notes.push(Fault::NoLetters);
        }
        notes.extend(doubt.map(Fault::Table));

        if has_no_tiles {
            return row.refused(entry, notes);
        }
        if !notes.is_empty() {
            row.note = Some(Note {
                line: entry.line,
                is_scored: true,
                faults: notes,
            });
        }
        row.word = score.word();
        row.total = Some(score.total());
        row
    }

    fn refused(mut self, entry: &Entry, faults: Vec<Fault>) -> Self {
        self.word = excerpt(entry.word);
        self.note = Some(Note {
            line: entry.line,
            is_scored: false,
            faults,
        });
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

/// A row's score, and each part of it that was ignored.
fn score(link: &Link, set: &TileSet) -> (WordScore, Vec<Fault>) {
    let mut notices = Notices::default();
    let reading = WordInput::read(link, &mut notices).score(set);
    notices.extend(reading.notices);

    let ignored = notices.iter().filter(|notice| notice.ignores_input);
    let remarks = ignored.map(|notice| notice.remark.clone());
    let accents = accents_remark(set, link.get(Key::Word));
    (
        reading.score,
        remarks.chain(accents).map(Fault::Word).collect(),
    )
}
