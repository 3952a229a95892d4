//! Tells at once of most choices of letters that they spell no word. It is never wrongly `false`.

use super::alphabet::{Code, Letters};
use super::graph::{Edge, Graph};

/// It is a Bloom filter of 2¹⁶ blocks. With 270,000 words it errs about once in 200 tries.
const BLOCK_BITS: u32 = 16;

/// A hash of some letters that is the same in any order.
#[derive(Clone, Copy, Default)]
pub(super) struct Jumble(u64);

impl Jumble {
    #[must_use]
    pub fn and(self, letter: Code) -> Self {
        // Squaring keeps the sums of different letters apart.
        let spread = (u64::from(letter) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(
            self.0
                .wrapping_add((spread ^ spread >> 29).wrapping_mul(spread)),
        )
    }

    /// A block, and three bits of it.
    fn bits(self) -> (usize, u64) {
        let bit = |shift: u32| 1 << (self.0 >> shift & 63);
        let block = self.0 >> (u64::BITS - BLOCK_BITS);
        (block as usize, bit(30) | bit(36) | bit(42))
    }
}

#[derive(Clone)]
pub(super) struct Anagrams {
    blocks: Box<[u64]>,
    /// Every letter that a word has.
    letters: Vec<Code>,
}

impl Anagrams {
    pub fn of(graph: &Graph, letters: usize) -> Self {
        let mut anagrams = Self {
            blocks: vec![0; 1 << BLOCK_BITS].into(),
            letters: (0..letters as Code).collect(),
        };
        anagrams.add_words(graph, graph.root(), Jumble::default());
        anagrams
    }

    /// Whether these letters may spell a word, with so many blanks.
    pub fn may_spell(&self, jumble: Jumble, blanks: u32) -> bool {
        let (block, bits) = jumble.bits();
        match blanks {
            0 => self.blocks[block] & bits == bits,
            1 => self
                .letters
                .iter()
                .any(|&letter| self.may_spell(jumble.and(letter), 0)),
            _ => true,
        }
    }

    fn add_words(&mut self, graph: &Graph, from: Edge, jumble: Jumble) {
        graph.each_after(from, Letters::ALL, |edge| {
            let longer = jumble.and(edge.letter());
            if edge.ends_word() {
                let (block, bits) = longer.bits();
                self.blocks[block] |= bits;
            }
            self.add_words(graph, edge, longer);
        });
    }
}
