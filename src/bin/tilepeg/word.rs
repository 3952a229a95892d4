//! `tilepeg word`

use serde::Serialize;
use tilepeg::calculator::Notices;
use tilepeg::calculator::scrabble::{Positions, WordInput};
use tilepeg::scrabble::{LetterPremium, MAX_TIMES, Placement, ScoredTile};
use tilepeg::text::excerpt;
use tilepeg::wording::Language;

use crate::input::SetArgs;
use crate::output::{self, Failure, Output};

#[derive(clap::Args)]
pub struct Args {
    /// The word; ? is a blank
    #[arg(required = true)]
    word: Vec<String>,
    /// Tiles on a double letter, counted from 1, such as 1,4
    #[arg(long, value_name = "POSITIONS")]
    dl: Vec<String>,
    /// Tiles on a triple letter
    #[arg(long, value_name = "POSITIONS")]
    tl: Vec<String>,
    /// Tiles on a quadruple letter
    #[arg(long, value_name = "POSITIONS")]
    ql: Vec<String>,
    /// Tiles that are blanks
    #[arg(long, value_name = "POSITIONS")]
    blank: Vec<String>,
    /// The word multiplier
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_TIMES)))]
    times: u32,
    /// All seven tiles were placed
    #[arg(long)]
    bingo: bool,
    #[command(flatten)]
    set: SetArgs,
}

#[derive(Serialize)]
struct Json {
    word: String,
    total: u32,
    subtotal: u32,
    bonus: u32,
    times: u32,
    tiles: Vec<TileJson>,
    notices: Vec<String>,
}

#[derive(Serialize)]
struct TileJson {
    letter: String,
    value: u32,
    blank: bool,
    letter_times: u32,
    points: u32,
}

impl From<&ScoredTile> for TileJson {
    fn from(scored: &ScoredTile) -> Self {
        let tile = scored.tile();
        Self {
            letter: tile.letter().to_owned(),
            value: tile.value(),
            blank: tile.is_blank(),
            letter_times: scored.premium().map_or(1, LetterPremium::factor),
            points: scored.points(),
        }
    }
}

pub fn run(args: &Args, output: Output) -> Result<(), Failure> {
    let mut notices = Notices::default();
    let set = args.set.tile_set(None, &mut notices)?;
    let word = args.word.join(" ");

    let plain = set
        .score(&word, &Placement::new())
        .map_err(Failure::unusable)?;
    if plain.tiles().is_empty() {
        return Err(Failure::unusable(format!(
            "“{}” has no letters.",
            excerpt(&word)
        )));
    }

    let input = WordInput {
        word,
        double_letters: Positions(args.dl.join(",")),
        triple_letters: Positions(args.tl.join(",")),
        quadruple_letters: Positions(args.ql.join(",")),
        blanks: Positions(args.blank.join(",")),
        times: args.times,
        bingo: args.bingo,
        ..WordInput::default()
    };
    let reading = input.score(&set);
    notices.extend(reading.notices.clone());
    let score = &reading.score;
    let json = Json {
        word: score.word(),
        total: score.total(),
        subtotal: score.subtotal(),
        bonus: score.bonus(),
        times: score.times(),
        tiles: score.tiles().iter().map(TileJson::from).collect(),
        notices: output::notices(&notices),
    };
    output.print(&reading.summary(&set, Language::english()), &json)
}
