//! Plays seeded deals of two-player cribbage, writes the coach's tables into the library, and prints
//! the figures that the docs give:
//!
//! ```sh
//! cargo run --release --example self_play
//! cargo run --release --example self_play contest   # measures the pegging advice instead
//! ```

mod chances;
mod contest;
mod play;
mod report;
mod tables;

use std::error::Error;

use tilepeg::text::join;

use contest::LookingAhead;
use play::{Pegger, Played};

const FILE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/cribbage/data/self_play.rs"
);

/// How much is played.
#[derive(Clone, Copy)]
struct Effort {
    deals: usize,
    /// The opponents against which each holding is pegged.
    opponents: usize,
}

const FULL: Effort = Effort {
    deals: 400_000,
    opponents: 500,
};
/// Little enough for a test, and enough that any change to the players or the method shows.
const SAMPLE: Effort = Effort {
    deals: 2000,
    opponents: 4,
};

const CONTEST_DEALS: usize = 100_000;

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        None => write_tables(),
        Some("contest") => hold_contest(),
        Some(other) => Err(format!("there is no task called {other}").into()),
    }
}

fn hold_contest() -> Result<(), Box<dyn Error>> {
    let deals = play::deals(CONTEST_DEALS)?;
    let coach = LookingAhead::default();
    let advice: Pegger = &|turn| coach.lay(turn);

    let pairings: [(&str, Pegger, Pegger); 3] = [
        (
            "One reply ahead beats plain pegging",
            &play::one_reply_ahead,
            &play::plain,
        ),
        ("The advice beats plain pegging", advice, &play::plain),
        (
            "The advice beats one reply ahead",
            advice,
            &play::one_reply_ahead,
        ),
    ];
    for (claim, ours, theirs) in pairings {
        let (margin, error) = contest::margin(&deals, ours, theirs).ok_or("a deal went wrong")?;
        println!("{claim} by {margin:.3} ± {error:.3} points a deal");
    }
    println!("The slowest answer took {:.1?}", coach.slowest());
    Ok(())
}

fn write_tables() -> Result<(), Box<dyn Error>> {
    let deals = play::deals(FULL.deals)?;
    let tables = tables::source(&deals, FULL.opponents)?;
    std::fs::write(FILE, format!("{}\n{tables}", heading(&tables)?))?;

    println!("{}", join(report::averages(&deals), "\n"));
    println!(
        "The first dealer wins: {:.1}%",
        100.0 * chances::first_dealers(&deals)
    );
    Ok(())
}

/// The file's first line. Its seal is of the tables, and of a sample made as they were.
fn heading(tables: &str) -> Result<String, Box<dyn Error>> {
    let deals: Vec<Played> = play::deals(SAMPLE.deals)?;
    let sample = tables::source(&deals, SAMPLE.opponents)?;

    let sealed = format!("{} {}{sample}{tables}", FULL.deals, FULL.opponents);
    let seal = sealed.bytes().fold(0u64, |seal, byte| {
        seal.wrapping_mul(31).wrapping_add(byte.into())
    });
    Ok(format!(
        "// Written by `cargo run --release --example self_play`. Seal: {seal:016x}"
    ))
}

#[test]
fn the_library_has_the_current_tables() {
    let file = std::fs::read_to_string(FILE).unwrap();
    let (first_line, tables) = file.split_once('\n').unwrap();
    assert_eq!(first_line, heading(tables).unwrap());
}

#[test]
fn the_advice_beats_plain_pegging() {
    let (deals, coach) = (play::deals(500).unwrap(), LookingAhead::default());
    let (margin, error) = contest::margin(&deals, &|turn| coach.lay(turn), &play::plain).unwrap();
    assert!(margin > 3.0 * error, "{margin} ± {error}");
}
