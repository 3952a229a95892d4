//! The one reader of lists, whether they are to be scored or to be checked against.

use super::header::HeaderLine;
use super::line::LeftOut;
use super::lines::Lines;
use super::table::Table;
use super::top::{self, TopLine};
use super::{Column, Header, Heading, Notice, Options, Take};
use crate::text::lines;

/// Why a list cannot be read at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    /// The text holds a NUL, as a picture or unmarked UTF-16 does.
    NotText,
    NoColumn {
        column: Column,
        names: Vec<String>,
    },
}

/// One word of a list, as it was typed.
pub struct Entry<'a> {
    pub line: usize,
    pub word: &'a str,
    /// The table, at this word's row, if the list is one.
    pub row: Option<&'a Table<'a>>,
}

enum Source<'a> {
    Lines(Lines<'a>),
    Table(Box<Table<'a>>),
}

pub struct Entries<'a> {
    source: Source<'a>,
    take: Take,
    /// Whether `take` is the owner's choice, which needs no notice.
    is_take_chosen: bool,
    left_out: LeftOut,
    count: usize,
    /// What was known before the first word was read.
    opening_notices: Vec<Notice>,
    pub heading: Option<Heading>,
}

impl<'a> Entries<'a> {
    /// `usual_take` holds unless the options say otherwise. Any `columns` hold the words.
    pub fn new(
        text: &'a str,
        options: Options,
        columns: &[Column],
        usual_take: Take,
    ) -> Result<Self, ListError> {
        if text.contains('\0') {
            return Err(ListError::NotText);
        }
        let text = text.trim_start_matches('\u{feff}');
        let take = options.take.unwrap_or(usual_take);
        let mut entries = Self {
            source: Source::Lines(Lines::new(text, 0, take)),
            take,
            is_take_chosen: options.take.is_some(),
            left_out: LeftOut::default(),
            count: 0,
            opening_notices: Vec::new(),
            heading: None,
        };

        if let Some(bad_byte) = text.find(char::REPLACEMENT_CHARACTER) {
            let line = lines(&text[..bad_byte]).count();
            entries.opening_notices.push(Notice::NotUtf8 { line });
        }

        let top = top::lines(text);
        match (options.header, columns) {
            (Some(Header::Absent), []) => {}
            (Some(Header::Absent), _) => {
                entries.read_without_header(text, HeaderLine::with_columns(&top, columns)?);
            }
            (said, [_, ..]) => {
                let header = HeaderLine::with_columns(&top, columns)?;
                // A number does not show that the line which it was counted on is a header.
                let is_numbered = |column: &Column| matches!(column, Column::Numbered(_));
                if said.is_none() && columns.iter().all(is_numbered) && !header.is_plain() {
                    entries.opening_notices.push(header.notice());
                }
                entries.read_under(&header, &top);
            }
            (said, []) => {
                if let Some(header) = HeaderLine::find(&top, said) {
                    entries.weigh(header, &top, said.is_some(), usual_take);
                }
            }
        }
        Ok(entries)
    }

    /// Follows a header whose words nobody has pointed out, as far as that is safe, and says so.
    fn weigh(
        &mut self,
        mut header: HeaderLine<'_, 'a>,
        top: &[TopLine],
        is_certain: bool,
        usual_take: Take,
    ) {
        let heading = header.heading();
        let is_named = header.has_word_column();
        if is_certain && !is_named {
            header.assume_word_column();
        }

        if header.has_word_column() {
            if !(is_named && (is_certain || header.is_plain())) {
                self.opening_notices.push(header.notice());
            }
            self.read_under(&header, top);
            self.heading = heading;
        } else if heading.is_some() && usual_take == Take::Every {
            self.opening_notices.push(header.notice());
            self.heading = heading.filter(|_| !self.is_take_chosen);
        }
    }

    fn read_under(&mut self, header: &HeaderLine<'_, 'a>, top: &[TopLine]) {
        self.opening_notices.extend(header.titles(top));
        self.heading = header.heading();

        let TopLine { below, number, .. } = *header.line;
        match header.names.len() {
            1 => self.source = Source::Lines(Lines::new(below, number, self.take)),
            _ => self.read_table(header, below, number),
        }
    }

    fn read_without_header(&mut self, text: &'a str, mut first_row: HeaderLine) {
        first_row.names.fill(String::new());
        self.heading = first_row.heading();
        self.read_table(&first_row, text, 0);
    }

    fn read_table(&mut self, header: &HeaderLine, rows: &'a str, lines_above: usize) {
        let table = Table::new(
            header,
            rows,
            lines_above,
            self.take,
            &mut self.opening_notices,
        );
        self.source = Source::Table(Box::new(table));
    }

    #[inline]
    pub fn next_entry(&mut self) -> Option<Entry<'_>> {
        let entry = match &mut self.source {
            Source::Lines(lines) => {
                let word = lines.next_word(&mut self.left_out)?;
                Entry {
                    line: lines.line(),
                    word,
                    row: None,
                }
            }
            Source::Table(table) => {
                if !table.advance(&mut self.left_out) {
                    return None;
                }
                Entry {
                    line: table.line(),
                    word: table.word(),
                    row: Some(table),
                }
            }
        };
        self.count += 1;
        Some(entry)
    }

    pub fn table(&self) -> Option<&Table<'a>> {
        match &self.source {
            Source::Lines(_) => None,
            Source::Table(table) => Some(table),
        }
    }

    /// Bytes still to be read.
    pub fn remaining(&self) -> usize {
        match &self.source {
            Source::Lines(lines) => lines.remaining(),
            Source::Table(table) => table.remaining(),
        }
    }

    /// Whether more than a stray one in ten of the words had a spelling dictionary's flags.
    pub fn are_stems(&self) -> bool {
        self.left_out.flagged > self.count / 10
    }

    /// How the list was understood, once all of it has been read.
    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = self.opening_notices.clone();
        notices.extend(self.left_out.notice());

        if !self.is_take_chosen {
            let crowded = match &self.source {
                Source::Lines(lines) => lines.crowded(),
                Source::Table(table) => table.crowded(),
            };
            notices.extend(crowded.notice(self.take));
        }
        if self.count == 0 {
            notices.push(Notice::Empty);
        }
        notices
    }
}
