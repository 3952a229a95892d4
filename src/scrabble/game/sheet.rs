//! A game of Scrabble written out as a score sheet.

use super::{Action, Entry, Exchange, Outcome, Ruling, Setup, State};
use crate::scrabble::TileSet;
use crate::table::{Line, Players, Seat, Sheet};
use crate::text::{and_list, join};

pub(super) fn write(setup: &Setup, log: &[Entry], outcomes: &[Outcome], state: &State) -> Sheet {
    let players = setup.players();
    let mut sheet = Sheet::new("Scrabble", players.names().to_vec());
    let mut turns = Vec::new();

    for (index, (entry, outcome)) in log.iter().zip(outcomes).enumerate() {
        let (text, points) = wording(setup.set(), entry, outcome);
        let active = outcome.stranded.is_none();
        if active && entry.action.is_turn() {
            turns.push(Turn {
                text: text.clone(),
                outcome,
            });
        }

        sheet.add(Line {
            entry: index,
            side: outcome.seat,
            text,
            points,
            total: sheet.total(outcome.seat) + outcome.points(),
            active,
            ends_round: false,
            flag: flag(outcome),
            note: entry.note.clone(),
        });
    }

    add_figures(&mut sheet, &turns);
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
    let is_stranded = outcome.stranded.is_some();
    if let Some(shown) = &entry.shown
        && (is_stranded || shown.points == outcome.points())
    {
        return (shown.text.clone(), shown.points);
    }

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

/// A turn, as the figures see it.
struct Turn<'a> {
    text: String,
    outcome: &'a Outcome,
}

impl Turn<'_> {
    /// A play that was withdrawn is a turn of 0.
    fn points(&self) -> i32 {
        if self.outcome.is_withdrawn() {
            0
        } else {
            self.outcome.points()
        }
    }
}

fn add_figures(sheet: &mut Sheet, turns: &[Turn]) {
    let turns_of = |seat: Seat| turns.iter().filter(move |turn| turn.outcome.seat == seat);

    sheet.add_figures("Best play", &|seat| {
        let scoring = turns_of(seat).filter(|turn| turn.points() > 0);
        match scoring.max_by_key(|turn| turn.points()) {
            Some(best) => format!("{} {}", best.text, best.points()).trim().to_owned(),
            None => "none".to_owned(),
        }
    });

    sheet.add_figures("Bingos", &|seat| {
        let bingos = turns_of(seat).filter(|turn| turn.outcome.is_bingo());
        bingos.count().to_string()
    });

    sheet.add_figures("Average turn", &|seat| {
        let points: i32 = turns_of(seat).map(Turn::points).sum();
        let count = turns_of(seat).count().max(1);
        format!("{:.1}", f64::from(points) / count as f64)
    });
}
