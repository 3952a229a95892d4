//! Finds every legal play of a rack, by Appel and Jacobson's method. docs/board.md explains it.

mod alphabet;
pub(crate) mod building;
mod graph;
mod hand;
mod line;
mod plays;
mod search;
mod starts;
mod tally;

use std::fmt;

pub use building::ListTooLarge;
pub use plays::{FoundPlay, Plays};

use super::{Board, PlayScore, Rack, WordList, WordScore};
use alphabet::Alphabet;
use building::Gathering;
use graph::Graph;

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
    pub fn plays(&self, board: &Board, rack: &Rack) -> Plays {
        search::search(self, board, rack)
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
