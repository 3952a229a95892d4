//! What self-play found, and the shapes of its tables. `examples/self_play` writes them.

use crate::cribbage::{Card, Crib};

/// The most that a player can need.
pub const MOST_NEEDED: usize = 121;
/// Pegging of more than this in one deal counts as this.
pub const MOST_PEGGED: usize = 9;
/// A hand scores from 0 to 29.
pub const HAND_TOTALS: usize = 30;
/// The sets of four ranks, repeats allowed.
pub const HOLDINGS: usize = 1820;
/// Holdings that peg alike share a kind.
pub const KINDS: usize = 20;

/// How often a deal's pegging brings the dealer so many points, and pone so many. Only the ratios matter.
pub type Pegged = [[u16; MOST_PEGGED + 1]; MOST_PEGGED + 1];

include!("../data/self_play.rs");

/// The place of the dealer, or of pone, in the tables that have both.
pub fn role(crib: Crib) -> usize {
    usize::from(crib == Crib::Theirs)
}

/// The place of four cards among the [`HOLDINGS`], by the combinatorial number system.
pub fn holding(cards: [Card; 4]) -> usize {
    let mut ranks = cards.map(|card| card.rank() as usize);
    ranks.sort_unstable();

    let [a, b, c, d] = ranks;
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

/// The chance that a byte of [`CHANCES`] stands for. Its odds are the square of `byte` to
/// `255 - byte`, which is finest for long shots.
pub fn chance_of(byte: u8) -> f64 {
    let [won, lost] = [byte, u8::MAX - byte].map(|side| f64::from(side).powi(2));
    won / (won + lost)
}
