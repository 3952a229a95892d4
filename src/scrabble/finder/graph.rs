//! The words as a graph in which equal beginnings, and equal endings, are stored once.

use super::alphabet::{CODE_BITS, Code, END, Letters};

/// One letter of a word, and the way on from it. A node is a run of these, in the order of their letters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Link(u32);

impl Link {
    const ENDS_WORD: u32 = 1 << CODE_BITS;
    const IS_LAST: u32 = 2 << CODE_BITS;
    const TARGET_SHIFT: u32 = CODE_BITS + 2;
    /// The most that a graph can address.
    pub const MOST: usize = 1 << (u32::BITS - Self::TARGET_SHIFT);
    /// The graph's first node, to which a link leads if no word goes on from it.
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

    /// Whether it is the last of its node.
    pub fn is_last(self) -> bool {
        self.0 & Self::IS_LAST != 0
    }

    fn letter(self) -> Code {
        self.0 as Code & END
    }

    fn target(self) -> usize {
        (self.0 >> Self::TARGET_SHIFT) as usize
    }
}

/// A link, with the letters that can follow it. So most tries never wait for the next node to come
/// from memory, and the others go straight to their place in it.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub(super) struct Edge {
    link: Link,
    onward: Letters,
}

impl Edge {
    pub fn letter(self) -> Code {
        self.link.letter()
    }

    pub fn ends_word(self) -> bool {
        self.link.0 & Link::ENDS_WORD != 0
    }

    pub fn leads_to(self, letter: Code) -> bool {
        { self.onward }.has(letter)
    }
}

#[derive(Clone)]
pub(super) struct Graph {
    /// The last leads to the first letters of the words.
    edges: Box<[Edge]>,
}

impl Graph {
    /// The root comes last. `None` if the links are not those of a graph.
    pub fn new(links: &[Link]) -> Option<Self> {
        let mut onward = vec![Letters::NONE; links.len()];
        let mut letters = Letters::NONE;
        for (from_here, link) in onward.iter_mut().zip(links).rev() {
            if link.is_last() {
                letters = Letters::NONE;
            }
            letters = letters | Letters::only(link.letter());
            *from_here = letters & Letters::ALL;
        }

        let edge = |&link: &Link| {
            let onward = *onward.get(link.target())?;
            Some(Edge { link, onward })
        };
        let edges = links.iter().map(edge).collect::<Option<_>>()?;
        links.last()?.is_last().then_some(Self { edges })
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (links, []) = bytes.as_chunks() else {
            return None;
        };
        let links = links.iter().map(|&link| Link(u32::from_le_bytes(link)));
        Self::new(&links.collect::<Vec<_>>())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let links = self.edges.iter().map(|edge| edge.link.0);
        links.flat_map(u32::to_le_bytes).collect()
    }

    /// The edge that leads to the first letters of the words.
    pub fn root(&self) -> Edge {
        self.edges[self.edges.len() - 1]
    }

    pub fn size(&self) -> usize {
        size_of_val(&*self.edges)
    }

    /// Visits those of the `wanted` letters that can follow.
    #[inline(always)]
    pub fn each_after(&self, edge: Edge, wanted: Letters, mut visit: impl FnMut(Edge)) {
        for letter in (edge.onward & wanted).codes() {
            visit(self.after(edge, letter));
        }
    }

    pub fn follow(&self, edge: Edge, letter: Code) -> Option<Edge> {
        edge.leads_to(letter).then(|| self.after(edge, letter))
    }

    fn after(&self, edge: Edge, letter: Code) -> Edge {
        self.edges[edge.link.target() + { edge.onward }.count_before(letter)]
    }

    pub fn walk(&self, from: Edge, mut letters: impl Iterator<Item = Code>) -> Option<Edge> {
        letters.try_fold(from, |edge, letter| self.follow(edge, letter))
    }
}
