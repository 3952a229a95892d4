//! The first lines of a list, among which its header is.

use super::columns::is_word_column;
use super::line::is_blank;
use super::lines::first_line;
use super::records::Records;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// How many lines that are not empty may come before the header.
const MAX_TITLE_LINES: usize = 20;
/// A longer line has no cells, and so is no header.
const MAX_HEADER_BYTES: usize = 4000;

/// A line near the top that is not empty.
pub struct TopLine<'a> {
    pub number: usize,
    pub text: &'a str,
    /// All that follows it.
    pub below: &'a str,
    /// The one that sets `word` apart, or else cuts it into most cells.
    pub delimiter: u8,
    pub cells: Vec<String>,
}

impl<'a> TopLine<'a> {
    /// How many of its cells have anything in them.
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn new(number: usize, text: &'a str, below: &'a str) -> Self {
        let mut line = Self {
            number,
            text: text.trim(),
            below,
            delimiter: b',',
            cells: Vec::new(),
        };
        if text.len() > MAX_HEADER_BYTES {
            return line;
        }

        let merit = |cells: &[String]| (cells.iter().any(|cell| is_word_column(cell)), cells.len());
        for delimiter in DELIMITERS {
            // Making a CSV reader is slow enough to matter.
            if line.cells.is_empty() || text.as_bytes().contains(&delimiter) {
                let cells = Records::first(text, delimiter);
                if merit(&cells) >= merit(&line.cells) {
                    (line.delimiter, line.cells) = (delimiter, cells);
                }
            }
        }
        line
    }
}

pub fn lines(text: &str) -> Vec<TopLine<'_>> {
    let mut top = Vec::new();
    let mut rest = text;
    let mut number = 0;
    while top.len() <= MAX_TITLE_LINES && !rest.is_empty() {
        let (text, below) = first_line(rest);
        number += 1;
        if !is_blank(text) {
            top.push(TopLine::new(number, text, below));
        }
        rest = below;
    }
    top
}
