//! What is done to text in any language.

use std::fmt::{Display, Write};

/// The most characters of a player's text that a message repeats.
const EXCERPT_LENGTH: usize = 24;

/// The start of `text`, short enough to name in a message.
pub fn excerpt(text: &str) -> String {
    let printable = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let mut chars = text.trim().chars().map(printable);
    let mut start: String = chars.by_ref().take(EXCERPT_LENGTH).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}

/// `text` with single spaces for all its white space, cut to so many characters.
pub fn one_line(text: &str, max_chars: usize) -> String {
    let spaced = join(text.split_whitespace(), " ");
    let cut: String = spaced.chars().take(max_chars).collect();
    cut.trim_end().to_owned()
}

/// `text` with a mark after each stretch of right-to-left script. Without one, a Hebrew or Arabic
/// name would take the scores beside it into its own order.
pub fn left_to_right(text: &str) -> String {
    const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
    let is_right_to_left = |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');

    let mut marked = String::with_capacity(text.len());
    for (offset, c) in text.char_indices() {
        marked.push(c);
        let rest = &text[offset + c.len_utf8()..];
        if is_right_to_left(c) && !rest.trim_start().starts_with(is_right_to_left) {
            marked.push(LEFT_TO_RIGHT_MARK);
        }
    }
    marked
}

/// The lines of a text, whether they end in LF, CRLF or CR alone.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n')
        .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// The words of a list, between spaces, line ends, commas and semicolons.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(parts_words).filter(|word| !word.is_empty())
}

#[inline]
pub(crate) fn parts_words(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// The items with `separator` between them.
pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut joined = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(joined, "{}{item}", if index == 0 { "" } else { separator });
    }
    joined
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(chars)
        .collect()
}

/// An average, as it is shown.
pub fn hundredths(number: f64) -> String {
    format!("{number:.2}").replace("-0.00", "0.00")
}

/// A chance from 0 to 1, with so many digits after the point. It is never rounded to a certainty.
pub fn percent(chance: f64, decimals: usize) -> String {
    let step = 0.1_f64.powi(decimals as i32);
    match 100.0 * chance {
        low if low < step / 2.0 && chance > 0.0 => format!("<{step:.decimals$}%"),
        high if high > 100.0 - step / 2.0 && chance < 1.0 => {
            format!(">{:.decimals$}%", 100.0 - step)
        }
        percent => format!("{percent:.decimals$}%"),
    }
}

/// Whether it is a zip file, which a spreadsheet's own format also is.
pub fn is_zipped(text: &str) -> bool {
    text.starts_with("PK\u{3}\u{4}")
}
