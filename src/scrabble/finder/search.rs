//! Walks the graph along each line of the board.
//!
//! Each word is found from the first anchor that it covers. The search deals in letters, and leaves
//! the choice of which are blanks to the tally.

use super::Finder;
use super::alphabet::{END, Letters};
use super::graph::Graph;
use super::hand::Hand;
use super::line::{Cell, Lines};
use super::plays::{Found, Plays};
use super::starts::{self, Progress, Start};
use super::tally::Tally;
use crate::scrabble::{Board, Direction, Rack};

pub(super) fn search(finder: &Finder, board: &Board, rack: &Rack) -> Plays {
    let hand = Hand::of(rack, &finder.alphabet);
    let starts = starts::by_length(&finder.graph, &hand);
    let mut found = Vec::new();

    for direction in Direction::ALL {
        let lines = Lines::new(finder, board, direction);
        for line in 0..board.size() as usize {
            let mut search = Search {
                graph: &finder.graph,
                hand: &hand,
                starts: &starts,
                bingo: board.bingo(),
                is_down: direction == Direction::Down,
                line,
                cells: &lines.cells(line, hand.letters(hand.whole)),
                first: 0,
                found: &mut found,
            };
            search.run();
        }
    }
    Plays::new(found, board, rack, &finder.alphabet)
}

/// The search of one line.
struct Search<'a> {
    graph: &'a Graph,
    hand: &'a Hand,
    starts: &'a [Vec<Start>],
    bingo: u32,
    is_down: bool,
    line: usize,
    cells: &'a [Cell],
    /// The place of the first letter of the word that is being tried.
    first: usize,
    found: &'a mut Vec<Found>,
}

impl Search<'_> {
    fn run(&mut self) {
        for (anchor, cell) in self.cells.iter().enumerate() {
            if !cell.is_anchor || cell.allowed == Letters::NONE {
                continue;
            }

            let before = self.cells[..anchor].iter().rev();
            match before
                .clone()
                .take_while(|cell| cell.laid.is_some())
                .count()
            {
                0 => {
                    self.start_from_rack(anchor, before.take_while(|cell| !cell.is_anchor).count())
                }
                tiles => self.start_from_board(anchor, tiles),
            }
        }
    }

    /// Tries each start whose last tile is on the anchor, which has `room` empty squares before it.
    fn start_from_rack(&mut self, anchor: usize, room: usize) {
        for (before, starts) in (0..=room).zip(self.starts) {
            self.first = anchor - before;
            self.try_starts(anchor, starts);
        }
    }

    /// Takes on those of `starts` whose last tile can lie at `place`.
    fn try_starts(&mut self, place: usize, starts: &[Start]) {
        let allowed = self.cells[place].allowed;
        let fits = |start: &Start| allowed.has(start.progress.edge.letter());
        let next = &self.cells[place + 1];

        if let Some(laid) = next.laid {
            let leads_to_tile = |start: &&Start| fits(start) & start.onward.has(laid.letter);
            for start in starts.iter().filter(leads_to_tile) {
                self.go_on(place + 1, start.progress);
            }
            return;
        }

        let needed = next.allowed | Letters::only(END);
        let can_go_on = |start: &&Start| fits(start) & (start.from_rack & needed != Letters::NONE);
        for start in starts.iter().filter(can_go_on) {
            if start.from_rack.has(END) {
                self.record(place + 1, start.progress);
            }
            if start.from_rack & next.allowed != Letters::NONE {
                let longer = &self.starts[place + 1 - self.first];
                self.try_starts(place + 1, &longer[start.longer.clone()]);
            }
        }
    }

    /// Tries the words that start with the `tiles` before the anchor.
    fn start_from_board(&mut self, anchor: usize, tiles: usize) {
        self.first = anchor - tiles;
        let laid = self.cells[self.first..anchor]
            .iter()
            .flat_map(|cell| cell.laid);

        if let Some(edge) = self
            .graph
            .walk(self.graph.root(), laid.map(|laid| laid.letter))
        {
            self.place_tile(anchor, Progress::at(edge, self.hand));
        }
    }

    /// Takes a word on from `place`: through any tiles there, and then with another of the rack's.
    fn go_on(&mut self, mut place: usize, mut progress: Progress) {
        while let Some(laid) = self.cells[place].laid {
            match self.graph.follow(progress.edge, laid.letter) {
                Some(edge) => progress.edge = edge,
                None => return,
            }
            place += 1;
        }

        if progress.edge.ends_word() {
            self.record(place, progress);
        }
        self.place_tile(place, progress);
    }

    fn place_tile(&mut self, place: usize, progress: Progress) {
        let wanted = self.cells[place].allowed & self.hand.letters(progress.left);
        if wanted == Letters::NONE {
            return;
        }
        for edge in self.graph.after(progress.edge) {
            if wanted.has(edge.letter()) {
                self.go_on(place + 1, progress.placing(edge, self.hand));
            }
        }
    }

    /// Notes each way of playing the word that stops before `end`.
    fn record(&mut self, end: usize, progress: Progress) {
        let cells = &self.cells[self.first..end];
        // A lone tile that makes two words has been found across.
        let is_lone = progress.placed.len() == 1;
        if self.is_down && is_lone && cells.iter().any(|cell| cell.crossing.is_some()) {
            return;
        }

        let tally = Tally::of(cells, progress.placed, self.hand, self.bingo);
        tally.each_way(self.hand, &mut |points, blanks| {
            self.found.push(Found {
                points: std::cmp::Reverse(points),
                blanks,
                placed: progress.placed,
                is_down: self.is_down,
                line: self.line as u8,
                first: self.first as u8,
            });
        });
    }
}
