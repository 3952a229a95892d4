//! `tilepeg list`

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde::Serialize;
use tilepeg::calculator::Notices;
use tilepeg::formats::list::{Column, Header, Notice, Options, Row, Scorer, Sheet, Take};
use tilepeg::wording::Language;

use crate::file::{self, ENCODING_HINT, EncodingArg};
use crate::input::SetArgs;
use crate::output::{self, Failure, Output};

const MAX_BYTES: usize = 100_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// Words, or a table with a "word" column; - for standard input
    file: PathBuf,
    /// Which words of each line to score. Without it: every word, with a notice if they may be prose
    #[arg(long, ignore_case = true)]
    take: Option<TakeFlag>,
    /// Whether the list starts with the names of its columns. Without it: judged from the list
    #[arg(long, ignore_case = true)]
    header: Option<HeaderFlag>,
    /// A column that holds words, by its name or its number from 1. It may repeat
    #[arg(long)]
    column: Vec<Column>,
    #[command(flatten)]
    encoding: EncodingArg,
    #[command(flatten)]
    set: SetArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum TakeFlag {
    Every,
    First,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum HeaderFlag {
    Yes,
    No,
}

impl Args {
    fn options(&self) -> Options {
        let options = match self.take {
            Some(TakeFlag::Every) => Options::default().take(Take::Every),
            Some(TakeFlag::First) => Options::default().take(Take::First),
            None => Options::default(),
        };
        match self.header {
            Some(HeaderFlag::Yes) => options.header(Header::Present),
            Some(HeaderFlag::No) => options.header(Header::Absent),
            None => options,
        }
    }
}

#[derive(Serialize)]
struct RowJson<'a> {
    word: &'a str,
    total: Option<u32>,
    #[serde(skip_serializing_if = "str::is_empty")]
    note: &'a str,
    /// The table's other columns, by name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    columns: BTreeMap<&'a String, &'a String>,
}

/// Rows are written as they are scored, so a list takes little more memory than its text.
pub fn run(args: &Args, output: Output) -> Result<(), Failure> {
    let mut of_rules = Notices::default();
    let set = args.set.tile_set(None, &mut of_rules)?;
    output::notices(&of_rules);

    let text = file::text(&file::bytes(&args.file, MAX_BYTES)?, args.encoding.encoding)?;
    let mut scorer =
        Scorer::new(&text, set, args.options(), &args.column).map_err(Failure::unusable)?;

    if output.json {
        write_json(&mut scorer)?;
    } else {
        write_csv(&mut scorer)?;
    }

    for notice in scorer.notices() {
        output::notice(format!("{notice}{}", other_reading(&notice, args)));
    }
    Ok(())
}

/// Programs read this, so it has commas whatever the list had.
fn write_csv(scorer: &mut Scorer) -> io::Result<()> {
    let mut sheet = Sheet::start(io::stdout().lock(), &scorer.columns(), b',')?;
    while let Some(row) = scorer.next_row() {
        tell_note(row);
        sheet.add(row, &row.note_in_words(Language::english()))?;
    }
    sheet.finish()
}

fn write_json(scorer: &mut Scorer) -> io::Result<()> {
    let columns = scorer.columns();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut separator = "";

    write!(out, "[")?;
    while let Some(row) = scorer.next_row() {
        tell_note(row);
        let json = RowJson {
            word: &row.word,
            total: row.total,
            note: &row.note_in_words(Language::english()),
            columns: columns.kept().iter().zip(&row.kept).collect(),
        };
        write!(out, "{separator}\n  ")?;
        serde_json::to_writer(&mut out, &json)?;
        separator = ",";
    }
    writeln!(out, "\n]")?;
    out.flush()
}

fn tell_note(row: &Row) {
    if row.note.is_some() {
        output::notice(row.notice(Language::english()));
    }
}

/// The flag that reads the list the other way.
fn other_reading(notice: &Notice, args: &Args) -> &'static str {
    match notice {
        Notice::TookEvery { .. } => " For only the first of each line, add --take first.",
        Notice::NotUtf8 { .. } => ENCODING_HINT,
        Notice::NoHeader { .. } => {
            " If it is one, name each column of words with --column. If not, add --header no."
        }
        Notice::Header { .. } if args.header.is_some() => " For other columns, add --column.",
        Notice::Header { .. } => " If it is not a header, add --header no.",
        _ => "",
    }
}
