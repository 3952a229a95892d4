//! Every way in which the rack alone can start a word. They are the same all over the board, so
//! they are found once.

use std::ops::Range;

use super::alphabet::{END, Letters, Placed};
use super::graph::{Edge, Graph};
use super::hand::{Hand, Left};

/// How far a word has got.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// Its latest letter.
    pub edge: Edge,
    pub left: Left,
    pub placed: Placed,
}

impl Progress {
    /// Before any tile is placed.
    pub fn at(edge: Edge, left: Left) -> Self {
        Self {
            edge,
            left,
            placed: Placed::NOTHING,
        }
    }

    pub fn placing(self, edge: Edge, hand: &Hand) -> Self {
        Self {
            edge,
            left: hand.after(self.left, edge.letter()),
            placed: self.placed.and(edge.letter()),
        }
    }
}

pub(super) struct Start {
    pub progress: Progress,
    /// The letters that can follow and that the rack still has, and [`END`] if it is a word.
    pub from_rack: Letters,
    /// The places of those that go on from it, among the starts that are a tile longer.
    longer: Range<u32>,
}

impl Start {
    fn new(progress: Progress) -> Self {
        Self {
            progress,
            from_rack: Letters::NONE,
            longer: 0..0,
        }
    }
}

/// Those of no tiles, then those of one, and so on.
pub(super) struct Starts(Vec<Vec<Start>>);

impl Starts {
    pub fn new(graph: &Graph, held: Left) -> Self {
        Self(vec![vec![Start::new(Progress::at(graph.root(), held))]])
    }

    /// Adds those that are a tile longer. `false` once there are none.
    pub fn grow(&mut self, graph: &Graph, hand: &Hand) -> bool {
        let Some(longest) = self.0.last_mut().filter(|starts| !starts.is_empty()) else {
            return false;
        };

        let mut longer = Vec::with_capacity(longest.len());
        for start in longest {
            let (progress, first) = (start.progress, longer.len() as u32);
            if progress.edge.ends_word() {
                start.from_rack = Letters::only(END);
            }
            graph.each_after(progress.edge, hand.letters(progress.left), |next| {
                start.from_rack = start.from_rack | Letters::only(next.letter());
                longer.push(Start::new(progress.placing(next, hand)));
            });
            start.longer = first..longer.len() as u32;
        }
        self.0.push(longer);
        true
    }

    pub fn of_length(&self, tiles: usize) -> &[Start] {
        self.0.get(tiles).map_or(&[], Vec::as_slice)
    }

    /// Those that go on from `start`, which has so many tiles.
    pub fn after(&self, start: &Start, tiles: usize) -> &[Start] {
        &self.of_length(tiles + 1)[start.longer.start as usize..start.longer.end as usize]
    }
}
