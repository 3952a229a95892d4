//! The best line of play once the bag is empty and both racks are known.
//!
//! Each pass looks one turn further ahead than the last, until one sees every line to its end.

mod position;
mod solver;

use std::cmp::Reverse;

use super::Finder;
use crate::scrabble::{Board, Move, Rack};
use position::{Position, Rules, Turn};
use solver::{Solver, UNBOUNDED, Value};

/// A first move, and what follows when both sides play their best.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// What the player to move gains on the other, with the tiles that are left over.
    pub spread: i32,
    /// The moves of both sides in turn. Unless it is proved, it may stop before the game does.
    pub moves: Vec<Move>,
}

/// What an [`Endgame`] has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The strongest first, each with another first move. It is empty before the first pass ends.
    pub variations: Vec<Variation>,
    /// The one that begins with the move given to [`Endgame::comparing`].
    pub compared: Option<Variation>,
    /// Whether every reply has been tried to the end of the game.
    pub is_proved: bool,
    /// How many turns ahead it has looked.
    pub depth: usize,
}

/// A search for the best line of two players, which goes on for as long as it is stepped.
///
/// Going out gains twice the other's tiles. Two passes in a row end the game, and each loses their own.
///
/// ```
/// use tilepeg::formats::word_list::{self, Options};
/// use tilepeg::scrabble::{Endgame, Finder, TileSet};
///
/// let set = TileSet::english();
/// let finder = Finder::new(&word_list::read("cat\ncats", &set, Options::default())?.0)?;
/// let board = set.board("15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15")?;
///
/// let mut endgame = Endgame::new(&finder, &board, &set.rack("S")?, &set.rack("Q")?);
/// while endgame.step() {}
/// assert_eq!(endgame.solution().variations[0].spread, 6 + 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Endgame<'a> {
    rules: Rules<'a>,
    start: Position,
    solver: Solver,
    /// In the order that the last pass gave them.
    openings: Vec<Opening>,
    /// How many of those this pass has valued.
    valued: usize,
    wanted: usize,
    compared: Option<Turn>,
    solution: Solution,
}

struct Opening {
    turn: Turn,
    /// Of one that is not among the leaders, it is only known to be no more than this.
    value: Value,
}

impl<'a> Endgame<'a> {
    /// For the holder of `rack` to move. It uses the first seven tiles of each.
    pub fn new(finder: &'a Finder, board: &Board, rack: &Rack, opponent: &Rack) -> Self {
        let rules = Rules::new(finder, board, [rack, opponent]);
        let start = rules.start();
        let opening = |turn| Opening {
            turn,
            value: Value::default(),
        };

        Self {
            openings: rules.turns(&start).into_iter().map(opening).collect(),
            rules,
            start,
            solver: Solver::default(),
            valued: 0,
            wanted: 1,
            compared: None,
            solution: Solution::default(),
        }
    }

    /// Finds so many variations, not just the strongest. Each takes time.
    #[must_use]
    pub fn with_variations(mut self, wanted: usize) -> Self {
        self.wanted = wanted.max(1);
        self
    }

    /// Values this move too, if it is legal.
    #[must_use]
    pub fn comparing(mut self, action: &Move) -> Self {
        let mut turns = self.openings.iter().map(|opening| opening.turn);
        self.compared = turns.find(|&turn| self.rules.is_same(turn, action));
        self
    }

    /// Looks at one more position. `false` once the solution is proved.
    pub fn step(&mut self) -> bool {
        if self.solution.is_proved {
            return false;
        }
        if self.solver.is_idle() {
            let turn = self.openings[self.valued].turn;
            let depth = self.solution.depth + 1;
            let to_beat = self.to_beat(turn);
            self.solver.begin(self.start.clone(), turn, depth, to_beat);
        }

        if let Some(value) = self.solver.step(&self.rules) {
            self.take(value);
        }
        !self.solution.is_proved
    }

    /// What the last whole pass found.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// A move that cannot beat the last of the leaders need not be valued exactly.
    fn to_beat(&self, turn: Turn) -> i32 {
        match self.valued < self.wanted || self.compared == Some(turn) {
            true => -UNBOUNDED,
            false => self.openings[self.wanted - 1].value.spread,
        }
    }

    fn take(&mut self, value: Value) {
        let spread = Reverse(value.spread);
        self.openings[self.valued].value = value;

        // It goes after its equals, since its own value may be only a ceiling.
        let valued = &mut self.openings[..=self.valued];
        let place =
            valued[..self.valued].partition_point(|other| Reverse(other.value.spread) <= spread);
        valued[place..].rotate_right(1);

        self.valued += 1;
        if self.valued == self.openings.len() {
            self.valued = 0;
            self.solution = self.conclusion();
        }
    }

    fn conclusion(&self) -> Solution {
        let variation = |opening: &Opening| Variation {
            spread: opening.value.spread,
            moves: self.rules.spelt_out(&opening.value.line),
        };
        let openings = self.openings.iter();
        let is_compared = |opening: &&Opening| Some(opening.turn) == self.compared;

        Solution {
            variations: openings.clone().take(self.wanted).map(variation).collect(),
            compared: openings.clone().find(is_compared).map(variation),
            is_proved: openings.clone().all(|opening| opening.value.is_final),
            depth: self.solution.depth + 1,
        }
    }
}
