//! Finds the saved games in a line, where joining files or losing line ends has left several.

use serde::de::IgnoredAny;

/// How a game in JSON starts. Its quotation marks would be escaped in a name or a note.
const JSON_START: &str = r#"{"format":"#;
/// How a game in format 1 starts. That format encodes `=` and `&` in a name or a note.
const V1_START: &str = "format=1&game=";

/// Each game in the line, and each stretch of other text.
pub fn split_line(line: &str) -> Vec<&str> {
    let mut records = Vec::new();
    for piece in split_before(line, JSON_START) {
        let (json, rest) = piece.split_at(json_length(piece));
        records.push(json);
        records.extend(split_before(rest, V1_START));
    }

    records.retain(|record| !trimmed(record).is_empty());
    records
}

/// `text` without the spaces and byte-order marks around it.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// The length of the whole game in JSON that `text` starts with, or 0.
fn json_length(text: &str) -> usize {
    if !text.starts_with(JSON_START) {
        return 0;
    }
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    match values.next() {
        Some(Ok(_)) => values.byte_offset(),
        _ => 0,
    }
}

fn split_before<'a>(text: &'a str, marker: &str) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (next, _) in text.match_indices(marker) {
        pieces.push(&text[start..next]);
        start = next;
    }
    pieces.push(&text[start..]);
    pieces
}
