//! The board as rows and as columns, with all that the search asks of its squares.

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
    pub crossing: Option<u16>,
    pub letter_times: u8,
    pub word_times: u8,
    /// Whether a play that covers it touches the board's tiles, or the centre.
    pub is_anchor: bool,
}

impl Cell {
    /// How many times a tile's value counts in the cross-word.
    pub fn cross_times(&self) -> u32 {
        self.crossing.map_or(0, |_| self.word_times.into())
    }

    /// What the cross-word scores, apart from the tile that is placed here.
    pub fn cross_points(&self) -> u32 {
        u32::from(self.crossing.unwrap_or(0)) * u32::from(self.word_times)
    }
}

/// A row or a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Line {
    pub is_down: bool,
    pub number: u8,
}

impl Line {
    pub fn direction(self) -> Direction {
        Direction::ALL[usize::from(self.is_down)]
    }

    /// The square so far along it.
    pub fn square(self, place: usize) -> Square {
        match self.is_down {
            false => Square::new(self.number.into(), place as i32),
            true => Square::new(place as i32, self.number.into()),
        }
    }

    /// The line that crosses it at `place`, and the place in that line.
    fn crossing(self, place: usize) -> (Self, usize) {
        let crossing = Self {
            is_down: !self.is_down,
            number: place as u8,
        };
        (crossing, self.number.into())
    }
}

#[derive(Clone)]
pub(super) struct Grid {
    size: usize,
    /// The rows and then the columns, each with a cell past its end.
    cells: Vec<Cell>,
    /// Only these are tried in cross-words.
    wanted: Letters,
    pub bingo: u32,
}

impl Grid {
    pub fn new(finder: &Finder, board: &Board, wanted: Letters) -> Self {
        let size = board.size() as usize;
        let mut grid = Self {
            size,
            cells: vec![Cell::default(); 2 * size * (size + 1)],
            wanted,
            bingo: board.bingo(),
        };

        for row in grid.lines().take(size) {
            for place in 0..size {
                grid.set(row, place, cell_of(finder, board, row.square(place)));
            }
        }
        for line in grid.lines() {
            let mut place = 0;
            while place < size {
                place = match grid.cells(line)[place].laid {
                    Some(_) => grid.mark_ends(&finder.graph, line, place),
                    None => place + 1,
                };
            }
        }
        grid
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let size = self.size as u8;
        let lines = move |is_down| (0..size).map(move |number| Line { is_down, number });
        lines(false).chain(lines(true))
    }

    pub fn cells(&self, line: Line) -> &[Cell] {
        &self.cells[self.start_of(line)..][..=self.size]
    }

    /// Puts tiles on the empty squares of a line, from `first` on.
    pub fn lay(
        &mut self,
        graph: &Graph,
        line: Line,
        first: usize,
        tiles: impl Iterator<Item = Laid>,
    ) {
        let mut place = first;
        for tile in tiles {
            while self.cells(line)[place].laid.is_some() {
                place += 1;
            }
            self.set(line, place, covered_by(tile));

            let (crossing, across) = line.crossing(place);
            self.mark_ends(graph, crossing, across);
        }
        self.mark_ends(graph, line, place);
    }

    fn start_of(&self, line: Line) -> usize {
        let index = usize::from(line.is_down) * self.size + usize::from(line.number);
        index * (self.size + 1)
    }

    fn cell_mut(&mut self, (line, place): (Line, usize)) -> &mut Cell {
        let index = self.start_of(line) + place;
        &mut self.cells[index]
    }

    fn set(&mut self, line: Line, place: usize, cell: Cell) {
        *self.cell_mut((line, place)) = cell;
        *self.cell_mut(line.crossing(place)) = cell;
    }

    /// Tells the squares at both ends of the tiles through `place` what may go on them. Gives the
    /// place after those tiles.
    fn mark_ends(&mut self, graph: &Graph, line: Line, place: usize) -> usize {
        let (before, after) = self.cells(line).split_at(place);
        let start = place - tiles_in(before.iter().rev());
        let end = place + tiles_in(after.iter());

        let ends = [
            start.checked_sub(1),
            Some(end).filter(|&end| end < self.size),
        ];
        for empty in ends.into_iter().flatten() {
            let (allowed, value) = self.cross_word(graph, line, empty);
            self.cell_mut((line, empty)).is_anchor = true;

            let crossing = self.cell_mut(line.crossing(empty));
            crossing.allowed = allowed;
            crossing.crossing = Some(value);
            crossing.is_anchor = true;
        }
        end
    }

    /// The letters that fit between the tiles on either side of `place`, and what those are worth.
    fn cross_word(&self, graph: &Graph, line: Line, place: usize) -> (Letters, u16) {
        let cells = self.cells(line);
        let start = place - tiles_in(cells[..place].iter().rev());
        let before = cells[start..].iter().map_while(|cell| cell.laid);
        let after = cells[place + 1..].iter().map_while(|cell| cell.laid);

        let mut allowed = Letters::NONE;
        if let Some(beginning) = graph.walk(graph.root(), before.clone().map(|laid| laid.letter)) {
            graph.each_after(beginning, self.wanted, |middle| {
                let end = graph.walk(middle, after.clone().map(|laid| laid.letter));
                if end.is_some_and(|end| end.ends_word()) {
                    allowed = allowed | Letters::only(middle.letter());
                }
            });
        }

        let value = before.chain(after).map(|laid| u16::from(laid.value)).sum();
        (allowed, value)
    }
}

/// How many tiles lie side by side at the start of some cells.
pub(super) fn tiles_in<'a>(cells: impl Iterator<Item = &'a Cell>) -> usize {
    cells.take_while(|cell| cell.laid.is_some()).count()
}

fn covered_by(tile: Laid) -> Cell {
    Cell {
        laid: Some(tile),
        ..Cell::default()
    }
}

/// A square as if it had no neighbours.
fn cell_of(finder: &Finder, board: &Board, square: Square) -> Cell {
    if let Some(tile) = board.tile(square) {
        return covered_by(Laid {
            letter: finder.alphabet.code(tile.letter),
            value: tile.value,
        });
    }

    let (letter_times, word_times) = match board.premium(square) {
        Some(Premium::Letter(premium)) => (premium.factor(), 1),
        Some(Premium::Word(factor)) => (1, factor),
        None => (1, 1),
    };
    Cell {
        laid: None,
        allowed: Letters::ALL,
        crossing: None,
        letter_times: letter_times as u8,
        word_times: word_times as u8,
        is_anchor: square == board.centre(),
    }
}
