//! `tilepeg best`

use serde::Serialize;
use tilepeg::scrabble::{PlayScore, Rack, TileSet, WordScore};
use tilepeg::shell::calculator::{BoardInput, Notices};
use tilepeg::shell::link::Cgp;
use tilepeg::shell::text::counted;

use crate::file::EncodingArg;
use crate::input::{SetArgs, WordsArgs};
use crate::output::{self, Failure, Output};

#[derive(clap::Args)]
pub struct Args {
    /// The position, as in CGP: rows between /, and a number for empty squares. Without it: an empty board
    #[arg(
        long,
        value_name = "ROWS",
        default_value = "",
        hide_default_value = true
    )]
    board: String,
    /// Up to seven tiles; ? is a blank
    #[arg(
        long,
        value_name = "TILES",
        default_value = "",
        hide_default_value = true
    )]
    rack: String,
    /// How many plays to print; 0 for all
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    #[command(flatten)]
    words: WordsArgs,
    #[command(flatten)]
    encoding: EncodingArg,
    #[command(flatten)]
    set: SetArgs,
}

#[derive(Serialize)]
struct Json {
    count: usize,
    plays: Vec<PlayJson>,
}

#[derive(Serialize)]
pub struct PlayJson {
    pub position: String,
    /// With a small letter for each blank that it places.
    pub word: String,
    pub score: u32,
    words: Vec<String>,
    leave: String,
}

impl PlayJson {
    pub fn new(set: &TileSet, rack: &Rack, score: &PlayScore) -> Self {
        let play = score.play();
        Self {
            position: play.position().to_string(),
            word: set.spelt_out(play),
            score: score.total(),
            words: score.words().iter().map(WordScore::word).collect(),
            leave: rack.after(play).text(set),
        }
    }
}

pub fn run(args: &Args, output: Output) -> Result<(), Failure> {
    let cgp = Cgp::read(&args.board);
    let named = match &cgp {
        Some(cgp) if args.set.tiles.is_none() => cgp.tiles().map_err(Failure::unusable)?,
        _ => None,
    };
    let mut of_rules = Notices::default();
    let set = args.set.tile_set(named, &mut of_rules)?;
    output::notices(&of_rules);

    let input = BoardInput {
        board: args.board.clone(),
        rack: match cgp {
            Some(cgp) if args.rack.trim().is_empty() => cgp.rack(&set),
            _ => args.rack.clone(),
        },
        ..BoardInput::default()
    };
    let reading = input.score(&set);
    if let Some(refusal) = reading.notices.iter().find(|notice| notice.ignores_input) {
        return Err(Failure::unusable(&refusal.text));
    }
    output::notices(&reading.notices);
    if reading.rack.is_empty() {
        return Err(Failure::unusable("Give the tiles to play, with --rack."));
    }

    let plays = args
        .words
        .finder(&set, args.encoding.encoding)?
        .plays(&reading.board, &reading.rack);
    if plays.is_empty() {
        output::notice("That rack has no legal play here with these words.");
    }
    let most = if args.top == 0 { usize::MAX } else { args.top };
    let scores = plays
        .ranked()
        .flat_map(|found| reading.board.score(found.play()));
    let json = Json {
        count: plays.len(),
        plays: scores
            .take(most)
            .map(|score| PlayJson::new(&set, &reading.rack, &score))
            .collect(),
    };
    output.print(&table(&json), &json)
}

fn table(json: &Json) -> String {
    let mut text = String::new();
    for play in &json.plays {
        let row = format!(
            "{:>4}  {:<4} {:<16} {}",
            play.score, play.position, play.word, play.leave
        );
        text += &format!("{}\n", row.trim_end());
    }
    text + &format!("{} in all, ranked by points", counted(json.count, "play"))
}
