//! Builds a [`Finder`] in steps of any size, so that the page can show progress.
//!
//! Words are added in order. Once no later word can pass through a node, it is swapped for an equal
//! one that the graph already has, if there is one. This is the method of Daciuk and others.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use hashbrown::{DefaultHashBuilder, HashTable};
use itertools::Itertools;

use super::Finder;
use super::alphabet::{Alphabet, Code, END};
use super::graph::{Graph, Link};
use crate::scrabble::{Layout, TileSet};

/// A list's words have too little in common to be arranged. Those of a language are far from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ListTooLarge;

/// Words that are being collected, in any order.
pub struct Gathering {
    alphabet: Alphabet,
    /// Each holds some words in order, with [`END`] between them.
    batches: Vec<Vec<Code>>,
    count: usize,
    withheld: Vec<String>,
}

impl Gathering {
    /// For words that this set spells.
    pub fn new(set: &TileSet) -> Self {
        Self {
            alphabet: Alphabet::of(set),
            batches: Vec::new(),
            count: 0,
            withheld: Vec::new(),
        }
    }

    /// Takes some words in the set's capitals, less those that could not lie on any board.
    pub fn add<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        let mut codes = Vec::new();
        for word in words {
            let start = codes.len();
            match self.alphabet.spell(word, &mut codes) {
                Some(()) => codes.push(END),
                None => codes.truncate(start),
            }
        }

        let fits = |word: &&[Code]| (2..=Layout::Super.size()).contains(&word.len());
        let mut words: Vec<&[Code]> = split(&codes).filter(fits).collect();
        words.sort_unstable();

        self.count += words.len();
        self.batches.push(words.join(&END));
    }

    /// Takes a word that counts as listed, and that no play is found with.
    pub fn withhold(&mut self, word: &str) {
        self.withheld.push(word.to_owned());
    }

    /// The finder whose [`graph_bytes`] these are, with the words withheld here. `None` if they are damaged.
    pub fn arranged_as(&self, bytes: &[u8]) -> Option<Finder> {
        Some(Finder {
            alphabet: self.alphabet.clone(),
            withheld: self.withheld.clone(),
            graph: Graph::from_bytes(bytes)?,
            anagrams: OnceLock::new(),
        })
    }

    /// Starts on the words that have been taken.
    pub fn building(&self) -> Building<'_> {
        Building {
            gathered: self,
            words: Box::new(self.batches.iter().map(|batch| split(batch)).kmerge()),
            added: 0,
            previous: &[],
            open_edges: Vec::new(),
            open_nodes: Vec::new(),
            edges: vec![Link::DEAD_END],
            nodes: HashTable::with_capacity(self.count / 2),
            hasher: DefaultHashBuilder::default(),
        }
    }
}

/// A finder's words in a form that can be stored. It may change in any release.
pub fn graph_bytes(finder: &Finder) -> Vec<u8> {
    finder.graph.to_bytes()
}

fn split(codes: &[Code]) -> impl Iterator<Item = &[Code]> {
    codes.split(|&code| code == END)
}

/// A finder that is being built.
pub struct Building<'a> {
    gathered: &'a Gathering,
    words: Box<dyn Iterator<Item = &'a [Code]> + 'a>,
    added: usize,
    previous: &'a [Code],
    /// The edges of the nodes along the previous word, which may still gain more.
    open_edges: Vec<Link>,
    /// Where each of those nodes starts.
    open_nodes: Vec<usize>,
    edges: Vec<Link>,
    /// Where each node starts in `edges`, by its contents.
    nodes: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<'a> Building<'a> {
    /// Adds so many more words. `false` if there was no room for them, or they ran out first.
    pub fn add_more(&mut self, words: usize) -> bool {
        for _ in 0..words {
            match self.words.next() {
                Some(word) if self.edges.len() < Link::MOST => self.add(word),
                _ => return false,
            }
        }
        true
    }

    /// How many of the words have been added, from 0 to 1.
    pub fn share_done(&self) -> f64 {
        self.added as f64 / self.gathered.count.max(1) as f64
    }

    /// Adds the rest.
    pub fn finish(mut self) -> Result<Finder, ListTooLarge> {
        self.add_more(usize::MAX);
        self.close_nodes_after(1);

        let mut root = Link::DEAD_END;
        if !self.open_edges.is_empty() {
            root.lead_to(self.close(0));
        }
        self.edges.push(root);
        let graph = Graph::new(&self.edges).filter(|_| self.edges.len() < Link::MOST);

        Ok(Finder {
            alphabet: self.gathered.alphabet.clone(),
            withheld: self.gathered.withheld.clone(),
            graph: graph.ok_or(ListTooLarge)?,
            anagrams: OnceLock::new(),
        })
    }

    fn add(&mut self, word: &'a [Code]) {
        let pairs = word.iter().zip(self.previous);
        let shared = pairs.take_while(|(new, old)| new == old).count();
        self.close_nodes_after(shared + 1);

        for (depth, &letter) in word.iter().enumerate().skip(shared) {
            if depth == self.open_nodes.len() {
                self.open_nodes.push(self.open_edges.len());
            }
            let ends_word = depth + 1 == word.len();
            self.open_edges.push(Link::new(letter, ends_word));
        }
        self.previous = word;
        self.added += 1;
    }

    fn close_nodes_after(&mut self, kept: usize) {
        while self.open_nodes.len() > kept
            && let Some(start) = self.open_nodes.pop()
        {
            let node = self.close(start);
            self.open_edges[start - 1].lead_to(node);
        }
    }

    /// Moves the open edges from `start` on into the graph, and gives their place there.
    fn close(&mut self, start: usize) -> u32 {
        if let Some(last) = self.open_edges.last_mut() {
            last.make_last();
        }
        let node = &self.open_edges[start..];
        let stored = |&place: &u32| {
            let mut nodes = self.edges[place as usize..].split_inclusive(|edge| edge.is_last());
            nodes.next().unwrap_or_default()
        };

        let end = self.edges.len() as u32;
        let entry = self.nodes.entry(
            self.hasher.hash_one(node),
            |place| stored(place) == node,
            |place| self.hasher.hash_one(stored(place)),
        );
        let place = *entry.or_insert(end).get();

        if place == end {
            self.edges.extend(node);
        }
        self.open_edges.truncate(start);
        place
    }
}
