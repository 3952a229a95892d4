//! The `tilepeg` command: the scoring core from a terminal.

mod best;
mod chances;
mod discard;
mod file;
mod hand;
mod input;
mod leave;
mod link;
mod list;
mod moves;
mod output;
mod pegging;
mod replay;
mod review;
mod word;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::{Failure, Output};

/// Scores Scrabble and cribbage, and says why.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 done, 1 a record disagrees with the rules, 2 unusable input."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print the whole breakdown as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Score a Scrabble word
    Word(word::Args),
    /// Find the best Scrabble plays of a rack
    Best(best::Args),
    /// Give the worth of the Scrabble tiles that a move leaves
    Leave(leave::Args),
    /// Replay a Scrabble game record, and check its scores
    Replay(input::RecordArgs),
    /// Set each play of a Scrabble game record beside the best that its rack had
    Review(review::Args),
    /// Make the link that holds a Scrabble game record, or one saved game of either kind
    Link(input::RecordArgs),
    /// Score a list of Scrabble words, as CSV
    List(list::Args),
    /// Count a cribbage hand or crib
    Hand(hand::Args),
    /// Score cribbage pegging, card by card
    Pegging(pegging::Args),
    /// Rank the throws from a cribbage deal
    Discard(discard::Args),
    /// Give each player's chance of winning at cribbage, before a deal
    Chances(chances::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let output = Output { json: cli.json };
    let result = match cli.command {
        Command::Word(args) => word::run(&args, output),
        Command::Best(args) => best::run(&args, output),
        Command::Leave(args) => leave::run(&args, output),
        Command::Review(args) => review::run(&args, output),
        Command::Replay(args) => replay::run(&args, output),
        Command::Link(args) => link::run(&args, output),
        Command::List(args) => list::run(&args, output),
        Command::Hand(args) => hand::run(&args, output),
        Command::Pegging(args) => pegging::run(&args, output),
        Command::Chances(args) => chances::run(&args, output),
        Command::Discard(args) => discard::run(&args, output),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
