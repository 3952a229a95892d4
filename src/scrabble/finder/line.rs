//! One row or column of the board, with all that the search asks of its squares.

use super::Finder;
use super::alphabet::{Code, Letters};
use super::graph::Graph;
use crate::scrabble::{Board, Direction, Premium, Square};

/// A tile on the board.
#[derive(Clone, Copy)]
pub(super) struct Laid {
    pub letter: Code,
    pub value: u8,
}

/// The default is the one past the edge, which is empty and takes no tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub laid: Option<Laid>,
    /// The letters that make no cross-word here, or one that is listed.
    pub allowed: Letters,
    /// What the other tiles of the cross-word are worth, if a tile here makes one.
    pub crossing: Option<u32>,
    pub letter_times: u32,
    pub word_times: u32,
    /// Whether a play that covers it touches the board's tiles, or the centre.
    pub is_anchor: bool,
}

/// The board as it is read in one direction.
pub(super) struct Lines<'a> {
    board: &'a Board,
    graph: &'a Graph,
    direction: Direction,
    size: usize,
    /// Line by line.
    tiles: Vec<Option<Laid>>,
}

impl<'a> Lines<'a> {
    pub fn new(finder: &'a Finder, board: &'a Board, direction: Direction) -> Self {
        let size = board.size() as usize;
        let laid = |index: usize| {
            let tile = board.tile(square(direction, index / size, index % size))?;
            Some(Laid {
                letter: finder.alphabet.code(tile.letter),
                value: tile.value,
            })
        };

        Self {
            board,
            graph: &finder.graph,
            direction,
            size,
            tiles: (0..size * size).map(laid).collect(),
        }
    }

    /// The cells of a line, and one past its end. Only `wanted` letters are tried in cross-words.
    pub fn cells(&self, line: usize, wanted: Letters) -> Vec<Cell> {
        let cells = (0..self.size).map(|place| self.cell(line, place, wanted));
        cells.chain([Cell::default()]).collect()
    }

    fn cell(&self, line: usize, place: usize, wanted: Letters) -> Cell {
        if let Some(laid) = self.tile(line, place) {
            return Cell {
                laid: Some(laid),
                ..Cell::default()
            };
        }

        let square = square(self.direction, line, place);
        let (letter_times, word_times) = match self.board.premium(square) {
            Some(Premium::Letter(premium)) => (premium.factor(), 1),
            Some(Premium::Word(factor)) => (1, factor),
            None => (1, 1),
        };
        let (allowed, crossing) = self.cross_word(line, place, wanted);
        let is_beside_tile = [place.wrapping_sub(1), place + 1]
            .into_iter()
            .any(|beside| self.tile(line, beside).is_some());

        Cell {
            laid: None,
            allowed,
            crossing,
            letter_times,
            word_times,
            is_anchor: is_beside_tile || crossing.is_some() || square == self.board.centre(),
        }
    }

    /// The letters that fit between the tiles on either side of a line, and what those are worth.
    fn cross_word(&self, line: usize, place: usize, wanted: Letters) -> (Letters, Option<u32>) {
        let tile = |line: usize| self.tile(line, place);
        let first = line - (0..line).rev().map_while(tile).count();
        let before = (first..line).filter_map(tile);
        let after = (line + 1..self.size).map_while(tile);
        if first == line && tile(line + 1).is_none() {
            return (Letters::ALL, None);
        }

        let graph = self.graph;
        let beginning = graph.walk(graph.root(), before.clone().map(|laid| laid.letter));
        let mut allowed = Letters::NONE;
        for middle in beginning.into_iter().flat_map(|edge| graph.after(edge)) {
            let ending = after.clone().map(|laid| laid.letter);
            if wanted.has(middle.letter())
                && graph
                    .walk(middle, ending)
                    .is_some_and(|end| end.ends_word())
            {
                allowed = allowed | Letters::only(middle.letter());
            }
        }

        let value = before.chain(after).map(|laid| u32::from(laid.value)).sum();
        (allowed, Some(value))
    }

    fn tile(&self, line: usize, place: usize) -> Option<Laid> {
        if line >= self.size || place >= self.size {
            return None;
        }
        self.tiles[line * self.size + place]
    }
}

/// The square so far along a row, or down a column.
pub(super) fn square(direction: Direction, line: usize, place: usize) -> Square {
    match direction {
        Direction::Across => Square::new(line as i32, place as i32),
        Direction::Down => Square::new(place as i32, line as i32),
    }
}
