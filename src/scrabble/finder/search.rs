//! Walks the graph along the lines of the board.
//!
//! Each word is found from the first anchor that it covers. The search deals in letters, and leaves
//! the choice of which are blanks to the tally.

use std::cmp::Reverse;

use super::alphabet::{END, Letters, Placed};
use super::graph::Graph;
use super::grid::{Cell, Grid, Line, tiles_in};
use super::hand::{Hand, Left};
use super::plays::Found;
use super::starts::{Progress, Start, Starts};
use super::tally::Tally;

/// A square where words can begin, and the first anchor that they cover.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub line: Line,
    pub first: u8,
    pub anchor: u8,
}

/// The plays of some tiles on a board.
pub(super) struct Search<'a> {
    graph: &'a Graph,
    pub grid: &'a Grid,
    pub hand: &'a Hand,
    /// The tiles of the hand that may be played.
    held: Left,
    pub starts: Starts,
}

impl<'a> Search<'a> {
    /// One that is ready for [`Search::plays_at`].
    pub fn new(graph: &'a Graph, grid: &'a Grid, hand: &'a Hand, held: Left) -> Self {
        let mut search = Self::unprepared(graph, grid, hand, held);
        while search.prepare() {}
        search
    }

    pub fn unprepared(graph: &'a Graph, grid: &'a Grid, hand: &'a Hand, held: Left) -> Self {
        Self {
            graph,
            grid,
            hand,
            held,
            starts: Starts::new(graph, held),
        }
    }

    /// Takes a step towards being ready. `false` once it is.
    pub fn prepare(&mut self) -> bool {
        self.starts.grow(self.graph, self.hand)
    }

    pub fn spots(&self) -> Vec<Spot> {
        let letters = self.hand.letters(self.held);
        let most_before = self.held.count_ones().saturating_sub(1) as usize;
        let mut spots = Vec::new();

        for line in self.grid.lines() {
            let cells = self.grid.cells(line);
            for (anchor, cell) in cells.iter().enumerate() {
                if !cell.is_anchor || cell.allowed & letters == Letters::NONE {
                    continue;
                }

                let before = cells[..anchor].iter().rev();
                let free = before.clone().take_while(|cell| !cell.is_anchor);
                let lengths = match tiles_in(before) {
                    0 => 0..=free.take(most_before).count(),
                    tiles => tiles..=tiles,
                };
                spots.extend(lengths.map(|before| Spot {
                    line,
                    first: (anchor - before) as u8,
                    anchor: anchor as u8,
                }));
            }
        }
        spots
    }

    /// Tells of every play, and of the tiles that it leaves.
    pub fn each_play(&self, mut tell: impl FnMut(Found, Left)) {
        for spot in self.spots() {
            self.plays_at(spot, EVERY_LENGTH, &mut tell);
        }
    }

    /// The same for one spot, and for plays that place one of these numbers of tiles.
    pub fn plays_at(&self, spot: Spot, lengths: Lengths, tell: &mut impl FnMut(Found, Left)) {
        let mut walk = Walk {
            search: self,
            spot,
            cells: self.grid.cells(spot.line),
            lengths,
            tell,
        };
        walk.run();
    }
}

/// Numbers of tiles, with a bit for each.
pub(super) type Lengths = u8;
pub(super) const EVERY_LENGTH: Lengths = Lengths::MAX;

/// The search of one spot.
struct Walk<'a, Tell> {
    search: &'a Search<'a>,
    spot: Spot,
    cells: &'a [Cell],
    lengths: Lengths,
    tell: &'a mut Tell,
}

impl<Tell: FnMut(Found, Left)> Walk<'_, Tell> {
    fn run(&mut self) {
        let Search { graph, held, .. } = *self.search;
        let [first, anchor] = [self.spot.first, self.spot.anchor].map(usize::from);

        match self.cells[first].laid {
            Some(_) => self.go_on(first, Progress::at(graph.root(), held)),
            None => self.try_starts(anchor, self.search.starts.of_length(anchor - first + 1)),
        }
    }

    /// Takes on those of `starts` whose last tile can lie at `place`.
    fn try_starts(&mut self, place: usize, starts: &[Start]) {
        let allowed = self.cells[place].allowed;
        let fits = |start: &Start| allowed.has(start.progress.edge.letter());
        let next = &self.cells[place + 1];

        if let Some(laid) = next.laid {
            let leads_to_tile =
                |start: &&Start| fits(start) & start.progress.edge.leads_to(laid.letter);
            for start in starts.iter().filter(leads_to_tile) {
                self.go_on(place + 1, start.progress);
            }
            return;
        }

        let tiles = place + 1 - usize::from(self.spot.first);
        let ending = match self.lengths >> tiles & 1 {
            0 => Letters::NONE,
            _ => Letters::only(END),
        };
        let onward = match self.lengths >> tiles >> 1 {
            0 => Letters::NONE,
            _ => next.allowed,
        };

        let needed = onward | ending;
        let can_go_on = |start: &&Start| fits(start) & (start.from_rack & needed != Letters::NONE);
        for start in starts.iter().filter(can_go_on) {
            if start.from_rack.has(END) {
                self.record(place + 1, start.progress.placed);
            }
            if start.from_rack & onward != Letters::NONE {
                self.try_starts(place + 1, self.search.starts.after(start, tiles));
            }
        }
    }

    /// Takes a word on from `place`: through any tiles there, and then with another of the rack's.
    fn go_on(&mut self, mut place: usize, mut progress: Progress) {
        let Search { graph, hand, .. } = *self.search;
        while let Some(laid) = self.cells[place].laid {
            match graph.follow(progress.edge, laid.letter) {
                Some(edge) => progress.edge = edge,
                None => return,
            }
            place += 1;
        }

        if progress.edge.ends_word() {
            self.record(place, progress.placed);
        }
        if self.lengths >> progress.placed.len() >> 1 == 0 {
            return;
        }
        let wanted = self.cells[place].allowed & hand.letters(progress.left);
        graph.each_after(progress.edge, wanted, |edge| {
            self.go_on(place + 1, progress.placing(edge, hand));
        });
    }

    /// Tells of each way of playing the word that stops before `end`.
    fn record(&mut self, end: usize, placed: Placed) {
        let Spot { line, first, .. } = self.spot;
        let cells = &self.cells[first.into()..end];
        let is_wanted = match placed.len() {
            0 => false,
            // A lone tile that makes two words has been found across.
            1 if line.is_down && cells.iter().any(|cell| cell.crossing.is_some()) => false,
            tiles => self.lengths >> tiles & 1 == 1,
        };
        if !is_wanted {
            return;
        }

        let Search { hand, held, .. } = *self.search;
        let tally = Tally::of(cells, placed, hand, self.search.grid.bingo);
        tally.each_way(hand, held, &mut |points, blanks, left| {
            let found = Found {
                points: Reverse(points),
                blanks,
                placed,
                line,
                first,
            };
            (self.tell)(found, left);
        });
    }
}
