//! The quick score of a word that was found. A test proves it equal to the explaining scorer.

use super::alphabet::{Code, Placed};
use super::grid::Cell;
use super::hand::{Hand, Left};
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
        let times: u32 = empty
            .clone()
            .map(|cell| u32::from(cell.word_times))
            .product();
        let laid = cells.iter().flat_map(|cell| cell.laid);
        let played_through: u32 = laid.map(|laid| u32::from(laid.value)).sum();

        let count = placed.len();
        let mut base = played_through * times + if count == RACK_SIZE { bingo } else { 0 };
        let mut tiles = [(0, 0); RACK_SIZE];

        for ((tile, letter), cell) in tiles.iter_mut().zip(placed.codes()).zip(empty) {
            base += cell.cross_points();
            let value = hand.value(letter) * u32::from(cell.letter_times);
            let points = value * (times + cell.cross_times());
            *tile = (letter, points);
        }
        Self { base, tiles, count }
    }

    /// Tells of the score, the blanks and the leave of each way in which `held` can spell the word.
    pub fn each_way(&self, hand: &Hand, held: Left, tell: &mut impl FnMut(u32, Blanks, Left)) {
        self.choose(0, held, (self.base, 0), hand, tell);
    }

    /// Chooses a tile or a blank for each letter from the one at `from`.
    fn choose(
        &self,
        from: usize,
        mut left: Left,
        (mut points, blanks): (u32, Blanks),
        hand: &Hand,
        tell: &mut impl FnMut(u32, Blanks, Left),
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
        tell(points, blanks, left);
    }
}
