//! `tilepeg pegging`

use serde::Serialize;
use tilepeg::calculator::cribbage::PeggingInput;
use tilepeg::cribbage::Peg;
use tilepeg::cribbage::call::Call;
use tilepeg::text::join;
use tilepeg::wording::Language;
use tilepeg::wording::Say;

use crate::hand::GameArg;
use crate::output::{self, Failure, Output};

#[derive(clap::Args)]
pub struct Args {
    /// The cards in the order laid, suits optional; "go" when nobody can play, "pass" when one player cannot
    #[arg(required = true)]
    cards: Vec<String>,
    #[command(flatten)]
    game: GameArg,
}

#[derive(Serialize)]
struct Json {
    total: u32,
    plays: Vec<PlayJson>,
}

#[derive(Serialize)]
struct PlayJson {
    card: String,
    count: u32,
    points: u32,
    spoken: String,
}

impl From<&Peg> for PlayJson {
    fn from(&peg: &Peg) -> Self {
        Self {
            card: Call::of(peg).to_string(),
            count: peg.count(),
            points: peg.points(),
            spoken: peg.to_string(),
        }
    }
}

pub fn run(args: &Args, output: Output) -> Result<(), Failure> {
    let input = PeggingInput {
        cards: args.cards.join(" "),
        game: args.game.game,
        ..PeggingInput::default()
    };
    let reading = input.peg();
    if let Some(fault) = &reading.first_fault {
        return Err(Failure::unusable(fault));
    }
    output::notices(&reading.notices);

    let pegging = &reading.pegging;
    if pegging.pegs().is_empty() {
        return Err(Failure::unusable("No cards were given."));
    }
    let line = |&peg: &Peg| {
        format!(
            "{:<4}{:>3}  {peg}\n",
            Call::of(peg).say(Language::english()),
            peg.count()
        )
    };
    let text = format!(
        "{}{} in all",
        join(pegging.pegs().iter().map(line), ""),
        pegging.total()
    );
    output.print(
        &text,
        &Json {
            total: pegging.total(),
            plays: pegging.pegs().iter().map(PlayJson::from).collect(),
        },
    )
}
