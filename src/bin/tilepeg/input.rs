//! What several commands take in: a file, a game record, a word list and a tile set.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use tilepeg::formats::gcg::{self, Replay, Tiles};
use tilepeg::formats::word_list::{self, Options};
use tilepeg::scrabble::{Finder, TileSet, TileSetError};
use tilepeg::shell::calculator::{RuleError, TileRules};

use crate::output::{self, Failure};

/// The text of a file, or of standard input for `-`: UTF-8, or UTF-16 after a byte-order mark.
/// Bytes that cannot be decoded become U+FFFD.
pub fn text(path: &Path, max_bytes: usize) -> Result<String, Failure> {
    decoded(path, max_bytes, |_| "UTF-8")
}

/// The same for a kind of file that declares its encoding.
fn decoded(
    path: &Path,
    max_bytes: usize,
    declared: fn(&[u8]) -> &'static str,
) -> Result<String, Failure> {
    let unreadable = |error: io::Error| Failure::unusable(format!("{}: {error}", path.display()));
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source
        .take(max_bytes as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if bytes.len() > max_bytes {
        return Err(Failure::unusable(tilepeg::shell::text::too_large(
            max_bytes,
        )));
    }

    let encoding = Encoding::for_label(declared(&bytes).as_bytes()).unwrap_or(UTF_8);
    Ok(encoding.decode(&bytes).0.into_owned())
}

#[derive(clap::Args)]
pub struct RecordArgs {
    /// A GCG file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    set: SetArgs,
}

impl RecordArgs {
    pub fn replay(&self) -> Result<Replay, Failure> {
        let chosen = self.set.chosen_set()?;
        let record = decoded(&self.file, gcg::MAX_BYTES, gcg::declared_encoding)?;
        let replay = match chosen {
            Some(set) => Replay::read_with(&record, Tiles::Always(set)),
            None => Replay::read(&record),
        };
        replay.map_err(Failure::unusable)
    }
}

#[derive(clap::Args)]
pub struct WordsArgs {
    /// The word list: a text file with one word a line, or - for standard input
    #[arg(long, value_name = "FILE")]
    words: PathBuf,
}

impl WordsArgs {
    pub fn finder(&self, set: &TileSet) -> Result<Finder, Failure> {
        let text = text(&self.words, tilepeg::shell::word_list::MAX_BYTES)?;
        let (list, notices) = word_list::read(&text, set, Options::default())
            .map_err(|error| Failure::unusable(format!("{}: {error}", self.words.display())))?;

        for notice in notices {
            output::notice(notice);
        }
        Finder::new(&list).map_err(Failure::unusable)
    }
}

#[derive(clap::Args)]
pub struct SetArgs {
    /// The tile set, such as en, fr or en-super. Without it: en, or the one that a record names
    #[arg(long, value_name = "ID")]
    tiles: Option<String>,
    /// House rule: other tile values, such as Q:5,Z:8
    #[arg(long)]
    values: Option<String>,
    /// House rule: another bingo bonus
    #[arg(long, value_name = "POINTS")]
    bonus: Option<String>,
}

impl SetArgs {
    /// `None` leaves the choice to a record.
    fn chosen_set(&self) -> Result<Option<TileSet>, Failure> {
        match self.tiles {
            Some(_) => self.tile_set().map(Some),
            None if self.values.is_none() && self.bonus.is_none() => Ok(None),
            None => Err(Failure::unusable(
                "House rules need --tiles, to say which set they change.",
            )),
        }
    }

    pub fn tile_set(&self) -> Result<TileSet, Failure> {
        let standard = match self.tiles.as_deref().map(str::trim) {
            None | Some("") => TileSet::english(),
            Some(id) => TileSet::by_id(id).map_err(Failure::unusable)?,
        };
        let rules = TileRules {
            standard,
            values: self.values.clone().unwrap_or_default(),
            bonus: self.bonus.clone().unwrap_or_default(),
        };

        let (set, errors) = rules.apply();
        for error in errors {
            match error {
                // A value for a tile that the set lacks could change no score.
                RuleError::Set(TileSetError::UnknownTile(_)) => output::notice(error),
                _ => return Err(Failure::unusable(error)),
            }
        }
        Ok(set)
    }
}
