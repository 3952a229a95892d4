//! `tilepeg chances`

use serde::Serialize;
use tilepeg::cribbage::game::Target;
use tilepeg::cribbage::{Needs, dealers_chance};
use tilepeg::text::percent;

use crate::output::{Failure, Output};

#[derive(clap::Args)]
pub struct Args {
    /// The score of the player who is about to deal
    dealer: u32,
    /// The opponent's score
    opponent: u32,
    #[command(flatten)]
    target: TargetArgs,
}

#[derive(clap::Args)]
pub struct TargetArgs {
    /// The winning score: 121 or 61
    #[arg(long, value_name = "POINTS", default_value_t = 121)]
    to: u32,
}

impl TargetArgs {
    pub fn target(&self) -> Result<Target, Failure> {
        let refusal = || Failure::unusable(format!("A game is to 121 or 61, not {}.", self.to));
        Target::from_points(self.to).ok_or_else(refusal)
    }

    pub fn needs(&self, score: u32) -> Result<Needs, Failure> {
        Needs::new(score, self.target()?).map_err(Failure::unusable)
    }
}

#[derive(Serialize)]
struct Json {
    dealer: f64,
    opponent: f64,
}

pub fn run(args: &Args, output: Output) -> Result<(), Failure> {
    let dealer = dealers_chance(
        args.target.needs(args.dealer)?,
        args.target.needs(args.opponent)?,
    );
    let opponent = 1.0 - dealer;

    let text = format!(
        "The dealer, on {}, wins {} of games, and the opponent, on {}, wins {}.",
        args.dealer,
        percent(dealer, 0),
        args.opponent,
        percent(opponent, 0)
    );
    output.print(&text, &Json { dealer, opponent })
}
