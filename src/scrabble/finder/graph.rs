//! The words as a graph in which equal beginnings, and equal endings, are stored once.

use itertools::Itertools;

use super::alphabet::{CODE_BITS, Code, END};

/// One letter of a word, and the way on from it. A node is a run of these, in the order of their letters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Edge(u32);

impl Edge {
    const ENDS_WORD: u32 = 1 << CODE_BITS;
    const IS_LAST: u32 = 2 << CODE_BITS;
    const TARGET_SHIFT: u32 = CODE_BITS + 2;
    /// The most that a graph can address.
    pub const MOST: usize = 1 << (u32::BITS - Self::TARGET_SHIFT);
    /// The graph's first node, to which an edge leads if no word goes on from it.
    pub const DEAD_END: Self = Self(END as u32 | Self::IS_LAST);

    pub fn new(letter: Code, ends_word: bool) -> Self {
        Self(u32::from(letter) | if ends_word { Self::ENDS_WORD } else { 0 })
    }

    pub fn lead_to(&mut self, node: u32) {
        self.0 |= node << Self::TARGET_SHIFT;
    }

    pub fn make_last(&mut self) {
        self.0 |= Self::IS_LAST;
    }

    pub fn letter(self) -> Code {
        self.0 as Code & END
    }

    pub fn ends_word(self) -> bool {
        self.0 & Self::ENDS_WORD != 0
    }

    /// Whether it is the last of its node.
    pub fn is_last(self) -> bool {
        self.0 & Self::IS_LAST != 0
    }

    fn target(self) -> usize {
        (self.0 >> Self::TARGET_SHIFT) as usize
    }
}

#[derive(Clone)]
pub(super) struct Graph {
    edges: Box<[Edge]>,
    root: Edge,
}

impl Graph {
    pub fn new(edges: Vec<Edge>, root: Edge) -> Self {
        Self {
            edges: edges.into(),
            root,
        }
    }

    /// The edge that leads to the first letters of the words.
    pub fn root(&self) -> Edge {
        self.root
    }

    pub fn size(&self) -> usize {
        size_of_val(&*self.edges)
    }

    /// The letters that can follow.
    pub fn after(&self, edge: Edge) -> impl Iterator<Item = Edge> {
        let rest = self.edges[edge.target()..].iter().copied();
        rest.take_while_inclusive(|edge| !edge.is_last())
    }

    pub fn follow(&self, edge: Edge, letter: Code) -> Option<Edge> {
        let next = self.after(edge).find(|next| next.letter() >= letter)?;
        (next.letter() == letter).then_some(next)
    }

    pub fn walk(&self, from: Edge, mut letters: impl Iterator<Item = Code>) -> Option<Edge> {
        letters.try_fold(from, |edge, letter| self.follow(edge, letter))
    }
}
