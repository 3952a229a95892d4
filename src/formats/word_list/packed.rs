//! A built-in list as it is sent, which takes half the download of plain lines.
//!
//! Each word is a capital for the number of letters that it shares with the word before, from A for
//! none, and then its other letters. So `AcatDsBup` is cat, cats and cup.

/// The words, a line each.
pub fn unpack(packed: &str) -> String {
    let mut lines = String::new();
    let mut word = String::new();

    let rests = packed.split(|c: char| c.is_ascii_uppercase()).skip(1);
    for (mark, rest) in packed.bytes().filter(u8::is_ascii_uppercase).zip(rests) {
        if let Some((unshared, _)) = word.char_indices().nth(usize::from(mark - b'A')) {
            word.truncate(unshared);
        }
        word.push_str(rest);
        lines.push_str(&word);
        lines.push('\n');
    }
    lines
}
