//! A game of Scrabble written out as a score sheet.

use super::{Action, Entry, Exchange, Outcome, Ruling, Setup, State, figures};
use crate::scrabble::TileSet;
use crate::table::{Line, Players, Sheet};
use crate::text::{and_list, join};

pub(super) fn write(setup: &Setup, log: &[Entry], outcomes: &[Outcome], state: &State) -> Sheet {
    let players = setup.players();
    let mut sheet = Sheet::new("Scrabble", players.names().to_vec());

    for (index, (entry, outcome)) in log.iter().zip(outcomes).enumerate() {
        let (text, points) = wording(setup.set(), entry, outcome);
        sheet.add(Line {
            entry: index,
            side: outcome.seat,
            text,
            points,
            total: sheet.total(outcome.seat) + outcome.points(),
            active: outcome.stranded.is_none(),
            ends_round: false,
            flag: flag(outcome),
            note: entry.note.clone(),
        });
    }

    figures::add_to(&mut sheet, log, outcomes);
    sheet.left = players
        .seats()
        .filter(|&seat| !state.is_playing(seat))
        .collect();
    if state.is_over() {
        sheet.verdict = Some(verdict(players, state));
    } else {
        sheet.to_play = Some(state.to_play());
    }
    sheet
}

/// A line's text and points.
fn wording(set: &TileSet, entry: &Entry, outcome: &Outcome) -> (String, i32) {
    // A line that is struck out still shows a score that was given for it.
    let points = match &entry.action {
        Action::Unplaced(play) => entry.given.unwrap_or(play.points()),
        _ => entry.given.unwrap_or(outcome.points()),
    };
    (describe(set, entry, outcome).trim().to_owned(), points)
}

fn describe(set: &TileSet, entry: &Entry, outcome: &Outcome) -> String {
    match &entry.action {
        Action::Play(play) => outcome.score().map_or(play, |score| score.play()).word(),
        Action::Unplaced(play) => play.word_list(),
        Action::Pass => "Pass".to_owned(),
        Action::Exchange(Exchange::Count(count)) => format!("Exchange {count}"),
        Action::Exchange(Exchange::Tiles(tiles)) => format!("Exchange {}", tiles.text(set)),
        Action::Challenged(Ruling::Upheld) => "Withdrawn".to_owned(),
        Action::Challenged(Ruling::NoPenalty) => "Challenge failed".to_owned(),
        Action::Challenged(Ruling::LosesTurn(_)) => "Lost a turn".to_owned(),
        Action::Challenged(Ruling::LosesPoints { .. }) => "Challenge penalty".to_owned(),
        Action::Challenged(Ruling::Bonus(_) | Ruling::BonusForEachWord { .. }) => {
            "Challenge bonus".to_owned()
        }
        Action::Overtime(_) => "Overtime".to_owned(),
        Action::Adjustment { reason, .. } if reason.is_empty() => "Adjustment".to_owned(),
        Action::Adjustment { reason, .. } => reason.clone(),
        Action::Left => "Left the game".to_owned(),
        Action::WentOut(_) if outcome.gained.is_empty() => "Out".to_owned(),
        Action::WentOut(_) => format!("Out, gaining {}", outcome.gained.text(set)),
        Action::Leftover(tiles) => format!("Rack {}", tiles.text(set)),
    }
}

fn flag(outcome: &Outcome) -> Option<String> {
    match outcome.stranded {
        Some(objection) => Some(format!("Not counted. {objection}")),
        None if outcome.doubts.is_empty() => None,
        None => Some(join(&outcome.doubts, " ")),
    }
}

fn verdict(players: &Players, state: &State) -> String {
    let winners = state.winners();
    let names: Vec<String> = winners
        .iter()
        .map(|&seat| players.name(seat).to_owned())
        .collect();

    let best = winners.first().map_or(0, |&seat| state.score(seat));
    let others = state.playing().filter(|seat| !winners.contains(seat));
    let margin = others.map(|seat| best.abs_diff(state.score(seat))).min();

    let result = match margin {
        _ if winners.len() > 1 => "tied".to_owned(),
        None => "won".to_owned(),
        Some(0) => "won the tie, by leading before the leftover tiles".to_owned(),
        Some(margin) => format!("won by {margin}"),
    };
    format!("{} {result}", and_list(&names))
}
