//! Scored rows as CSV, in which no cell can run as a formula.

use std::io::{self, Write};

use csv::{ByteRecord, Terminator, Writer, WriterBuilder};

use super::Row;
use crate::formats::cell::defused;
use crate::formats::link::Key;

/// The columns that every result starts with.
const OWN_COLUMNS: [&str; 3] = ["word", "total", "note"];
const BUFFER_BYTES: usize = 1 << 16;

/// What a result takes over from the table that was scored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    kept: Vec<String>,
    pub(super) premiums: Vec<Key>,
    had_semicolons: bool,
}

impl Columns {
    pub(super) fn new(delimiter: u8) -> Self {
        Self {
            had_semicolons: delimiter == b';',
            ..Self::default()
        }
    }

    /// Adds the column at `place`. A program that reads the result by name must not find two
    /// called `total`.
    pub(super) fn keep(&mut self, name: &str, place: usize) {
        let mut name = name.to_owned();
        let taken = || {
            OWN_COLUMNS
                .into_iter()
                .chain(self.kept.iter().map(String::as_str))
        };
        while taken().any(|taken| taken.eq_ignore_ascii_case(&name)) {
            name = format!("{name} (column {})", place + 1);
        }
        self.kept.push(name);
    }

    pub(super) fn width(&self) -> usize {
        OWN_COLUMNS.len() + self.kept.len()
    }

    /// The names of the table's other columns, each different.
    pub fn kept(&self) -> &[String] {
        &self.kept
    }

    /// The delimiter that the owner's spreadsheet expects: it wrote semicolons if it reads them.
    pub fn delimiter(&self) -> u8 {
        if self.had_semicolons { b';' } else { b',' }
    }
}

/// A CSV that is being written.
pub struct Sheet<W: Write> {
    writer: Writer<W>,
    /// Reused, which spares a long list an allocation a word.
    record: ByteRecord,
}

impl<W: Write> Sheet<W> {
    /// Writes the header.
    pub fn start(out: W, columns: &Columns, delimiter: u8) -> io::Result<Self> {
        let writer = WriterBuilder::new()
            .delimiter(delimiter)
            .terminator(Terminator::CRLF)
            .buffer_capacity(BUFFER_BYTES)
            .from_writer(out);
        let mut sheet = Self {
            writer,
            record: ByteRecord::new(),
        };

        for name in OWN_COLUMNS {
            sheet.push_text(name);
        }
        for name in columns.kept() {
            sheet.push_text(name);
        }
        sheet.end_record()?;
        Ok(sheet)
    }

    #[inline]
    pub fn add(&mut self, row: &Row, note: &str) -> io::Result<()> {
        match row.total {
            Some(total) => {
                // Tiles spell no formula.
                self.record.push_field(row.word.as_bytes());
                self.record
                    .push_field(itoa::Buffer::new().format(total).as_bytes());
            }
            None => {
                self.push_text(&row.word);
                self.push_text("");
            }
        }
        self.push_text(note);

        for cell in &row.kept {
            if is_negative_number(cell) {
                self.record.push_field(cell.as_bytes());
            } else {
                self.push_text(cell);
            }
        }
        self.end_record()
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }

    #[inline]
    fn push_text(&mut self, text: &str) {
        if text.is_empty() {
            self.record.push_field(b"");
        } else {
            self.record.push_field(defused(text).as_bytes());
        }
    }

    #[inline]
    fn end_record(&mut self) -> io::Result<()> {
        self.writer
            .write_byte_record(&self.record)
            .map_err(io_error)?;
        self.record.clear();
        Ok(())
    }
}

/// `-12` or `-0,5` is no formula, and would be spoiled as text.
fn is_negative_number(cell: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    cell.strip_prefix('-')
        .is_some_and(|number| number.split(['.', ',']).all(is_digits))
}

/// The crate's own conversion hides the kind of error, by which a closed pipe is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        _ => io::Error::other("A row does not fit the header."),
    }
}
