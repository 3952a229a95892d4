//! The two scores of a game of cribbage, as they are typed.

use crate::calculator::{Field, Notices, Remark};
use crate::cribbage::game::Target;
use crate::cribbage::{Needs, Rules};
use crate::text::excerpt;

pub(super) const TARGET: Target = Target::TwiceRound;

/// What I need and what they do, if both scores can be read, and the game has chances to go by.
pub(super) fn needs(scores: [&str; 2], rules: Rules, notices: &mut Notices) -> Option<[Needs; 2]> {
    let scores = scores.map(str::trim);
    if !rules.has_tables() {
        if scores != ["", ""] {
            notices.ignored(Field::Cards, Remark::NoChances);
        }
        return None;
    }

    let mut needs = Vec::new();
    for score in scores.into_iter().filter(|score| !score.is_empty()) {
        match read_needs(score) {
            Ok(points) => needs.push(points),
            Err(reason) => notices.ignored(Field::Scores, reason),
        }
    }

    if needs.len() == 1 && scores.contains(&"") {
        notices.ignored(Field::Scores, Remark::OneScore);
    }
    needs.try_into().ok()
}

fn read_needs(score: &str) -> Result<Needs, Remark> {
    let points = score
        .parse()
        .map_err(|_| Remark::NotAScore(excerpt(score)))?;
    Ok(Needs::new(points, TARGET)?)
}
