//! The two scores of a game of cribbage, as they are typed.

use super::{Field, Notices};
use crate::cribbage::game::Target;
use crate::cribbage::{Needs, Rules};
use crate::text::excerpt;

pub(super) const TARGET: Target = Target::TwiceRound;

/// What I need and what they do, if both scores can be read, and the game has chances to go by.
pub(super) fn needs(scores: [&str; 2], rules: Rules, notices: &mut Notices) -> Option<[Needs; 2]> {
    let scores = scores.map(str::trim);
    if !rules.has_tables() {
        if scores != ["", ""] {
            let reason = "The scores are not used: we have no chances of winning for this game.";
            notices.ignored(Field::Cards, reason.to_owned());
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
        let reason = "Give both scores. Until then, the order is by average.";
        notices.ignored(Field::Scores, reason.to_owned());
    }
    needs.try_into().ok()
}

fn read_needs(score: &str) -> Result<Needs, String> {
    let not_a_score = |_| {
        format!(
            "“{}” is not a score. Type a whole number from 0 to 120.",
            excerpt(score)
        )
    };
    Needs::new(score.parse().map_err(not_a_score)?, TARGET).map_err(|error| error.to_string())
}
