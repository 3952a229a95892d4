//! How a list was understood, and what was wrong with its rows.

use crate::formats::list::{
    Clutter, Column, Doubt, Fault, ListError, Note, Notice, Order, Results, Row, Stray,
};
use crate::formats::word_list::{ReadError, reader};
use crate::say;
use crate::text::{excerpt, join};
use crate::wording::{Language, Say};

display_in_english!(ListError, Notice, ReadError, Stray);

/// The most titles or columns that one notice names.
const MAX_NAMED: usize = 5;
/// The most rows whose notes are shown above a table.
const MAX_NOTED: usize = 3;

impl Say for Notice {
    fn say(&self, language: Language) -> String {
        let named = |texts| named(texts, language);
        match self {
            Self::Empty => say!(language, list_empty).into(),
            Self::NotUtf8 { line } => say!(language, list_not_utf8, line),
            Self::Header {
                line,
                column,
                others,
            } if others.is_empty() => say!(language, list_header, line, column),
            Self::Header {
                line,
                column,
                others,
            } => say!(
                language,
                list_header_and_others,
                line,
                column,
                others = named(others)
            ),
            Self::NoHeader { line, names } => {
                say!(language, list_no_header, line, names = named(names))
            }
            Self::Titles { line, titles } => {
                say!(language, list_titles, line, titles = named(titles))
            }
            Self::TooManyColumns {
                limit,
                first_dropped,
            } => say!(language, list_too_many_columns, limit, first_dropped),
            Self::LeftOut { strays, .. } => say!(
                language,
                list_left_out,
                examples = join(language.each(strays), "; ")
            ),
            Self::TookEvery { lines, line } => say!(language, list_took_every, lines, line),
            Self::TookFirst { lines, line } => say!(language, list_took_first, lines, line),
            Self::Unspellable {
                words,
                example,
                line,
            } => say!(language, list_unspellable, words, example, line),
            Self::Punctuated {
                words,
                example,
                line,
            } => say!(language, list_punctuated, words, example, line),
            Self::Capitalised {
                words,
                example,
                line,
            } => say!(language, list_capitalised, words, example, line),
            Self::Stems => say!(language, list_stems).into(),
        }
    }
}

fn named(texts: &[String], language: Language) -> String {
    let first_few = join(
        texts
            .iter()
            .take(MAX_NAMED)
            .map(|text| say!(language, quoted, text)),
        ", ",
    );
    match texts.len() {
        0 => say!(language, none).into(),
        1..=MAX_NAMED => first_few,
        _ => say!(language, and_more, first_few),
    }
}

impl Say for Stray {
    fn say(&self, language: Language) -> String {
        let Self { text, line, .. } = self;
        match self.kind {
            Clutter::Comment => say!(language, stray_comments, text, line),
            Clutter::Number => say!(language, stray_numbers, text, line),
            Clutter::Mark => say!(language, stray_marks, text, line),
            Clutter::Flags => say!(language, stray_flags, text, line),
        }
    }
}

impl Say for ListError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::NotText => say!(language, list_not_text).into(),
            Self::NoColumn { column, names } => {
                let column = match column {
                    Column::Named(name) => say!(language, quoted, text = excerpt(name)),
                    Column::Numbered(number) => number.to_string(),
                };
                say!(
                    language,
                    list_no_column,
                    column,
                    names = named(names, language)
                )
            }
        }
    }
}

impl Say for ReadError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::TooLarge => language.too_large(reader::MAX_BYTES),
            Self::NotText => say!(language, list_not_text).into(),
            Self::Empty => say!(language, list_empty).into(),
            Self::NotUtf8 { line } => say!(language, list_not_utf8, line),
            Self::Unspellable { example } => say!(language, list_all_unspellable, example),
        }
    }
}

impl Say for Fault {
    fn say(&self, language: Language) -> String {
        match self {
            Self::NotUtf8 => say!(language, row_not_utf8).into(),
            Self::NoLetters => say!(language, row_no_letters).into(),
            Self::Table(Doubt::TooManyCells) => say!(language, row_too_many_cells).into(),
            Self::Table(Doubt::ScoredCellSpansLines(line) | Doubt::KeptCellSpansLines(line)) => {
                say!(language, row_spans_lines, line)
            }
            Self::Table(Doubt::SeveralWords) => say!(language, row_several_words).into(),
            Self::Word(remark) => remark.say(language),
        }
    }
}

impl Say for Note {
    fn say(&self, language: Language) -> String {
        let (line, faults) = (self.line, join(language.each(&self.faults), " "));
        match self.is_scored {
            true => say!(language, row_noted, line, faults),
            false => say!(language, row_not_scored, line, faults),
        }
    }
}

impl Row {
    /// Empty if it has none.
    #[inline]
    pub fn note_in_words(&self, language: Language) -> String {
        self.note
            .as_ref()
            .map(|note| note.say(language))
            .unwrap_or_default()
    }

    /// The note, with the word that it is about.
    pub fn notice(&self, language: Language) -> String {
        match self.note_in_words(language) {
            note if self.word.is_empty() => note,
            note => format!("{note} ({})", say!(language, quoted, text = self.word)),
        }
    }
}

impl Results {
    /// The first few notes, and how many more there are.
    pub fn notices(&self, language: Language) -> Vec<String> {
        let first_few = self.page(Order::Noted, 0, MAX_NOTED);
        let mut notices = Vec::from_iter(first_few.iter().map(|row| row.notice(language)));

        let more = self.count(Order::Noted) - notices.len();
        if more > 0 {
            notices.push(say!(language, more_notes, more));
        }
        notices
    }
}
