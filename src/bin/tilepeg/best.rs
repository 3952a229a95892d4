//! `tilepeg best`

use serde::Serialize;
use tilepeg::calculator::Notices;
use tilepeg::calculator::scrabble::BoardInput;
use tilepeg::formats::cgp::Cgp;
use tilepeg::say;
use tilepeg::scrabble::{Basis, Candidate, Listing, Rack, Situation, Solution, TileSet};
use tilepeg::wording::Language;
use tilepeg::wording::scrabble::why_by_points;

use crate::file::EncodingArg;
use crate::input::{SetArgs, WordsArgs};
use crate::moves::{PlayJson, SecondsArg};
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
    /// The order. Equity is the score and the worth of the tiles left, and takes in exchanges
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    by: Order,
    #[command(flatten)]
    seconds: SecondsArg,
    #[command(flatten)]
    words: WordsArgs,
    #[command(flatten)]
    encoding: EncodingArg,
    #[command(flatten)]
    set: SetArgs,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Order {
    #[default]
    Points,
    Equity,
}

#[derive(Serialize)]
struct Json {
    count: usize,
    plays: Vec<PlayJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    endgame: Option<EndgameJson>,
}

#[derive(Serialize)]
struct EndgameJson {
    spread: i32,
    proved: bool,
    line: Vec<PlayJson>,
}

impl EndgameJson {
    fn new(set: &TileSet, mut racks: [Rack; 2], solution: &Solution) -> Option<Self> {
        let best = solution.variations.first()?;
        let mut line = Vec::new();
        for action in &best.moves {
            line.push(PlayJson::new(set, &racks[0], action));
            racks = [racks[1].clone(), racks[0].without(&action.tiles())];
        }
        Some(Self {
            spread: best.spread,
            proved: solution.is_proved,
            line,
        })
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
        return Err(Failure::unusable(refusal));
    }
    output::notices(&reading.notices);
    if reading.rack.is_empty() {
        return Err(Failure::unusable("Give the tiles to play, with --rack."));
    }

    let finder = args.words.finder(&set, args.encoding.encoding)?;
    let rack = reading.rack.clone();
    let situation = Situation::new(&set, reading.board, reading.rack);
    let most = if args.top == 0 { usize::MAX } else { args.top };
    let advice = finder.advise(&situation, most, Listing::EveryPlay);
    if advice.count == 0 {
        output::notice("That rack has no legal play here with these words.");
    }

    let mut json = Json {
        count: advice.count,
        plays: Vec::new(),
        endgame: None,
    };
    if args.by == Order::Points {
        let play = |candidate: &Candidate| PlayJson::new(&set, &rack, candidate.action());
        json.plays = advice.by_points.iter().map(play).collect();
        return output.print(&table(&json, "points"), &json);
    }

    let play = |candidate| PlayJson::with_equity(&set, &rack, candidate);
    json.plays = advice.by_equity.iter().map(play).collect();
    if let (Basis::Endgame(opponent), Some(endgame)) =
        (situation.basis(), situation.endgame(&finder))
    {
        let solution = args.seconds.solve(endgame);
        json.endgame = EndgameJson::new(&set, [rack, opponent.clone()], &solution);
    }

    let why_not =
        why_by_points(situation.basis(), Language::english()).inspect(|why| output::notice(why));
    output.print(&table(&json, why_not.map_or("equity", |_| "points")), &json)
}

fn table(json: &Json, order: &str) -> String {
    let mut text: String = json.plays.iter().map(row).collect();
    text += &format!(
        "{} in all, ranked by {order}",
        say!(Language::english(), some_plays, count = json.count)
    );

    if let Some(endgame) = &json.endgame {
        let standing = if endgame.proved {
            "proved"
        } else {
            "not proved"
        };
        text += &format!(
            "\n\nThe bag is empty. The best line gains {}, {standing}:\n",
            endgame.spread
        );
        text.extend(endgame.line.iter().map(row));
    }
    text.trim_end().to_owned()
}

fn row(play: &PlayJson) -> String {
    let row = match play.leave_value.zip(play.equity) {
        Some((leave, equity)) => format!(
            "{:>4}  {:<8} {:<16} {:<7} {leave:>+6.1} {equity:>6.1}",
            play.score, play.position, play.word, play.leave
        ),
        None => format!(
            "{:>4}  {:<4} {:<16} {}",
            play.score, play.position, play.word, play.leave
        ),
    };
    format!("{}\n", row.trim_end())
}
