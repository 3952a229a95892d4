//! A file, as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use tilepeg::say;
use tilepeg::text::is_zipped;
use tilepeg::wording::Language;

use crate::output::Failure;

/// What to add to a notice that a file is not UTF-8.
pub const ENCODING_HINT: &str = " Or name its encoding, as in --encoding windows-1252.";

#[derive(Clone, Copy, clap::Args)]
pub struct EncodingArg {
    /// The encoding of a file that is not UTF-8, such as windows-1252 or iso-8859-2
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

pub fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or("no encoding has that name")
}

/// The bytes of a file, or of standard input for `-`.
pub fn bytes(path: &Path, max_bytes: usize) -> Result<Vec<u8>, Failure> {
    let unreadable = |error: io::Error| Failure::unusable(format!("{}: {error}", path.display()));
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };

    let mut bytes = Vec::new();
    let mut limited = source.take(max_bytes as u64 + 1);
    limited.read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > max_bytes {
        return Err(Failure::unusable(Language::english().too_large(max_bytes)));
    }
    Ok(bytes)
}

/// A byte-order mark overrules `encoding`. Bytes that cannot be decoded become U+FFFD.
pub fn text(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<String, Failure> {
    let (text, ..) = encoding.unwrap_or(UTF_8).decode(bytes);
    match is_zipped(&text) {
        true => Err(Failure::unusable(say!(Language::english(), zip_file))),
        false => Ok(text.into_owned()),
    }
}
