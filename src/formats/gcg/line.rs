//! One turn of a record: what follows `>nickname:`.

use super::findings::LineFault;
use crate::scrabble::game::{Action, Entry, Exchange, Ruling};
use crate::scrabble::{MAX_TILES, Position, Rack, TileSet};
use crate::table::{MAX_FIGURE, Seat};
use crate::text::excerpt;

/// A rack, a square, a word, a score and a total. Any text may follow.
const MAX_FIELDS: usize = 5;
/// No rack, word or list of tiles takes more bytes.
const MAX_FIELD: usize = 200;

/// A turn as it is written.
pub struct Turn {
    pub entry: Entry,
    pub total: Option<i32>,
    /// Digits and symbols among its tiles, which were left out.
    pub strays: String,
}

pub fn read(text: &str, seat: Seat, set: &TileSet) -> Result<Turn, LineFault> {
    let fields: Vec<&str> = text.split_whitespace().take(MAX_FIELDS).collect();
    let (index, points, total) = find_score(&fields).ok_or(LineFault::NoScore)?;
    if fields[..index].iter().any(|field| field.len() > MAX_FIELD) {
        return Err(LineFault::TooManyTiles);
    }

    let mut tiles = TileReader {
        set,
        strays: String::new(),
    };
    let is_loss = fields[index].contains('-');
    let (rack, action) = match fields[..index] {
        [square, word] if is_play(square, word) => ("", play(square, word, set)?),
        [rack, square, word] if is_play(square, word) => (rack, play(square, word, set)?),
        [rack, deed] => {
            let is_own_rack = is_loss || deed.trim_matches(['(', ')']) == rack;
            (rack, other(deed, points, is_own_rack, &mut tiles)?)
        }
        [deed] => ("", other(deed, points, is_loss, &mut tiles)?),
        _ => return Err(LineFault::TooManyParts),
    };

    // A withdrawal takes back the play's score, whatever figure is written.
    let mut entry = Entry::new(seat, action);
    if entry.action != Action::Challenged(Ruling::Upheld) {
        entry = entry.with_given_score(points);
    }
    if !rack.eq_ignore_ascii_case("unknown") {
        entry = entry.with_rack(tiles.read(rack));
    }
    Ok(Turn {
        entry,
        total,
        strays: tiles.strays,
    })
}

/// The index of the score among the fields, the score, and the total if there is one.
fn find_score(fields: &[&str]) -> Option<(usize, i32, Option<i32>)> {
    for (index, field) in fields.iter().enumerate().skip(1) {
        let Some(points) = score(field) else { continue };
        let Some(next) = fields.get(index + 1) else {
            return Some((index, points, None));
        };

        // In `-4 +0 12`, the -4 is a number of tiles.
        if let Ok(total) = next.parse()
            && !next.starts_with('+')
        {
            return Some((index, points, Some(total)));
        }
    }
    None
}

/// `+32`, `-10`, or `+-6`.
fn score(field: &str) -> Option<i32> {
    if !field.starts_with(['+', '-']) {
        return None;
    }
    let points: i32 = field.strip_prefix('+').unwrap_or(field).parse().ok()?;
    (points.unsigned_abs() <= MAX_FIGURE).then_some(points)
}

/// A bracket starts both the play `8H (CAT)S` and the last rack `QI (QI)`.
fn is_play(square: &str, word: &str) -> bool {
    if word.starts_with('(') {
        square.parse::<Position>().is_ok()
    } else {
        !word.starts_with('-')
    }
}

fn play(square: &str, word: &str, set: &TileSet) -> Result<Action, LineFault> {
    match set.play(&format!("{square} {word}")) {
        Ok(play) => Ok(Action::Play(play)),
        Err(error) => Err(LineFault::NotAPlay(error)),
    }
}

fn other(
    deed: &str,
    points: i32,
    is_own_rack: bool,
    tiles: &mut TileReader,
) -> Result<Action, LineFault> {
    if let Some(thrown) = deed.strip_prefix('-') {
        return Ok(match (thrown, thrown.parse()) {
            ("", _) => Action::Pass,
            ("-", _) => Action::Challenged(Ruling::Upheld),
            (_, Ok(count)) => Action::Exchange(Exchange::Count(count)),
            (_, Err(_)) => Action::Exchange(Exchange::Tiles(tiles.read(thrown))),
        });
    }

    let bracketed = deed
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    match bracketed {
        // In capitals, TIME is a rack, unless the points are those of a clock.
        Some("time" | "Time") => Ok(Action::time_penalty(points)),
        Some("TIME") if points < 0 && points % 10 == 0 => Ok(Action::time_penalty(points)),
        Some(word) if word.eq_ignore_ascii_case("challenge") && points == 0 => {
            Ok(Action::Challenged(Ruling::NoPenalty))
        }
        Some(word) if word.eq_ignore_ascii_case("challenge") => Ok(Action::challenge_bonus(points)),
        Some(rack) if is_own_rack => Ok(Action::Leftover(tiles.read(rack))),
        Some(rack) => Ok(Action::WentOut(Some(tiles.read(rack)))),
        None => Err(LineFault::NotATurn(excerpt(deed))),
    }
}

/// Reads racks, and remembers what in them is no tile.
struct TileReader<'a> {
    set: &'a TileSet,
    strays: String,
}

impl TileReader<'_> {
    fn read(&mut self, text: &str) -> Rack {
        match self.set.spell(text, MAX_TILES) {
            Some(spelling) => self.strays += &spelling.strays,
            None => self.strays += text,
        }
        self.set.recorded_rack(&self.set.rack_as_ours(text))
    }
}
