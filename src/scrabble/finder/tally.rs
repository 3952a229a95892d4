//! The quick score of a word that was found. A test proves it equal to the explaining scorer.

use super::alphabet::{Code, Placed};
use super::hand::{Hand, Left};
use super::line::Cell;
use crate::scrabble::RACK_SIZE;

/// Which of a play's tiles are blanks, with a bit for each.
pub(super) type Blanks = u8;

pub(super) struct Tally {
    /// The score if every tile placed were a blank.
    base: u32,
    /// Each letter placed, and what a tile that bears it adds.
    tiles: [(Code, u32); RACK_SIZE],
    count: usize,
}

impl Tally {
    /// For the word that covers `cells`.
    pub fn of(cells: &[Cell], placed: Placed, hand: &Hand, bingo: u32) -> Self {
        let empty = cells.iter().filter(|cell| cell.laid.is_none());
        let times: u32 = empty.clone().map(|cell| cell.word_times).product();
        let laid = cells.iter().flat_map(|cell| cell.laid);
        let played_through: u32 = laid.map(|laid| u32::from(laid.value)).sum();

        let count = placed.len();
        let mut base = played_through * times + if count == RACK_SIZE { bingo } else { 0 };
        let mut tiles = [(0, 0); RACK_SIZE];

        for ((tile, letter), cell) in tiles.iter_mut().zip(placed.codes()).zip(empty) {
            let cross_times = cell.crossing.map_or(0, |_| cell.word_times);
            base += cell.crossing.unwrap_or(0) * cross_times;
            let points = hand.value(letter) * cell.letter_times * (times + cross_times);
            *tile = (letter, points);
        }
        Self { base, tiles, count }
    }

    /// Tells of the score and the blanks of each way in which the rack can spell the word.
    pub fn each_way(&self, hand: &Hand, tell: &mut impl FnMut(u32, Blanks)) {
        self.choose(0, hand.whole, (self.base, 0), hand, tell);
    }

    /// Chooses a tile or a blank for each letter from the one at `from`.
    fn choose(
        &self,
        from: usize,
        mut left: Left,
        (mut points, blanks): (u32, Blanks),
        hand: &Hand,
        tell: &mut impl FnMut(u32, Blanks),
    ) {
        for (index, &(letter, worth)) in self.tiles[..self.count].iter().enumerate().skip(from) {
            if let Some(rest) = hand.without_blank(left) {
                self.choose(index + 1, rest, (points, blanks | 1 << index), hand, tell);
            }
            match hand.without_tile(left, letter) {
                Some(rest) => left = rest,
                None => return,
            }
            points += worth;
        }
        tell(points, blanks);
    }
}
