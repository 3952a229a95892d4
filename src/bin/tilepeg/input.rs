//! What several commands take in: a game record, a word list and a tile set.

use std::path::PathBuf;

use encoding_rs::Encoding;
use tilepeg::calculator::scrabble::TileRules;
use tilepeg::calculator::{Field, Notices, RuleError};
use tilepeg::formats::gcg::{self, Replay, Tiles};
use tilepeg::formats::word_list::reader::MAX_BYTES;
use tilepeg::formats::word_list::{self, Notice, Options, ReadError};
use tilepeg::scrabble::{Finder, TileSet, TileSetError};

use crate::file::{self, ENCODING_HINT, EncodingArg};
use crate::output::{self, Failure};

#[derive(clap::Args)]
pub struct RecordArgs {
    /// A GCG file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    pub encoding: EncodingArg,
    #[command(flatten)]
    set: SetArgs,
}

impl RecordArgs {
    /// House rules that change nothing go into `notices`.
    pub fn replay(&self, notices: &mut Notices) -> Result<Replay, Failure> {
        self.replay_of(&self.bytes()?, notices)
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Failure> {
        file::bytes(&self.file, gcg::MAX_BYTES)
    }

    pub fn replay_of(&self, bytes: &[u8], notices: &mut Notices) -> Result<Replay, Failure> {
        let chosen = self.set.chosen_set(notices)?;
        let declared = file::encoding(gcg::declared_encoding(bytes)).ok();
        let record = file::text(bytes, self.encoding.encoding.or(declared))?;
        if record.contains(char::REPLACEMENT_CHARACTER) {
            output::notice(format!(
                "The record is not UTF-8. Save it so.{ENCODING_HINT}"
            ));
        }

        let replay = match chosen {
            Some(set) => Replay::read_with(&record, Tiles::Always(set)),
            None => Replay::read(&record),
        };
        replay.map_err(Failure::unusable)
    }
}

const WHERE_TO_GET_WORDS: &str = "\
This needs a word list: add --words FILE, a text file with one word a line.
A spelling list will do, such as /usr/share/dict/words (on Debian, from wamerican, wbritish, wfrench and the like).
The official lists, NWL and Collins, are licensed by their publishers: ask your Scrabble association.";

#[derive(clap::Args)]
pub struct WordsArgs {
    /// The word list, which is needed: a text file with one word a line, or - for standard input
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Keep its capitalised entries, which are otherwise taken for names. German needs this
    #[arg(long)]
    capitals: bool,
}

impl WordsArgs {
    /// `encoding` is for a list that is not UTF-8, since it may have been named for a record.
    pub fn finder(
        &self,
        set: &TileSet,
        encoding: Option<&'static Encoding>,
    ) -> Result<Finder, Failure> {
        let path = self
            .words
            .as_ref()
            .ok_or_else(|| Failure::unusable(WHERE_TO_GET_WORDS))?;
        let bytes = file::bytes(path, MAX_BYTES)?;
        let is_utf8 = std::str::from_utf8(&bytes).is_ok();
        let text = file::text(&bytes, encoding.filter(|_| !is_utf8))?;
        let refusal = |reason: String| Failure::unusable(format!("{}: {reason}", path.display()));
        let options = match self.capitals {
            true => Options::default().keep_capitals(),
            false => Options::default(),
        };

        let (list, notices) =
            word_list::read(&text, set, options).map_err(|error| match error {
                ReadError::NotUtf8 { .. } => refusal(format!("{error}{ENCODING_HINT}")),
                _ => refusal(error.to_string()),
            })?;
        for notice in notices {
            match notice {
                // Without its accented words, the list would give wrong best plays.
                Notice::NotUtf8 { .. } if !is_utf8 => {
                    return Err(refusal(format!("{notice}{ENCODING_HINT}")));
                }
                Notice::Capitalised { .. } => {
                    output::notice(format!("{notice} To keep them, add --capitals."))
                }
                _ => output::notice(notice),
            }
        }
        Finder::new(&list).map_err(Failure::unusable)
    }
}

#[derive(clap::Args)]
pub struct SetArgs {
    /// The tile set, such as en, fr or en-super. Without it: en, or the one that a record names
    #[arg(long, value_name = "ID")]
    pub tiles: Option<String>,
    /// House rule: other tile values, such as Q:5,Z:8
    #[arg(long)]
    values: Option<String>,
    /// House rule: another bingo bonus
    #[arg(long, value_name = "POINTS")]
    bonus: Option<String>,
}

impl SetArgs {
    /// `None` leaves the choice to a record.
    fn chosen_set(&self, notices: &mut Notices) -> Result<Option<TileSet>, Failure> {
        match self.tiles {
            Some(_) => self.tile_set(None, notices).map(Some),
            None if self.values.is_none() && self.bonus.is_none() => Ok(None),
            None => Err(Failure::unusable(
                "House rules need --tiles, to say which set they change.",
            )),
        }
    }

    /// `named` is the set that the input names. House rules that change nothing go into `notices`.
    pub fn tile_set(
        &self,
        named: Option<TileSet>,
        notices: &mut Notices,
    ) -> Result<TileSet, Failure> {
        let standard = match self.tiles.as_deref().map(str::trim) {
            None | Some("") => named.unwrap_or_else(TileSet::english),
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
                RuleError::Set(TileSetError::UnknownTile(_)) => {
                    notices.remark(Field::TileRules, error)
                }
                _ => return Err(Failure::unusable(error)),
            }
        }
        Ok(set)
    }
}
