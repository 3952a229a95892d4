//! A game written out, in the same form for both games.

use super::Seat;
use crate::text::join;

/// The figures of a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub entry: usize,
    pub side: Seat,
    pub points: i32,
    pub total: i32,
    pub active: bool,
    pub ends_round: bool,
}

/// One line of a score sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The index of the log's entry that it comes from. An entry may have several lines.
    pub entry: usize,
    /// Whose column it is in. Partners share the column of the first of them.
    pub side: Seat,
    /// What happened, in a few words.
    pub text: String,
    /// What it scored.
    pub points: i32,
    /// The side's score after this line.
    pub total: i32,
    /// An entry that a correction has stranded is kept, and does not count.
    pub active: bool,
    /// Whether a line is ruled after it, as at the end of a deal.
    pub ends_round: bool,
    /// What is doubtful about it.
    pub flag: Option<String>,
    /// What the players wrote about it, if it is the first line of its entry.
    pub note: String,
}

/// A game as it would be written on paper: a column for each side, and a line for each score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// The name of the game.
    pub title: &'static str,
    /// Each side's name.
    pub sides: Vec<String>,
    /// Each side's score.
    pub totals: Vec<i32>,
    /// The lines, oldest first.
    pub lines: Vec<Line>,
    /// Named rows, with a figure for each side.
    pub figures: Vec<(&'static str, Vec<String>)>,
    /// How the match stands, if the game is part of one.
    pub standing: String,
    /// Whose turn it is, in a game that has turns.
    pub to_play: Option<Seat>,
    /// The sides that have left the game, and cannot lead or win.
    pub left: Vec<Seat>,
    /// Who won, once the game is over.
    pub verdict: Option<String>,
}

impl Sheet {
    pub(crate) fn new(title: &'static str, sides: Vec<String>) -> Self {
        Self {
            title,
            totals: vec![0; sides.len()],
            sides,
            ..Self::default()
        }
    }

    pub(crate) fn add(&mut self, row: Row, text: String, flag: Option<String>, note: &str) {
        let Row {
            entry,
            side,
            points,
            total,
            active,
            ends_round,
        } = row;
        if let Some(score) = self.totals.get_mut(side.index()) {
            *score = total;
        }
        self.lines.push(Line {
            entry,
            side,
            text,
            points,
            total,
            active,
            ends_round,
            flag,
            note: note.to_owned(),
        });
    }

    pub(crate) fn add_figures(&mut self, name: &'static str, figure: &dyn Fn(Seat) -> String) {
        self.figures
            .push((name, self.columns().map(figure).collect()));
    }

    /// The sides, from left to right.
    pub fn columns(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::ALL.into_iter().take(self.sides.len())
    }

    /// A side's name.
    pub fn name(&self, side: Seat) -> &str {
        self.sides.get(side.index()).map_or("", String::as_str)
    }

    /// A side's score.
    pub fn total(&self, side: Seat) -> i32 {
        self.totals.get(side.index()).copied().unwrap_or(0)
    }

    /// How many lines do not count.
    pub fn stranded(&self) -> usize {
        self.lines.iter().filter(|line| !line.active).count()
    }

    /// "Ann 121, Bob 98".
    pub fn scoreline(&self) -> String {
        let score = |side| format!("{} {}", self.name(side), self.total(side));
        join(self.columns().map(score), ", ")
    }

    /// Who leads, and by how much unless nobody else is still playing.
    pub(crate) fn leader(&self) -> (Seat, Option<i32>) {
        let playing = self.columns().filter(|side| !self.left.contains(side));
        let leader = playing
            .clone()
            .max_by_key(|&side| self.total(side))
            .unwrap_or_default();
        let others = playing.filter(|&side| side != leader);
        (
            leader,
            others
                .map(|side| self.total(leader) - self.total(side))
                .min(),
        )
    }

    /// The lines as they fall on paper. Each row has a place for each side, which may hold an
    /// index of [`Sheet::lines`].
    pub fn rows(&self) -> Vec<Vec<Option<usize>>> {
        let mut rows = Vec::new();
        let mut previous: Option<&Line> = None;

        for (index, line) in self.lines.iter().enumerate() {
            let fits_beside =
                previous.is_some_and(|last| last.side < line.side && !last.ends_round);
            if !fits_beside {
                rows.push(vec![None; self.sides.len()]);
            }
            if let Some(place) = rows
                .last_mut()
                .and_then(|row| row.get_mut(line.side.index()))
            {
                *place = Some(index);
            }
            previous = Some(line);
        }
        rows
    }

    /// A side's score at the start, and after each line that changed any score.
    pub fn race(&self, side: Seat) -> Vec<i32> {
        let mut score = 0;
        let mut scores = vec![score];

        for line in self
            .lines
            .iter()
            .filter(|line| line.active && line.points != 0)
        {
            if line.side == side {
                score = line.total;
            }
            scores.push(score);
        }
        scores
    }
}
