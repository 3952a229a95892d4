//! Finds a list's header. WORD is also a word, so a line that has it may be either.

use super::columns::{Column, Heading, WORD_COLUMNS, is_named, is_word_column};
use super::line::{has_letters, is_blank, is_comment, is_number};
use super::top::TopLine;
use super::{Header, ListError, Notice};
use crate::formats::link::Key;
use crate::text::excerpt;

/// The columns that change a word's score.
const PREMIUM_COLUMNS: [Key; 6] = [
    Key::DoubleLetters,
    Key::TripleLetters,
    Key::QuadrupleLetters,
    Key::Blanks,
    Key::Times,
    Key::Bingo,
];
/// Narrower rows of nothing but words are likelier to be a table, such as names beside words.
const MIN_WORDS_ACROSS: usize = 5;

/// A line that names columns.
pub struct HeaderLine<'t, 'a> {
    pub line: &'t TopLine<'a>,
    pub names: Vec<String>,
    /// Empty if nothing says where the words are.
    pub word_columns: Vec<usize>,
}

impl<'t, 'a> HeaderLine<'t, 'a> {
    /// The line that is the header, or that may be.
    pub fn find(top: &'t [TopLine<'a>], said: Option<Header>) -> Option<Self> {
        let is_certain = said == Some(Header::Present);
        let mut named = top
            .iter()
            .map(Self::of)
            .filter(|header| header.has_word_column());

        if let Some(mut header) = named.clone().find(|header| header.line.filled() > 1) {
            if !is_certain && header.is_among_words(top) {
                header.word_columns.clear();
            }
            return Some(header);
        }

        let first = top.iter().position(|line| !is_comment(line.text))?;
        let lone_word = named.find(|header| is_certain || header.line.number == top[first].number);
        let over_figures = heads_figures(&top[first..]).then(|| Self {
            word_columns: vec![0],
            ..Self::of(&top[first])
        });
        let unnamed = over_columns(top).or(is_certain.then(|| &top[first]));
        lone_word.or(over_figures).or(unnamed.map(Self::of))
    }

    /// The first line that has all the `columns`, which hold the words.
    pub fn with_columns(top: &'t [TopLine<'a>], columns: &[Column]) -> Result<Self, ListError> {
        let likeliest = Self::find(top, Some(Header::Present)).map(|header| header.line);
        let lacked_by = |line: &TopLine| {
            let mut columns = columns.iter();
            columns.find(|column| column.place_among(&line.cells).is_none())
        };

        let mut lines = likeliest.into_iter().chain(top);
        let Some(line) = lines.find(|line| lacked_by(line).is_none()) else {
            return Err(ListError::NoColumn {
                column: likeliest.and_then(lacked_by).unwrap_or(&columns[0]).clone(),
                names: likeliest.map_or(Vec::new(), |line| excerpts(&line.cells)),
            });
        };

        let mut header = Self::of(line);
        let is_chosen = |place| {
            columns
                .iter()
                .any(|column| column.place_among(&line.cells) == Some(place))
        };
        header.word_columns = (0..line.cells.len())
            .filter(|&place| is_chosen(place))
            .collect();
        Ok(header)
    }

    pub fn has_word_column(&self) -> bool {
        !self.word_columns.is_empty()
    }

    /// For a header that names no column of words: one such as `Spelling word`, or else the first.
    pub fn assume_word_column(&mut self) {
        let mentions_words = |name: &String| name.split_whitespace().any(is_word_column);
        let is_free = |name: &String| !name.is_empty() && premium_column(name).is_none();

        let names = || self.names.iter();
        let place = names()
            .position(mentions_words)
            .or(names().position(is_free));
        self.word_columns.extend(place);
    }

    /// `None` if there are no columns to choose among.
    pub fn heading(&self) -> Option<Heading> {
        (self.names.len() > 1 && !is_blank(self.line.below)).then(|| Heading {
            names: self.names.clone(),
            word_columns: self.word_columns.clone(),
            needs_owner: self
                .names
                .iter()
                .any(|name| !is_word_column(name) && premium_column(name).is_none()),
        })
    }

    /// Whether it can be nothing but a header: it has `word` and premiums, and no other name.
    pub fn is_plain(&self) -> bool {
        self.line.filled() > 1 && self.other_names().is_empty()
    }

    /// How it was read.
    pub fn notice(&self) -> Notice {
        let line = self.line.number;
        match self.word_columns.first() {
            Some(&column) => Notice::Header {
                line,
                column: excerpt(&self.names[column]),
                others: self.other_names(),
            },
            None => Notice::NoHeader {
                line,
                names: excerpts(&self.names),
            },
        }
    }

    pub fn titles(&self, top: &[TopLine]) -> Option<Notice> {
        let line = self.line.number;
        let above = top.iter().take_while(|title| title.number < line);
        let titles: Vec<String> = above
            .map(|title| excerpt(title.text.trim_end_matches([',', ';', '\t'])))
            .collect();
        (!titles.is_empty()).then_some(Notice::Titles { line, titles })
    }

    fn of(line: &'t TopLine<'a>) -> Self {
        let place_of = |wanted| line.cells.iter().position(|name| is_named(name, wanted));
        Self {
            line,
            names: line.cells.clone(),
            word_columns: Vec::from_iter(WORD_COLUMNS.into_iter().find_map(place_of)),
        }
    }

    /// Whether this may be only a line of a list between commas, one of whose words is WORD.
    fn is_among_words(&self, top: &[TopLine]) -> bool {
        if is_blank(self.line.below) {
            return !self.other_names().is_empty();
        }
        if self.names.iter().any(|name| premium_column(name).is_some()) {
            return false;
        }

        let is_all_letters = |cell: &String| cell.chars().all(|c| c.is_alphabetic() || c == ' ');
        let is_all_words = top.iter().flat_map(|line| &line.cells).all(is_all_letters);
        let across = self.line.filled();
        // A spreadsheet puts no space after its commas, and a table is seldom wider than it is long.
        let is_typed = self.line.text.contains(", ") || self.line.text.contains("; ");
        is_all_words && across >= MIN_WORDS_ACROSS && (is_typed || across > top.len())
    }

    fn other_names(&self) -> Vec<String> {
        let is_other = |&(place, name): &(usize, &String)| {
            !self.word_columns.contains(&place) && premium_column(name).is_none()
        };
        let others = self.names.iter().enumerate().filter(is_other);
        excerpts(others.map(|(_, name)| name))
    }
}

/// The premium that a column of this name gives.
pub fn premium_column(name: &str) -> Option<Key> {
    PREMIUM_COLUMNS
        .into_iter()
        .find(|key| is_named(name, key.name()))
}

/// The first line over columns of text, any of which could be the words.
fn over_columns<'t, 'a>(top: &'t [TopLine<'a>]) -> Option<&'t TopLine<'a>> {
    let texts = |line: &TopLine| {
        let is_text = |cell: &&String| has_letters(cell) && !is_number(cell);
        line.cells.iter().filter(is_text).count()
    };
    let heads = |line: &TopLine, next: &TopLine| {
        let is_as_wide = line.filled() > 1 && line.filled() >= next.filled();
        is_as_wide && next.cells.len() > 1 && texts(line).max(texts(next)) > 1
    };

    let lines = top.iter().filter(|line| !is_comment(line.text));
    let mut pairs = lines.clone().zip(lines.skip(1));
    pairs
        .find(|(line, next)| heads(line, next))
        .map(|(line, _)| line)
}

/// `word count` above `cat 120`: columns between spaces, which the plain reader sorts out.
fn heads_figures(top: &[TopLine]) -> bool {
    let [first, second, ..] = top else {
        return false;
    };
    let names = first.text.split_whitespace();
    let cells = second.text.split_whitespace();

    first.cells.len() == 1
        && names.clone().any(|name| is_named(name, "word"))
        && !names.clone().any(is_number)
        && cells.clone().any(is_number)
        && names.count() == cells.count()
}

fn excerpts<'a>(names: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let filled = names.into_iter().filter(|name| !name.is_empty());
    filled.map(|name| excerpt(name)).collect()
}
