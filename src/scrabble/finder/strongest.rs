//! Finds only the strongest move, and so can pass over most of the board.
//!
//! Each spot has a ceiling: the most that any word could bring there. Spots are searched from the
//! highest down, until none is left that could match the best so far.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Finder;
use super::alphabet::{END, Letters};
use super::anagrams::{Anagrams, Jumble};
use super::grid::Grid;
use super::hand::{Hand, Left};
use super::search::{Lengths, Search, Spot};
use super::valuing::{Rated, Valuing};
use crate::scrabble::{Candidate, Equity, RACK_SIZE, Situation};

/// For each number of tiles placed, the most equity that a play can have.
type Ceilings = [Equity; RACK_SIZE + 1];

/// Words are rarely multiplied by more, so a looser ceiling does for those that are.
const USUAL_TIMES: usize = 3;

impl Finder {
    /// The move with most equity, as [`Finder::advise`] would give it, but sooner.
    pub fn strongest(&self, situation: &Situation) -> Candidate {
        let hand = Hand::of(situation.rack(), &self.alphabet);
        let grid = Grid::new(self, situation.board(), hand.letters(hand.whole));
        let search = Search::new(&self.graph, &grid, &hand, hand.whole);
        let valuing = Valuing::new(self, situation, &hand);

        let anagrams = self
            .anagrams
            .get_or_init(|| Anagrams::of(&self.graph, self.alphabet.len()));
        let reach = Reach::new(&search, &valuing, anagrams);
        let spots = search.spots();
        let ceilings = Vec::from_iter(spots.iter().map(|&spot| reach.ceilings(spot)));
        let highest = |ceilings: &Ceilings| ceilings.iter().copied().fold(Equity::LEAST, Ord::max);
        let mut queue: BinaryHeap<_> = ceilings.iter().map(highest).zip(0..).collect();

        let mut best = valuing.exchanges().min();
        while let Some((highest, place)) = queue.pop() {
            let (spot, ceilings): (Spot, Ceilings) = (spots[place], ceilings[place]);
            let to_match = best.map_or(Equity::LEAST, Rated::equity);
            if highest < to_match {
                break;
            }

            let bit = |(tiles, ceiling)| Lengths::from(ceiling >= to_match) << tiles;
            let lengths = ceilings.into_iter().enumerate().map(bit).sum();
            search.plays_at(spot, lengths, &mut |found, left| {
                let rated = valuing.rate(found, left);
                if best.is_none_or(|best| rated < best) {
                    best = Some(rated);
                }
            });
        }
        valuing.candidate(best)
    }
}

/// The most that a rack's tiles can do, whatever they spell.
struct Reach<'a> {
    grid: &'a Grid,
    /// For a number of tiles placed and a word's multiple: their value and their leave together.
    best: [[Equity; USUAL_TIMES + 1]; RACK_SIZE + 1],
    /// For a number of tiles, the most that they are worth.
    values: [u32; RACK_SIZE + 1],
    /// What each tile can be, and its value, highest first.
    tiles: Vec<(Letters, u32)>,
    /// For a number of tiles, whether so many make a word by themselves.
    spell_a_word: [bool; RACK_SIZE + 1],
    /// A bingo's bonus would lift nearly every ceiling, so it counts only where a word may have the letters.
    anagrams: &'a Anagrams,
    letters: Jumble,
    blanks: u32,
}

impl<'a> Reach<'a> {
    fn new(search: &'a Search, valuing: &Valuing, anagrams: &'a Anagrams) -> Self {
        let hand = search.hand;
        let mut tiles = Vec::from_iter(
            hand.each()
                .map(|tile| (hand.letters(tile), hand.worth(tile))),
        );
        tiles.sort_unstable_by_key(|&(_, value)| Reverse(value));

        let mut reach = Self {
            grid: search.grid,
            best: [[Equity::LEAST; USUAL_TIMES + 1]; RACK_SIZE + 1],
            values: [0; RACK_SIZE + 1],
            tiles,
            anagrams,
            letters: hand.codes().fold(Jumble::default(), Jumble::and),
            blanks: hand.blanks.count_ones(),
            spell_a_word: std::array::from_fn(|tiles| {
                let mut starts = search.starts.of_length(tiles).iter();
                starts.any(|start| start.from_rack.has(END))
            }),
        };
        for left in 0..=hand.whole {
            reach.allow(hand, left, valuing.leave(left));
        }
        reach
    }

    fn allow(&mut self, hand: &Hand, left: Left, leave: Equity) {
        let placed = hand.whole ^ left;
        let (count, value) = (placed.count_ones() as usize, hand.worth(placed));

        self.values[count] = self.values[count].max(value);
        for (times, best) in (0..).zip(&mut self.best[count]) {
            *best = (Equity::from(times * value) + leave).max(*best);
        }
    }

    fn ceilings(&self, spot: Spot) -> Ceilings {
        let cells = &self.grid.cells(spot.line)[spot.first.into()..];
        let mut ceilings = [Equity::LEAST; RACK_SIZE + 1];
        // The word, apart from the plain values of the tiles placed.
        let (mut word, mut times, mut cross_words) = (0, 1, 0);
        let (mut placed, mut letters) = (0, self.letters);

        for (length, cell) in cells.iter().enumerate() {
            if let Some(laid) = cell.laid {
                word += u32::from(laid.value);
                letters = letters.and(laid.letter);
                continue;
            }

            let covers_anchor = length > usize::from(spot.anchor - spot.first);
            let may_be_a_word = || match placed {
                _ if placed == length => self.spell_a_word[placed],
                RACK_SIZE => self.anagrams.may_spell(letters, self.blanks),
                _ => true,
            };
            if covers_anchor && may_be_a_word() {
                let bingo = if placed == RACK_SIZE {
                    self.grid.bingo
                } else {
                    0
                };
                ceilings[placed] =
                    Equity::from(word * times + cross_words + bingo) + self.of_tiles(placed, times);
            }

            let fits = |tile: &&(Letters, u32)| tile.0 & cell.allowed != Letters::NONE;
            let Some(&(_, value)) = self.tiles.iter().find(fits) else {
                break;
            };
            if placed == self.tiles.len() {
                break;
            }
            let letter_times = u32::from(cell.letter_times);
            word += value * (letter_times - 1);
            times *= u32::from(cell.word_times);
            cross_words += cell.cross_points() + value * letter_times * cell.cross_times();
            placed += 1;
        }
        ceilings
    }

    fn of_tiles(&self, placed: usize, times: u32) -> Equity {
        let usual = times.min(USUAL_TIMES as u32);
        self.best[placed][usual as usize] + Equity::from((times - usual) * self.values[placed])
    }
}
