//! `tilepeg discard`

use serde::Serialize;
use tilepeg::calculator::cribbage::shown_parts;
use tilepeg::cribbage::notation::cards as read_cards;
use tilepeg::cribbage::{Card, Crib, Deal, Discard, Opponent, Rules, ThrowToWin};
use tilepeg::text::{join, percent};

use crate::chances::TargetArgs;
use crate::hand::{GameArg, codes};
use crate::output::{Failure, Output};

const HEADING: &str = "Throw       Net   Hand   Crib  Lowest  Highest";

#[derive(clap::Args)]
pub struct Args {
    /// The cards dealt, with their suits
    #[arg(required = true)]
    cards: Vec<String>,
    #[command(flatten)]
    game: GameArg,
    /// With three or four, each is dealt five and throws one
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=4))]
    players: u8,
    /// Whose crib it is
    #[arg(long, value_enum, ignore_case = true, default_value = "mine")]
    crib: CribArg,
    /// How the opponent throws, in six-card for two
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

impl From<&Discard> for ThrowJson {
    fn from(throw: &Discard) -> Self {
        Self {
            discard: codes(throw.thrown().to_vec()),
            keep: codes(throw.kept().to_vec()),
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
    let cards = cards.map_err(Failure::unusable)?;
    let rules = args.game.game.among(args.players.into());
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
        Some(_) if !rules.has_tables() => Err(Failure::unusable(
            "There are no chances of winning for this game. Leave the scores out.",
        )),
        Some((me, them)) => {
            let deal = Deal::new(&cards).map_err(Failure::unusable)?;
            let needs = [args.target.needs(me)?, args.target.needs(them)?];
            let ranked = deal.throws_to_win(crib, opponent, needs[0], needs[1]);
            let why = deal.why_to_win(&ranked, opponent, needs);
            print_to_win(&ranked, why.map(|why| why.to_string()), output)
        }
        None => {
            let throws = rules
                .throws(&cards, crib, opponent)
                .map_err(Failure::unusable)?;
            print_averages(&throws, rules, output)
        }
    }
}

fn print_averages(throws: &[Discard], rules: Rules, output: Output) -> Result<(), Failure> {
    let basis = match rules.has_tables() {
        true => "Averages for the two-player, six-card game.",
        false => "Averages against random throws.",
    };
    let text = format!(
        "{HEADING}\n{}\n{basis} Pegging is not counted.",
        join(throws.iter().map(row), "\n")
    );
    let options = throws.iter().map(ThrowJson::from).collect();
    output.print(&text, &Json { options, why: None })
}

fn print_to_win(ranked: &[ThrowToWin], why: Option<String>, output: Output) -> Result<(), Failure> {
    let row = |each: &ThrowToWin| {
        format!(
            "{}{:>8}",
            row(&each.throw().into()),
            percent(each.chance(), 1)
        )
    };
    let text = format!(
        "{HEADING}     Win\n{}\n{}",
        join(ranked.iter().map(row), "\n"),
        why.as_deref().unwrap_or("The best average also wins most.")
    );
    let option = |each: &ThrowToWin| ThrowJson {
        win: Some(each.chance()),
        ..ThrowJson::from(&each.throw().into())
    };
    let options = ranked.iter().map(option).collect();
    output.print(&text, &Json { options, why })
}

fn row(throw: &Discard) -> String {
    let cards = join(throw.thrown().iter().map(|card| card.label()), " ");
    let net = throw.net();
    let [hand, crib] = shown_parts(throw);
    format!(
        "{cards:<8}{net:>7.2}{hand:>7.2}{crib:>7.2}{:>8}{:>9}",
        throw.lowest(),
        throw.highest()
    )
}
