//! `tilepeg leave`

use serde::Serialize;
use tilepeg::scrabble::{Leaves, RACK_SIZE, TileSet, Unseen};

use crate::output::{Failure, Output};

#[derive(clap::Args)]
pub struct Args {
    /// Up to six tiles; ? is a blank
    #[arg(required = true, value_name = "TILES")]
    leave: Vec<String>,
    /// The tile set
    #[arg(long, value_name = "ID", default_value = "en")]
    tiles: String,
}

#[derive(Serialize)]
struct Json {
    leave: String,
    value: f64,
}

pub fn run(args: &Args, output: Output) -> Result<(), Failure> {
    let set = TileSet::by_id(&args.tiles).map_err(Failure::unusable)?;
    let no_model = || {
        Failure::unusable(format!(
            "There are no leave values for {} tiles.",
            set.name()
        ))
    };
    let leaves = Leaves::of(&set).ok_or_else(no_model)?;

    let leave = set.rack(&args.leave.concat()).map_err(Failure::unusable)?;
    let text = leave.text(&set);
    if leave.len() == RACK_SIZE {
        return Err(Failure::unusable(format!(
            "“{text}” is a whole rack. A leave has at most six tiles."
        )));
    }
    let taken = Unseen::of(&set, &[]).total() - Unseen::of(&set, leave.tiles()).total();
    if (taken as usize) < leave.len() {
        return Err(Failure::unusable(format!(
            "“{text}” has more of a tile than the set has."
        )));
    }

    let value = leaves.value(&leave);
    let sentence = format!("Keeping {text} is worth {value:+} points");
    output.print(
        &sentence,
        &Json {
            leave: text,
            value: value.points(),
        },
    )
}
