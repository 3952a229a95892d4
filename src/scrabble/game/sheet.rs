//! The figures of a game's score sheet, and how each player has done turn by turn.

use super::{Action, Game};
use crate::table::{BySeat, Row, Seat};

/// A play, a pass, an exchange or a lost turn.
pub(crate) struct Turn {
    /// Empty if they are not known, or it is no play.
    pub words: String,
    /// A play that was withdrawn is a turn of 0.
    pub points: i32,
    pub is_bingo: bool,
}

impl Game {
    /// One for each entry of the log.
    pub(crate) fn rows(&self) -> Vec<Row> {
        let mut totals = BySeat::<i32>::default();
        let mut rows = Vec::new();
        for (index, (entry, outcome)) in self.log.iter().zip(&self.outcomes).enumerate() {
            // A line that is struck out still shows a score that was given for it.
            let points = match &entry.action {
                Action::Unplaced(play) => entry.given.unwrap_or(play.points()),
                _ => entry.given.unwrap_or(outcome.points()),
            };
            totals[outcome.seat] += outcome.points();
            rows.push(Row {
                entry: index,
                side: outcome.seat,
                points,
                total: totals[outcome.seat],
                active: outcome.stranded.is_none(),
                ends_round: false,
            });
        }
        rows
    }

    /// The words of the entry at `index`, if it is a play.
    pub(crate) fn words_played(&self, index: usize) -> String {
        match &self.log[index].action {
            Action::Play(play) => self.outcomes[index]
                .score()
                .map_or(play, |score| score.play())
                .word(),
            Action::Unplaced(play) => play.word_list(),
            _ => String::new(),
        }
    }

    /// A player's turns that count, oldest first.
    pub(crate) fn turns_of(&self, seat: Seat) -> Vec<Turn> {
        let mut turns = Vec::new();
        for (index, (entry, outcome)) in self.log.iter().zip(&self.outcomes).enumerate() {
            if outcome.seat == seat && outcome.stranded.is_none() && entry.action.is_turn() {
                turns.push(Turn {
                    words: self.words_played(index),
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
}
