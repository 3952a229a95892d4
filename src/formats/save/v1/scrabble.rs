//! A game of Scrabble in format 1.
//!
//! That format kept each entry's points, and its tiles as text. Points that still follow from the
//! rules are dropped, and the rest are kept as the table's. A correction could also leave a
//! challenge or an ending out of order, which counts as it did.

use super::{ENTRY, Fields, Record, players, seat_and_points};
use crate::formats::save::SaveError;
use crate::formats::save::scrabble::{StoredSet, read_part, wording};
use crate::scrabble::game::{
    Action, EndRule, Entry, Exchange, Game, Keeping, Ruling, Setup, UnplacedPlay,
};
use crate::scrabble::{Letter, MAX_TILES, Play, TileSet};
use crate::table::{Players, Seat};

pub fn read(record: &Record) -> Result<Game, SaveError> {
    let setup =
        read_setup(&record.setup, players(record)?).ok_or(SaveError::Unreadable("its rules"))?;

    let mut log = Vec::new();
    for (number, fields) in (1..).zip(&record.log) {
        let entry = read_entry(fields, &setup, &log).ok_or(SaveError::Entry(number))?;
        log.push(entry);
    }

    let entries = log.iter().zip(&record.log);
    let wordings: Vec<_> = entries
        .map(|(entry, fields)| old_text(entry, fields))
        .collect();

    let game = Game::from_record(setup, log)
        .and_then(|game| Game::from_log(game.setup().clone(), with_given_scores(&game, record)))
        .map_err(|_| SaveError::Unreadable("its log"))?;
    Ok(wording::keep_in_notes(game, &wordings))
}

fn read_setup(fields: &Fields, players: Players) -> Option<Setup> {
    let set = StoredSet {
        id: fields.text("set").to_owned(),
        name: fields.text("name").to_owned(),
        board: fields.text("board").to_owned(),
        bingo: fields.parsed("bingo")?,
        vowels: fields.text("vowels").to_owned(),
        tiles: fields.text("tiles").to_owned(),
    };
    let keeping = match fields.text("keeping") {
        "sheet" => Keeping::Sheet,
        "board" => Keeping::Board,
        _ => return None,
    };
    let end_rule = match fields.text("ending") {
        "box" => EndRule::Box,
        "tournament" => EndRule::Tournament,
        _ => return None,
    };

    Some(
        Setup::new(players, set.open()?)
            .with_keeping(keeping)
            .with_end_rule(end_rule),
    )
}

fn read_entry(fields: &Fields, setup: &Setup, earlier: &[Entry]) -> Option<Entry> {
    let (mut seat, points) = seat_and_points(fields, setup.players())?;
    let action = read_action(fields, seat, points, setup.set())?;

    // Format 1 named the challenger who lost a turn, and not whose play it was.
    if let Action::Challenged(Ruling::LosesTurn(_)) = action
        && let Some(play) = earlier.iter().rfind(|entry| entry.action.is_play())
    {
        seat = play.seat;
    }

    let mut entry = Entry::new(seat, action);
    if entry.action != Action::Challenged(Ruling::Upheld) {
        entry = entry.with_given_score(points);
    }

    // A rack was whatever text a record had in its place.
    let rack = fields.text("rack");
    Some(match setup.set().rack(rack) {
        Ok(tiles) => entry.with_rack(tiles),
        Err(_) => entry.with_note(&format!("Rack: {rack}")),
    })
}

fn read_action(fields: &Fields, seat: Seat, points: i32, set: &TileSet) -> Option<Action> {
    let text = fields.text("text");

    Some(match fields.text(ENTRY) {
        "play" => {
            let parts = text.split(',').map(|part| read_part(part, set));
            Action::Play(Play::new(
                fields.parsed("at")?,
                parts.collect::<Option<_>>()?,
            ))
        }
        "score" => Action::Unplaced(UnplacedPlay {
            points,
            words: text
                .split(',')
                .filter_map(|word| read_word(word, set))
                .collect(),
            placements: Vec::new(),
            is_bingo: fields.text("bingo") == "1",
        }),
        "pass" => Action::Pass,
        "exchange" => Action::Exchange(match text.parse() {
            Ok(count) => Exchange::Count(count),
            Err(_) => Exchange::Tiles(set.recorded_rack(text)),
        }),
        "withdrawn" => Action::Challenged(Ruling::Upheld),
        "challenge" => Action::challenge_bonus(points),
        "lost" => Action::Challenged(Ruling::LosesTurn(seat)),
        "time" => Action::time_penalty(points),
        "adjustment" => Action::Adjustment {
            points,
            reason: text.to_owned(),
        },
        "leaves" => Action::Left,
        "out" => Action::WentOut(Some(set.recorded_rack(text))),
        "leftover" => Action::Leftover(set.recorded_rack(text)),
        _ => return None,
    })
}

fn read_word(text: &str, set: &TileSet) -> Option<Vec<Letter>> {
    let tiles = set.spell(text, MAX_TILES)?.tiles;
    (!tiles.is_empty()).then(|| tiles.iter().map(|tile| tile.letter).collect())
}

/// The log of `game`, in which only a score that the table announced outlasts a correction.
fn with_given_scores(game: &Game, record: &Record) -> Vec<Entry> {
    let mut log = game.log().to_vec();

    for ((entry, fields), line) in log.iter_mut().zip(&record.log).zip(game.rows()) {
        let stored_points = fields.parsed("points").unwrap_or(0);
        let is_recounted = matches!(entry.action, Action::Play(_))
            || (entry.action.is_turn() && stored_points == 0);

        if fields.text("announced") == "1" {
            entry.given = Some(stored_points);
        } else if is_recounted && !line.active {
            entry.given = None;
        }
    }
    log
}

/// The line's text, where format 1 took it from the stored text.
fn old_text(entry: &Entry, fields: &Fields) -> Option<String> {
    let text = fields.text("text");
    let after = |name: &str| format!("{name} {text}").trim().to_owned();

    match &entry.action {
        Action::Unplaced(_) => Some(text.to_owned()),
        Action::Exchange(_) => Some(after("Exchange")),
        Action::Adjustment { .. } | Action::WentOut(_) if text.is_empty() => None,
        Action::Adjustment { .. } => Some(after("")),
        Action::WentOut(_) => Some(after("Out, gaining")),
        Action::Leftover(_) => Some(after("Rack")),
        _ => None,
    }
}
