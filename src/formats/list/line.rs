//! The words of one line, picked out from the clutter that real lists put round them.

use super::Notice;
use crate::text::{excerpt, parts_words};

/// Something on a line that is not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clutter {
    /// `# a comment`
    Comment,
    /// `cat 120`, `1. cat`
    Number,
    /// `- cat`, `cat(s)`
    Mark,
    /// `cat/SM`, as a spelling dictionary says which endings a stem takes.
    Flags,
}

/// The first clutter of its kind in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stray {
    pub kind: Clutter,
    pub text: String,
    pub line: usize,
}

/// The clutter of a whole list, which gets one notice however many lines have it.
#[derive(Default)]
pub struct LeftOut {
    strays: Vec<Stray>,
    /// How many words had flags.
    pub flagged: usize,
}

impl LeftOut {
    pub fn add(&mut self, kind: Clutter, text: &str, line: usize) {
        if self.strays.iter().all(|stray| stray.kind != kind) {
            self.strays.push(Stray {
                kind,
                text: excerpt(text),
                line,
            });
        }
    }

    /// Its `examples` are for [`word_list::read`](crate::formats::word_list::read) to fill in.
    pub fn notice(&self) -> Option<Notice> {
        (!self.strays.is_empty()).then(|| Notice::LeftOut {
            examples: Vec::new(),
            strays: self.strays.clone(),
        })
    }
}

/// A line, or a table's cell, that is being read.
#[derive(Default)]
pub struct Line<'a> {
    pub number: usize,
    rest: &'a str,
    /// How many words have been read.
    words: usize,
    /// Whether a comma or the like has come since the last word.
    is_after_comma: bool,
    /// Whether two words have stood side by side, with no comma between them.
    pub has_phrase: bool,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, number: usize) -> Self {
        Self {
            number,
            rest: text,
            ..Self::default()
        }
    }

    pub fn is_finished(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    pub fn next_word(&mut self, left_out: &mut LeftOut) -> Option<&'a str> {
        loop {
            let piece = self.next_piece(left_out)?;
            if let Some(kind) = self.clutter(piece) {
                left_out.add(kind, piece, self.number);
                continue;
            }

            if self.words > 0 && !self.is_after_comma {
                self.has_phrase = true;
            }
            self.words += 1;
            self.is_after_comma = false;
            return Some(self.trim_word(piece, left_out));
        }
    }

    /// The text up to the next space or comma. A comment ends the line.
    fn next_piece(&mut self, left_out: &mut LeftOut) -> Option<&'a str> {
        let start = self.rest.find(|c| !is_gap(c)).unwrap_or(self.rest.len());
        let (gap, text) = self.rest.split_at(start);
        if gap.contains([',', ';', '|']) {
            self.is_after_comma = true;
        }

        self.rest = "";
        if text.is_empty() {
            return None;
        }
        if is_comment(text) {
            left_out.add(Clutter::Comment, text, self.number);
            return None;
        }

        let end = if self.is_dictionary_field(text) {
            text.find(is_gap).unwrap_or(text.len())
        } else {
            end_of_piece(text)
        };
        self.rest = &text[end..];
        Some(&text[..end])
    }

    /// What a piece is, if it is no word at all.
    fn clutter(&self, piece: &str) -> Option<Clutter> {
        if is_number(piece) {
            Some(Clutter::Number)
        } else if !has_letters(piece) || self.is_lettered_bullet(piece) {
            Some(Clutter::Mark)
        } else if self.is_dictionary_field(piece) {
            Some(Clutter::Flags)
        } else {
            None
        }
    }

    /// `a)`, `A.` or `[x]`, in front of the line's first word.
    fn is_lettered_bullet(&self, piece: &str) -> bool {
        let Some(opening) = piece.strip_suffix([')', ']', '.']) else {
            return false;
        };
        let letters = opening.trim_start_matches(['(', '[']);
        self.words == 0 && letters.len() == 1 && has_letters(self.rest)
    }

    /// `po:noun`, which a spelling dictionary puts after a stem.
    fn is_dictionary_field(&self, piece: &str) -> bool {
        let is_field = matches!(
            piece.as_bytes(),
            [b'a'..=b'z', b'a'..=b'z', b':', b'!'..=u8::MAX, ..]
        );
        is_field && self.words > 0 && !self.is_after_comma
    }

    /// Takes off what is stuck to a word: the number of `1.cat`, and the ends of `cat/SM` and `cat(s)`.
    fn trim_word(&self, piece: &'a str, left_out: &mut LeftOut) -> &'a str {
        let first_letter = piece.find(is_letter).unwrap_or(0);
        let (before, mut word) = piece.split_at(first_letter);
        let is_numbered = is_number(before) && before.ends_with(['.', ')', ':', '=']);
        if is_numbered {
            left_out.add(Clutter::Number, before, self.number);
        }

        if let Some(end) = word.find(['/', '(', '[']) {
            let after = &word[end..];
            word = &word[..end];
            if after.starts_with('/') {
                left_out.flagged += 1;
                left_out.add(Clutter::Flags, after, self.number);
            } else {
                left_out.add(Clutter::Mark, after, self.number);
            }
        }

        // Anything else in front stays, for the word's own note to name.
        if is_numbered {
            word
        } else {
            &piece[..first_letter + word.len()]
        }
    }
}

/// Excel's `sep=;` and Markdown's fence count as comments. `#1` is a rank, and `#,` a column's name.
pub fn is_comment(text: &str) -> bool {
    if let Some(rest) = text.strip_prefix('#') {
        return !rest.starts_with(|c: char| c.is_ascii_digit() || matches!(c, ',' | ';'));
    }
    let names_delimiter = text
        .strip_prefix("sep=")
        .is_some_and(|rest| rest.len() <= 1);
    names_delimiter
        || ["//", ";;; ", "```"]
            .iter()
            .any(|mark| text.starts_with(mark))
}

pub fn has_letters(text: &str) -> bool {
    text.contains(is_letter)
}

/// Whether there is nothing but spaces, separators and quotation marks.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| is_gap(c) || c == '"')
}

/// `120`, `1.`, `(4%)` or `2.5e-06`.
pub fn is_number(piece: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let digits = match piece.split_once(['e', 'E']) {
        Some((digits, exponent)) if exponent.starts_with(['-', '+']) && !has_letters(exponent) => {
            digits
        }
        _ => piece,
    };
    digits.contains(is_digit) && !has_letters(digits)
}

/// A blank counts, and so does a letter that could not be decoded.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == '?' || c == char::REPLACEMENT_CHARACTER
}

/// Files that were joined have a byte-order mark at each joint.
fn is_gap(c: char) -> bool {
    parts_words(c) || c == '|' || c == '\u{feff}'
}

/// A piece ends at a gap, or with a `:` or `=` that joins its word to what follows, as in `cat:120`.
fn end_of_piece(text: &str) -> usize {
    let mut has_word = false;
    for (index, c) in text.char_indices() {
        if is_gap(c) {
            return index;
        }
        if has_word && matches!(c, ':' | '=') {
            return index + 1;
        }
        has_word = has_word || is_letter(c);
    }
    text.len()
}
