//! A scored list, held compactly so that it can be paged through.

use std::io;

use serde::{Deserialize, Serialize};

use super::scorer::word_link;
use super::{Columns, Note, Row, Sheet};
use crate::calculator::scrabble::WordInput;
use crate::calculator::{Notices, Remark};
use crate::formats::cell::defused;
use crate::formats::link::Link;
use crate::scrabble::TileSet;

/// The most bars in the spread of scores.
const MAX_BARS: u32 = 12;
/// Ends each part of a stored row. A list cannot hold one.
const END: char = '\0';

/// Which rows are shown, and in what order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Best first, then those with no score.
    #[default]
    Score,
    Input,
    /// Only the rows that have a note.
    Noted,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    columns: Columns,
    /// Each row's word, word as typed, kept cells and premiums.
    text: String,
    rows: Vec<StoredRow>,
    /// Highest total first.
    groups: Vec<Group>,
    noted: Vec<(usize, Note)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct StoredRow {
    /// Where its parts start in the text.
    start: usize,
    total: Option<u32>,
}

/// The rows that have one total.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Group {
    total: Option<u32>,
    rows: Vec<usize>,
}

impl Results {
    pub fn new(columns: Columns) -> Self {
        Self {
            columns,
            ..Self::default()
        }
    }

    pub fn add(&mut self, row: &Row) {
        let index = self.rows.len();
        let total = row.total;
        self.rows.push(StoredRow {
            start: self.text.len(),
            total,
        });

        let parts = [&row.word, &row.typed].into_iter();
        for part in parts.chain(&row.kept).chain(&row.premiums) {
            self.text.push_str(part);
            self.text.push(END);
        }

        let place = self.groups.partition_point(|group| group.total > total);
        match self.groups.get_mut(place) {
            Some(group) if group.total == total => group.rows.push(index),
            _ => self.groups.insert(
                place,
                Group {
                    total,
                    rows: vec![index],
                },
            ),
        }
        self.noted
            .extend(row.note.clone().map(|note| (index, note)));
    }

    pub fn count(&self, order: Order) -> usize {
        match order {
            Order::Score | Order::Input => self.rows.len(),
            Order::Noted => self.noted.len(),
        }
    }

    pub fn scored(&self) -> usize {
        self.totals().map(|(_, words)| words).sum()
    }

    pub fn sum(&self) -> u64 {
        self.totals()
            .map(|(total, words)| u64::from(total) * words as u64)
            .sum()
    }

    /// Of the words that have a score, if any has.
    pub fn average(&self) -> Option<f64> {
        let words = self.scored();
        (words > 0).then(|| self.sum() as f64 / words as f64)
    }

    /// So many rows from `first` on.
    pub fn page(&self, order: Order, first: usize, rows: usize) -> Vec<Row> {
        let indices = self.indices(order).skip(first).take(rows);
        indices.map(|index| self.row(index)).collect()
    }

    /// The link that opens a row in the Word view, if it has a score.
    pub fn link(&self, row: &Row) -> Option<Link> {
        let link = word_link(&row.typed, &self.columns.premiums, &row.premiums);
        row.total.map(|_| link)
    }

    /// Why a row that was scored in full could not be played so, such as a second Z.
    pub fn caution(&self, row: &Row, set: &TileSet) -> Option<Remark> {
        let reading = WordInput::read(&self.link(row)?, &mut Notices::default()).score(set);
        let caution = reading.notices.iter().find(|each| !each.ignores_input)?;
        Some(caution.remark.clone())
    }

    /// The first of the best words, and how many others score as much.
    pub fn best(&self) -> Option<(Row, usize)> {
        let group = self.groups.first().filter(|group| group.total.is_some())?;
        Some((self.row(*group.rows.first()?), group.rows.len() - 1))
    }

    /// Every row, with its premiums and its own spelling, for the spreadsheet that it came from.
    pub fn csv(&self, order: Order, note_of: &dyn Fn(&Row) -> String) -> io::Result<String> {
        let order = match order {
            Order::Score => Order::Score,
            Order::Input | Order::Noted => Order::Input,
        };

        let mut columns = self.columns.clone();
        let premiums = self.columns.premiums.iter().map(|key| key.name());
        for name in premiums.chain(["typed"]) {
            columns.keep(name, columns.width());
        }

        // Excel knows UTF-8 only by its byte-order mark.
        let mut csv = Vec::from("\u{feff}");
        let mut sheet = Sheet::start(&mut csv, &columns, columns.delimiter())?;
        for index in self.indices(order) {
            let mut row = self.row(index);
            row.kept.append(&mut row.premiums);
            row.kept.push(defused(&row.typed));
            sheet.add(&row, &note_of(&row))?;
        }
        sheet.finish()?;
        String::from_utf8(csv).map_err(io::Error::other)
    }

    /// The width of equal bands of scores, and the lowest score and number of words in each.
    pub fn spread(&self) -> (u32, Vec<(u32, usize)>) {
        let (Some((highest, _)), Some((lowest, _))) = (self.totals().next(), self.totals().last())
        else {
            return (1, Vec::new());
        };
        let width = band_width(lowest, highest);

        let mut bands = Vec::new();
        for band in lowest / width..=highest / width {
            let in_band = self.totals().filter(|(total, _)| total / width == band);
            bands.push((band * width, in_band.map(|(_, words)| words).sum()));
        }
        (width, bands)
    }

    /// Each total, highest first, with the number of words that have it.
    fn totals(&self) -> impl Iterator<Item = (u32, usize)> {
        self.groups
            .iter()
            .filter_map(|group| Some((group.total?, group.rows.len())))
    }

    fn indices(&self, order: Order) -> Box<dyn Iterator<Item = usize> + '_> {
        match order {
            Order::Score => Box::new(self.groups.iter().flat_map(|group| &group.rows).copied()),
            Order::Input => Box::new(0..self.rows.len()),
            Order::Noted => Box::new(self.noted.iter().map(|&(index, _)| index)),
        }
    }

    fn row(&self, index: usize) -> Row {
        let StoredRow { start, total } = self.rows[index];
        let noted = self.noted.binary_search_by_key(&index, |&(index, _)| index);
        let mut parts = self.text[start..].split(END).map(str::to_owned);
        Row {
            total,
            word: parts.next().unwrap_or_default(),
            note: noted.ok().map(|place| self.noted[place].1.clone()),
            typed: parts.next().unwrap_or_default(),
            kept: parts.by_ref().take(self.columns.kept().len()).collect(),
            premiums: parts.take(self.columns.premiums.len()).collect(),
        }
    }
}

/// The narrowest of 1, 2, 5, 10, 20, 50 and so on that keeps the bars few enough.
fn band_width(lowest: u32, highest: u32) -> u32 {
    for power in 0..9 {
        for step in [1, 2, 5] {
            let width = step * 10_u32.pow(power);
            if highest / width - lowest / width < MAX_BARS {
                return width;
            }
        }
    }
    u32::MAX
}
