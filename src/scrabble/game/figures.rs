//! How each player has done, turn by turn. The score sheet and the records both go by this.

use super::{Entry, Outcome};
use crate::table::{Line, Seat, Sheet};

/// A play, a pass, an exchange or a lost turn.
pub(crate) struct Turn {
    pub text: String,
    /// A play that was withdrawn is a turn of 0.
    pub points: i32,
    pub is_bingo: bool,
}

/// A player's turns that count, oldest first.
pub(crate) fn turns_of(
    seat: Seat,
    log: &[Entry],
    outcomes: &[Outcome],
    lines: &[Line],
) -> Vec<Turn> {
    let mut turns = Vec::new();
    for ((entry, outcome), line) in log.iter().zip(outcomes).zip(lines) {
        if outcome.seat == seat && line.active && entry.action.is_turn() {
            turns.push(Turn {
                text: line.text.clone(),
                points: if outcome.is_withdrawn() {
                    0
                } else {
                    outcome.points()
                },
                is_bingo: outcome.is_bingo(),
            });
        }
    }
    turns
}

pub(super) fn add_to(sheet: &mut Sheet, log: &[Entry], outcomes: &[Outcome]) {
    let turns = Seat::ALL.map(|seat| turns_of(seat, log, outcomes, &sheet.lines));
    let turns_of = |seat: Seat| turns[seat.index()].iter();

    sheet.add_figures("Best play", &|seat| {
        let scoring = turns_of(seat).filter(|turn| turn.points > 0);
        match scoring.max_by_key(|turn| turn.points) {
            Some(best) => format!("{} {}", best.text, best.points).trim().to_owned(),
            None => "none".to_owned(),
        }
    });

    sheet.add_figures("Bingos", &|seat| {
        turns_of(seat)
            .filter(|turn| turn.is_bingo)
            .count()
            .to_string()
    });

    sheet.add_figures("Average turn", &|seat| {
        let points: i32 = turns_of(seat).map(|turn| turn.points).sum();
        let count = turns_of(seat).count().max(1);
        format!("{:.1}", f64::from(points) / count as f64)
    });
}
