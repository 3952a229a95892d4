//! Reads a word list a few words at a time, so that the page can show progress.

use super::{Notice, Options, ReadError, Take};
use crate::formats::list::Entries;
use crate::scrabble::TileSet;
use crate::scrabble::word_list::{ByLength, Unplayable};
use crate::text::excerpt;

/// The longest text that is read. The Polish list, of 3 million words, is about 45 MB.
pub const MAX_BYTES: usize = 100_000_000;

/// A word list that is being read.
pub struct Reader<'a> {
    entries: Entries<'a>,
    keeps_capitals: bool,
    in_small_letters: ByLength,
    /// Only the rest of the list shows whether these are words or names.
    with_capitals: ByLength,
    /// Those of them that have small letters too, such as `Paris`.
    capitalised: Tally,
    unspellable: Tally,
    punctuated: Tally,
}

/// The entries of some kind: how many, and the first.
#[derive(Default)]
struct Tally {
    words: usize,
    example: String,
    line: usize,
}

impl Tally {
    fn add(&mut self, word: &str, line: usize) {
        if self.words == 0 {
            (self.example, self.line) = (excerpt(word), line);
        }
        self.words += 1;
    }

    fn notice(self, of: impl FnOnce(usize, String, usize) -> Notice) -> Option<Notice> {
        (self.words > 0).then(|| of(self.words, self.example, self.line))
    }
}

impl<'a> Reader<'a> {
    /// Refuses at once what is too large or is not text.
    pub fn new(text: &'a str, set: &TileSet, options: Options) -> Result<Self, ReadError> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        Ok(Self {
            entries: Entries::new(text, options, &[], Take::First).or(Err(ReadError::NotText))?,
            keeps_capitals: options.keeps_capitals,
            in_small_letters: ByLength::new(set),
            with_capitals: ByLength::new(set),
            capitalised: Tally::default(),
            unspellable: Tally::default(),
            punctuated: Tally::default(),
        })
    }

    /// Bytes still to be read.
    pub fn remaining(&self) -> usize {
        self.entries.remaining()
    }

    /// Reads so many more entries. `false` if the list ran out first.
    pub fn read_more(&mut self, entries: usize) -> bool {
        for _ in 0..entries {
            let Some(entry) = self.entries.next_entry() else {
                return false;
            };

            // A table's cell may hold several words.
            for word in entry.word.split(' ') {
                let has_capitals = word.contains(char::is_uppercase);
                let words = match has_capitals {
                    true => &mut self.with_capitals,
                    false => &mut self.in_small_letters,
                };

                match words.add(word) {
                    Ok(()) if has_capitals && word.contains(char::is_lowercase) => {
                        self.capitalised.add(word, entry.line);
                    }
                    Ok(()) => {}
                    Err(Unplayable::Unspellable) => self.unspellable.add(word, entry.line),
                    Err(Unplayable::Punctuated) => self.punctuated.add(word, entry.line),
                }
            }
        }
        true
    }

    /// Reads the rest, and gives the words with all that there is to say about them.
    pub fn finish(mut self) -> Result<(ByLength, Vec<Notice>), ReadError> {
        self.read_more(usize::MAX);
        let mut notices = self.entries.notices();
        if self.in_small_letters.count() + self.with_capitals.count() == 0 {
            return Err(self.refusal(&notices));
        }

        if self.has_names() {
            let words = self.with_capitals.count();
            let left_out = |_, example, line| Notice::Capitalised {
                words,
                example,
                line,
            };
            notices.extend(self.capitalised.notice(left_out));
        } else {
            self.in_small_letters.append(self.with_capitals);
        }

        let unspellable = |words, example, line| Notice::Unspellable {
            words,
            example,
            line,
        };
        let punctuated = |words, example, line| Notice::Punctuated {
            words,
            example,
            line,
        };
        notices.extend(self.unspellable.notice(unspellable));
        notices.extend(self.punctuated.notice(punctuated));
        notices.extend(self.entries.are_stems().then_some(Notice::Stems));
        Ok((self.in_small_letters, notices))
    }

    /// Capitals mark names and abbreviations in a list that is spelt as prose is.
    fn has_names(&self) -> bool {
        let all_in_capitals = self.with_capitals.count() - self.capitalised.words;
        let is_as_prose =
            self.capitalised.words > 0 && self.in_small_letters.count() > all_in_capitals;
        is_as_prose && !self.keeps_capitals
    }

    /// Why the list has no words.
    fn refusal(self, notices: &[Notice]) -> ReadError {
        if let Some(&Notice::NotUtf8 { line }) = notices.first() {
            return ReadError::NotUtf8 { line };
        }
        let mut left_out = [self.unspellable, self.punctuated].into_iter();
        match left_out.find(|tally| tally.words > 0) {
            Some(Tally { example, .. }) => ReadError::Unspellable { example },
            None => ReadError::Empty,
        }
    }
}
