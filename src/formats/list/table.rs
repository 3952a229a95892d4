//! A list that is a table: what each column is for, and its rows.

use super::header::{HeaderLine, premium_column};
use super::line::{self, Clutter, LeftOut, Line};
use super::lines::Crowded;
use super::records::Records;
use super::{Columns, Notice, Take, column_name};

/// Every row of the result has a cell for each kept column, however short the row was.
const MAX_KEPT_COLUMNS: usize = 100;

/// Why a row may not be what its owner meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    TooManyCells,
    ScoredCellSpansLines(usize),
    KeptCellSpansLines(usize),
    SeveralWords,
}

impl Doubt {
    /// Whether the row cannot be trusted at all.
    pub fn is_refusal(self) -> bool {
        matches!(self, Self::TooManyCells | Self::ScoredCellSpansLines(_))
    }
}

pub struct Table<'a> {
    records: Records<'a>,
    names: Vec<String>,
    word_columns: Vec<usize>,
    premium_columns: Vec<usize>,
    kept_columns: Vec<usize>,
    /// The same columns, as the result names them.
    pub columns: Columns,
    take: Take,
    crowded: Crowded,
    /// The current row's columns whose words are still to come, the last first.
    waiting: Vec<usize>,
    /// The current word, its column, and whether its cell has more.
    word: String,
    word_column: usize,
    has_several_words: bool,
}

impl<'a> Table<'a> {
    /// Reads `rows`, which follow `lines_above` lines.
    pub fn new(
        header: &HeaderLine,
        rows: &'a str,
        lines_above: usize,
        take: Take,
        notices: &mut Vec<Notice>,
    ) -> Self {
        let delimiter = header.line.delimiter;
        let mut table = Self {
            records: Records::new(rows, delimiter, lines_above),
            names: header.names.clone(),
            word_columns: header.word_columns.clone(),
            premium_columns: Vec::new(),
            kept_columns: Vec::new(),
            columns: Columns::new(delimiter),
            take,
            crowded: Crowded::default(),
            waiting: Vec::new(),
            word: String::new(),
            word_column: 0,
            has_several_words: false,
        };

        let in_use = columns_in_use(header, rows);
        for (column, name) in header.names.iter().enumerate() {
            if header.word_columns.contains(&column) || !in_use[column] {
                continue;
            }
            let premium = premium_column(name).filter(|key| !table.columns.premiums.contains(key));

            if let Some(key) = premium {
                table.premium_columns.push(column);
                table.columns.premiums.push(key);
            } else if table.kept_columns.len() < MAX_KEPT_COLUMNS {
                table.kept_columns.push(column);
                table.columns.keep(&column_name(name, column), column);
            } else if !notices
                .iter()
                .any(|notice| matches!(notice, Notice::TooManyColumns { .. }))
            {
                notices.push(Notice::TooManyColumns {
                    limit: MAX_KEPT_COLUMNS,
                    first_dropped: column_name(name, column),
                });
            }
        }
        if table.word_columns.len() > 1 {
            table.columns.keep("column", header.names.len());
        }
        table
    }

    /// Moves on to the next word, or to a row that lacks one. `false` if there is none.
    pub fn advance(&mut self, left_out: &mut LeftOut) -> bool {
        while self.waiting.is_empty() && self.records.advance() {
            let is_filled = |column: &&usize| !self.records.cell(**column).is_empty();
            let mut filled: Vec<usize> = self
                .word_columns
                .iter()
                .rev()
                .filter(is_filled)
                .copied()
                .collect();

            if self.is_comment(&filled) {
                left_out.add(Clutter::Comment, self.records.cell(0), self.line());
            } else if self.records.cells().any(|cell| !cell.is_empty()) {
                if filled.is_empty() {
                    filled.extend(self.word_columns.first());
                }
                self.waiting = filled;
            }
        }

        let Some(column) = self.waiting.pop() else {
            return false;
        };
        self.word_column = column;
        self.read_word(left_out);
        true
    }

    pub fn line(&self) -> usize {
        self.records.line
    }

    pub fn word(&self) -> &str {
        &self.word
    }

    pub fn premiums(&self) -> impl Iterator<Item = &str> {
        self.cells(&self.premium_columns)
    }

    /// The row's other cells and, of several columns of words, this word's.
    pub fn kept(&self) -> Vec<String> {
        let source = (self.word_columns.len() > 1)
            .then(|| column_name(&self.names[self.word_column], self.word_column));
        let cells = self.cells(&self.kept_columns).map(str::to_owned);
        cells.chain(source).collect()
    }

    pub fn doubt(&self) -> Option<Doubt> {
        let last_line = self.records.last_line;
        let spans_lines = |cell: &str| cell.contains(['\n', '\r']);
        let word_cell = self.records.cell(self.word_column);

        if spans_lines(word_cell) || self.premiums().any(spans_lines) {
            Some(Doubt::ScoredCellSpansLines(last_line))
        } else if self
            .records
            .cells()
            .skip(self.names.len())
            .any(|cell| !cell.is_empty())
        {
            Some(Doubt::TooManyCells)
        } else if self.has_several_words {
            Some(Doubt::SeveralWords)
        } else if last_line > self.line() {
            Some(Doubt::KeptCellSpansLines(last_line))
        } else {
            None
        }
    }

    pub fn crowded(&self) -> &Crowded {
        &self.crowded
    }

    pub fn remaining(&self) -> usize {
        self.records.remaining()
    }

    fn cells(&self, columns: &[usize]) -> impl Iterator<Item = &str> {
        columns.iter().map(|&column| self.records.cell(column))
    }

    /// A first cell such as `#12` or `#N/A` is data, and so is any beside a word.
    fn is_comment(&self, columns_with_words: &[usize]) -> bool {
        let has_word = columns_with_words.iter().any(|&column| column > 0);
        let first = self.records.cell(0);
        (first.starts_with("# ") || first == "```") && !has_word
    }

    /// Reads the cell as a line is read, except that a row holds only one word.
    fn read_word(&mut self, left_out: &mut LeftOut) {
        let number = self.line();
        let cell = self.records.cell(self.word_column);
        self.has_several_words = false;
        self.word.clear();

        let mut line = Line::new(cell, number);
        if line::has_letters(cell) {
            // A table is no spelling dictionary: `his/her` is two words, not a stem and its flags.
            self.has_several_words = cell.contains('/');
            if !self.has_several_words {
                self.word.extend(line.next_word(left_out));
            }
        }
        if self.word.is_empty() {
            self.word.push_str(cell);
            return;
        }

        while let Some(next) = line.next_word(left_out) {
            if self.take == Take::First {
                self.crowded.add(number);
                return;
            }
            self.has_several_words = true;
            self.word.push(' ');
            self.word.push_str(next);
        }
    }
}

/// Which columns have a name, or anything in them. Spreadsheets pad their rows with empty ones.
fn columns_in_use(header: &HeaderLine, rows: &str) -> Vec<bool> {
    let mut in_use: Vec<bool> = header.names.iter().map(|name| !name.is_empty()).collect();
    if in_use.contains(&false) {
        let mut records = Records::new(rows, header.line.delimiter, 0);
        while records.advance() {
            for (is_used, cell) in in_use.iter_mut().zip(records.cells()) {
                *is_used = *is_used || !cell.is_empty();
            }
        }
    }
    in_use
}
