//! `tilepeg discard`

use serde::Serialize;
use tilepeg::cribbage::{Card, Crib, Deal, Needs, Opponent, Throw, ThrowToWin};
use tilepeg::shell::calculator::{shown_parts, why_not_the_best_average};
use tilepeg::shell::cribbage::read_cards;
use tilepeg::shell::text::{join, percent};

use crate::chances::TargetArgs;
use crate::hand::codes;
use crate::output::{Failure, Output};

const HEADING: &str = "Throw       Net   Hand   Crib  Lowest  Highest";

#[derive(clap::Args)]
pub struct Args {
    /// Six cards, with their suits
    #[arg(required = true)]
    cards: Vec<String>,
    /// Whose crib it is
    #[arg(long, value_enum, ignore_case = true, default_value = "mine")]
    crib: CribArg,
    /// How the opponent throws
    #[arg(long, value_enum, ignore_case = true, default_value = "skilled")]
    opponent: OpponentArg,
    /// My score. With both scores, throws rank by the chance of winning
    #[arg(long, value_name = "SCORE", requires = "them")]
    me: Option<u32>,
    /// The opponent's score
    #[arg(long, value_name = "SCORE", requires = "me")]
    them: Option<u32>,
    #[command(flatten)]
    target: TargetArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CribArg {
    Mine,
    Theirs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OpponentArg {
    Skilled,
    Random,
}

#[derive(Serialize)]
struct Json {
    options: Vec<ThrowJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
}

#[derive(Serialize)]
struct ThrowJson {
    discard: Vec<String>,
    keep: Vec<String>,
    hand: f64,
    crib: f64,
    net: f64,
    lowest: u32,
    highest: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<f64>,
}

impl From<&Throw> for ThrowJson {
    fn from(throw: &Throw) -> Self {
        Self {
            discard: codes(throw.discard()),
            keep: codes(throw.kept()),
            hand: throw.hand(),
            crib: throw.crib(),
            net: throw.net(),
            lowest: throw.lowest(),
            highest: throw.highest(),
            win: None,
        }
    }
}

pub fn run(args: &Args, output: Output) -> Result<(), Failure> {
    let cards: Result<Vec<Card>, _> = read_cards(&args.cards.join(" ")).into_iter().collect();
    let deal = cards
        .and_then(|cards| Deal::new(&cards))
        .map_err(Failure::unusable)?;
    let crib = match args.crib {
        CribArg::Mine => Crib::Mine,
        CribArg::Theirs => Crib::Theirs,
    };
    let opponent = match args.opponent {
        OpponentArg::Skilled => Opponent::Skilled,
        OpponentArg::Random => Opponent::Random,
    };
    args.target.target()?;
    match args.me.zip(args.them) {
        Some((me, them)) => {
            let needs = [args.target.needs(me)?, args.target.needs(them)?];
            print_to_win(
                &deal.throws_to_win(crib, opponent, needs[0], needs[1]),
                needs,
                output,
            )
        }
        None => print_averages(&deal.throws(crib, opponent), output),
    }
}

fn print_averages(throws: &[Throw], output: Output) -> Result<(), Failure> {
    let text = format!(
        "{HEADING}\n{}\nAverages for the two-player, six-card game. Pegging is not counted.",
        join(throws.iter().map(row), "\n")
    );
    let options = throws.iter().map(ThrowJson::from).collect();
    output.print(&text, &Json { options, why: None })
}

fn print_to_win(ranked: &[ThrowToWin], needs: [Needs; 2], output: Output) -> Result<(), Failure> {
    let throws: Vec<Throw> = ranked.iter().map(ThrowToWin::throw).collect();
    let why = why_not_the_best_average(&throws, needs);

    let row = |each: &ThrowToWin| format!("{}{:>8}", row(&each.throw()), percent(each.chance(), 1));
    let text = format!(
        "{HEADING}     Win\n{}\n{}",
        join(ranked.iter().map(row), "\n"),
        why.as_deref().unwrap_or("The best average also wins most.")
    );
    let option = |each: &ThrowToWin| ThrowJson {
        win: Some(each.chance()),
        ..ThrowJson::from(&each.throw())
    };
    let options = ranked.iter().map(option).collect();
    output.print(&text, &Json { options, why })
}

fn row(throw: &Throw) -> String {
    let cards = join(throw.discard().map(Card::label), " ");
    let net = throw.net();
    let [hand, crib] = shown_parts(throw);
    format!(
        "{cards:<8}{net:>7.2}{hand:>7.2}{crib:>7.2}{:>8}{:>9}",
        throw.lowest(),
        throw.highest()
    )
}
