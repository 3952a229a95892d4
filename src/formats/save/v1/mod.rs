//! Reads format 1, which docs/saved-formats.md describes. A game opens with the scores that it had.

mod cribbage;
mod record;
mod scrabble;

use record::{ENTRY, Fields, Record};

use super::{AnyGame, SaveError, SavedGame};
use crate::table::{MAX_FIGURE, MAX_PLAYERS, Players, Seat};

pub fn read(text: &str) -> Result<SavedGame, SaveError> {
    let record = Record::read(text)?;
    let game = match record.setup.text("game") {
        "scrabble" => AnyGame::Scrabble(scrabble::read(&record)?),
        "cribbage" => AnyGame::Cribbage(cribbage::read(&record)?),
        _ => return Err(SaveError::Unreadable("its kind of game")),
    };

    let started = record.setup.parsed("started");
    Ok(SavedGame::new(
        started.ok_or(SaveError::Unreadable("its date"))?,
        game,
    ))
}

fn players(record: &Record) -> Result<Players, SaveError> {
    let names: Vec<&str> = record.setup.all("player").collect();
    if !(2..=MAX_PLAYERS).contains(&names.len()) {
        return Err(SaveError::Unreadable("its players"));
    }
    Ok(Players::new(&names))
}

/// What every entry has: its player and its points.
fn seat_and_points(entry: &Fields, players: &Players) -> Option<(Seat, i32)> {
    let seat = Seat::from_index(entry.parsed("by")?).filter(|&seat| players.has(seat))?;
    Some((seat, figure(entry.text("points"))?))
}

fn figure(text: &str) -> Option<i32> {
    let figure: i32 = text.parse().ok()?;
    (figure.unsigned_abs() <= MAX_FIGURE).then_some(figure)
}
