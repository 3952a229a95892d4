//! Finds every legal play of a rack, by Appel and Jacobson's method. docs/advice.md explains it.

#[doc(hidden)]
pub mod advice;
mod alphabet;
mod anagrams;
#[doc(hidden)]
pub mod building;
mod endgame;
mod graph;
mod grid;
mod hand;
mod plays;
mod search;
mod starts;
mod strongest;
mod tally;
mod valuing;

use std::fmt;
use std::sync::OnceLock;

pub use advice::{Advice, Listing};
pub use building::ListTooLarge;
pub use endgame::{Endgame, Solution, Variation};
pub use plays::{FoundPlay, Plays};

use super::{Board, PlayScore, Rack, WordList, WordScore};
use alphabet::Alphabet;
use anagrams::Anagrams;
use building::Gathering;
use graph::Graph;
use grid::Grid;
use hand::Hand;
use search::Search;

/// A word list, arranged for finding plays. Make it once, and keep it.
///
/// ```
/// use tilepeg::formats::word_list::{self, Options};
/// use tilepeg::scrabble::{Finder, TileSet};
///
/// let set = TileSet::english();
/// let (list, _) = word_list::read("cat\ncats\nso", &set, Options::default())?;
/// let finder = Finder::new(&list)?;
///
/// let board = set.board("15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15")?;
/// let plays = finder.plays(&board, &set.rack("OS")?);
/// assert_eq!(plays.len(), 2);
///
/// let best = plays.best().ok_or("no play")?;
/// assert_eq!((best.word_list().as_str(), best.total()), ("SO, CATS", 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Finder {
    alphabet: Alphabet,
    graph: Graph,
    /// Words of the list that are never offered.
    withheld: Vec<String>,
    /// Made when the strongest move alone is first asked for.
    anagrams: OnceLock<Anagrams>,
}

impl Finder {
    /// Arranges the words of a list.
    pub fn new(list: &WordList) -> Result<Self, ListTooLarge> {
        let mut words = Gathering::new(list.set());
        words.add(list.words());
        words.building().finish()
    }

    /// Every play of `rack` whose words are all in the list. It uses the first seven tiles.
    ///
    /// Tiles are worth what the board and the rack say, so one finder serves any house rules.
    /// Several blanks can make millions of plays: [`Finder::advise`] holds only the leaders.
    pub fn plays(&self, board: &Board, rack: &Rack) -> Plays {
        let hand = Hand::of(rack, &self.alphabet);
        let grid = Grid::new(self, board, hand.letters(hand.whole));

        let mut found = Vec::new();
        Search::new(&self.graph, &grid, &hand, hand.whole).each_play(|play, _| found.push(play));
        Plays::new(found, board, rack, &self.alphabet)
    }

    /// The words of a play that are not in the list.
    pub fn unlisted(&self, score: &PlayScore) -> Vec<String> {
        self.unlisted_among(score.words())
    }

    pub(crate) fn unlisted_among(&self, words: &[WordScore]) -> Vec<String> {
        let is_listed = |word: &WordScore| {
            let tiles = word.tiles().iter().map(|scored| scored.tile());
            let letters = tiles.map(|tile| self.alphabet.code(tile.letter));
            let end = self.graph.walk(self.graph.root(), letters);
            end.is_some_and(|edge| edge.ends_word()) || self.withheld.contains(&word.word())
        };
        let unlisted = words.iter().filter(|word| !is_listed(word));
        unlisted.map(WordScore::word).collect()
    }

    /// The memory that its words take, in bytes.
    pub fn memory(&self) -> usize {
        self.graph.size()
    }
}

impl fmt::Debug for Finder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder")
            .field("memory", &self.memory())
            .finish_non_exhaustive()
    }
}
