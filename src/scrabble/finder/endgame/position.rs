//! The positions of an endgame, and the turns between them.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::scrabble::finder::Finder;
use crate::scrabble::finder::grid::{Grid, Laid};
use crate::scrabble::finder::hand::{Hand, Left};
use crate::scrabble::finder::plays::Found;
use crate::scrabble::finder::search::Search;
use crate::scrabble::{Board, Move, Rack};

/// What stays the same throughout.
pub(super) struct Rules<'a> {
    finder: &'a Finder,
    board: Board,
    racks: [Rack; 2],
    hands: [Hand; 2],
}

#[derive(Clone)]
pub(super) struct Position {
    grid: Grid,
    pub key: Key,
}

/// What tells one position from another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    /// A sum of the hashes of the plays so far, in which their order is lost.
    plays: u64,
    /// The tiles of the player to move, and of the other.
    left: [Left; 2],
    to_move: u8,
    follows_a_pass: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Turn {
    /// `None` is a pass.
    play: Option<Found>,
    left: Left,
    /// What it scores. If it ends the game, that includes the tiles left over.
    pub gain: i32,
    pub ends_game: bool,
    /// Its gain, and a guess at the rest.
    pub promise: i32,
}

impl<'a> Rules<'a> {
    pub fn new(finder: &'a Finder, board: &Board, racks: [&Rack; 2]) -> Self {
        Self {
            finder,
            board: board.clone(),
            racks: racks.map(Rack::clone),
            hands: racks.map(|rack| Hand::of(rack, &finder.alphabet)),
        }
    }

    pub fn start(&self) -> Position {
        let [mine, theirs] = &self.hands;
        let letters = mine.letters(mine.whole) | theirs.letters(theirs.whole);
        Position {
            grid: Grid::new(self.finder, &self.board, letters),
            key: Key {
                plays: 0,
                left: [mine.whole, theirs.whole],
                to_move: 0,
                follows_a_pass: false,
            },
        }
    }

    /// Every play and the pass, the most promising first.
    pub fn turns(&self, position: &Position) -> Vec<Turn> {
        let Key { left, to_move, .. } = position.key;
        let hand = &self.hands[usize::from(to_move)];
        let theirs = self.hands[usize::from(1 - to_move)].worth(left[1]) as i32;

        let turn = |play: Option<Found>, left: Left| {
            let points = play.map_or(0, |found| found.points.0 as i32);
            let mine = hand.worth(left) as i32;
            let ending = match play {
                Some(_) if left == 0 => Some(2 * theirs),
                None if position.key.follows_a_pass => Some(theirs - mine),
                _ => None,
            };
            Turn {
                play,
                left,
                gain: points + ending.unwrap_or(0),
                ends_game: ending.is_some(),
                promise: points + ending.unwrap_or(-2 * mine - TEMPO),
            }
        };

        let mut turns = vec![turn(None, left[0])];
        let search = Search::new(&self.finder.graph, &position.grid, hand, left[0]);
        search.each_play(|found, left| turns.push(turn(Some(found), left)));
        turns.sort_unstable_by_key(|turn| (Reverse(turn.promise), turn.play));
        turns
    }

    pub fn after(&self, position: &Position, turn: Turn) -> Position {
        let hand = &self.hands[usize::from(position.key.to_move)];
        let mut grid = position.grid.clone();

        if let Some(found) = turn.play {
            let tiles = found.letters().map(|(letter, is_blank)| Laid {
                letter,
                value: if is_blank {
                    0
                } else {
                    hand.value(letter) as u8
                },
            });
            grid.lay(&self.finder.graph, found.line, found.first.into(), tiles);
        }
        Position {
            grid,
            key: position.key.after(turn),
        }
    }

    /// Whether a first turn is this move.
    pub fn is_same(&self, turn: Turn, action: &Move) -> bool {
        let is_own = |own: &Move| own.is_same_as(action);
        turn.play.map_or(0, |found| found.points.0) == action.score()
            && self.spelt_out(&[turn]).first().is_some_and(is_own)
    }

    /// A line from the start.
    pub fn spelt_out(&self, line: &[Turn]) -> Vec<Move> {
        let mut board = self.board.clone();
        let make = |(turn, rack): (&Turn, &Rack)| {
            let play = turn.play?.spelt_out(&self.finder.alphabet, &board, rack);
            let score = board.score(&play).ok()?;
            board.place(&score);
            Some(score)
        };
        let scores = line.iter().zip(self.racks.iter().cycle()).map(make);
        scores
            .map(|score| score.map_or(Move::Pass, Move::Play))
            .collect()
    }
}

/// About what it costs to let the other player move again.
const TEMPO: i32 = 10;

impl Key {
    pub fn after(self, turn: Turn) -> Self {
        let hash = |found: Found| {
            // The sums of a weaker hash, such as FNV, are often the same for other squares.
            let mut hasher = DefaultHasher::new();
            found.hash(&mut hasher);
            hasher.finish()
        };
        Self {
            plays: self.plays.wrapping_add(turn.play.map_or(0, hash)),
            left: [self.left[1], turn.left],
            to_move: 1 - self.to_move,
            follows_a_pass: turn.play.is_none(),
        }
    }
}
