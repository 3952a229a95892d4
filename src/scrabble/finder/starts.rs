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
    pub fn at(edge: Edge, hand: &Hand) -> Self {
        Self {
            edge,
            left: hand.whole,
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
    /// The letters that can follow.
    pub onward: Letters,
    /// Those of them that the rack still has, and [`END`] if it is a word.
    pub from_rack: Letters,
    /// The places of those that go on from it, among the starts that are a tile longer.
    pub longer: Range<usize>,
}

/// The starts of one tile, then those of two, and so on. The last length has none.
pub(super) fn by_length(graph: &Graph, hand: &Hand) -> Vec<Vec<Start>> {
    let mut lengths = Vec::new();
    let mut longer = Vec::new();
    grow(Progress::at(graph.root(), hand), graph, hand, &mut longer);

    while !longer.is_empty() {
        let words = std::mem::take(&mut longer).into_iter();
        let starts = words.map(|progress| grow(progress, graph, hand, &mut longer));
        lengths.push(starts.collect());
    }
    lengths.push(Vec::new());
    lengths
}

/// Looks at what can follow a start, and adds those that are a tile longer to `longer`.
fn grow(progress: Progress, graph: &Graph, hand: &Hand, longer: &mut Vec<Progress>) -> Start {
    let on_rack = hand.letters(progress.left);
    let first = longer.len();
    let mut onward = Letters::NONE;
    for next in graph.after(progress.edge) {
        onward = onward | Letters::only(next.letter());
        if on_rack.has(next.letter()) {
            longer.push(progress.placing(next, hand));
        }
    }

    let ending = match progress.edge.ends_word() {
        true => Letters::only(END),
        false => Letters::NONE,
    };
    Start {
        progress,
        onward,
        from_rack: onward & on_rack | ending,
        longer: first..longer.len(),
    }
}
