//! Scored rows as CSV, in which no cell can run as a formula.

use std::fmt::Write as _;
use std::io::{self, Write};

use csv::{ByteRecord, Terminator, Writer, WriterBuilder};

pub struct CsvWriter<W: Write> {
    writer: Writer<W>,
    record: ByteRecord,
    digits: String,
}

impl<W: Write> CsvWriter<W> {
    pub fn new(out: W) -> io::Result<Self> {
        let writer =
            WriterBuilder::new().terminator(Terminator::CRLF).buffer_capacity(1 << 16).from_writer(out);
        let mut sheet = Self { writer, record: ByteRecord::new(), digits: "total".to_owned() };
        sheet.write_cells("word", "note")?;
        Ok(sheet)
    }

    #[inline]
    pub fn write(&mut self, word: &str, total: Option<u32>, note: &str) -> io::Result<()> {
        self.digits.clear();
        if let Some(total) = total {
            let _ = write!(self.digits, "{total}");
        }
        // Only a word that was not scored has any symbol in it. A spreadsheet that splits at semicolons would
        // start a cell there, and an apostrophe makes it take what follows as text.
        if total.is_some() && note.is_empty() {
            self.write_cells(word, note)
        } else {
            let guard = if word.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
            self.write_cells(&format!("{guard}{word}").replace(';', ","), &note.replace(';', ","))
        }
    }

    pub fn finish(self) -> io::Result<W> {
        self.writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }

    #[inline]
    fn write_cells(&mut self, word: &str, note: &str) -> io::Result<()> {
        self.record.clear();
        [word, &self.digits, note].into_iter().for_each(|cell| self.record.push_field(cell.as_bytes()));
        self.writer.write_byte_record(&self.record).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            _ => io::ErrorKind::InvalidData.into(),
        })
    }
}
