//! The puzzles of the day.

use std::fmt;
use std::ops::RangeInclusive;

use crate::cribbage::{Card, Crib, Deal, Hand, Opponent};

/// A position and a rack on each line. `examples/daily_boards.rs` made them.
const BOARDS: &str = include_str!("data/daily-boards.txt");
/// Before this day, Discard had whatever was dealt first.
const FIRST_CHOSEN_DEAL: u64 = 20_270_101;
/// The best throw leads by enough to be the one answer, and by too little to be plain.
const FAIR_LEAD: RangeInclusive<f64> = 0.15..=1.0;

/// A date. Its puzzles are a promise: a link to a day shows the same ones in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    /// Its digits as one number: 20261226.
    number: u64,
}

impl Day {
    /// From `2026-12-26`.
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<u16> = text
            .split(['-', '/', '.'])
            .map(|part| part.trim().parse().ok())
            .collect::<Option<_>>()?;
        let [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] = parts[..] else {
            return None;
        };
        if day > days_in(month, year) {
            return None;
        }
        let number = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
        Some(Self { number })
    }

    /// The hand to count.
    pub fn hand(self) -> Hand {
        Hand::deal(&mut dice(self.number))
    }

    /// The six cards to throw from, and whose crib it is.
    pub fn deal(self) -> ([Card; Deal::SIZE], Crib) {
        let mut dice = dice(!self.number);
        loop {
            let dealt = deal(&mut dice);
            if self.number < FIRST_CHOSEN_DEAL || is_worth_asking(dealt) {
                return dealt;
            }
        }
    }

    /// The position and the rack to find the best play of, in English tiles.
    pub fn position(self) -> (&'static str, &'static str) {
        let [year, month, day] = self.parts();
        // Each year starts somewhere else in the list.
        let place = (97 * year + 31 * month + day) as usize % BOARDS.lines().count().max(1);
        let line = BOARDS.lines().nth(place).unwrap_or_default();
        line.split_once(' ').unwrap_or_default()
    }

    fn parts(self) -> [u64; 3] {
        [
            self.number / 10_000,
            self.number / 100 % 100,
            self.number % 100,
        ]
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [year, month, day] = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

fn is_worth_asking((cards, crib): ([Card; Deal::SIZE], Crib)) -> bool {
    let throws = Deal::new(&cards).map(|deal| deal.throws(crib, Opponent::Skilled));
    matches!(throws.as_deref(), Ok([best, next, ..]) if FAIR_LEAD.contains(&(best.net() - next.net())))
}

fn days_in(month: u16, year: u16) -> u16 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u16::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// Six cards and a crib, drawn as by [`Card::draw`].
pub fn deal(below: &mut dyn FnMut(usize) -> usize) -> ([Card; Deal::SIZE], Crib) {
    let crib = if below(2) == 0 {
        Crib::Mine
    } else {
        Crib::Theirs
    };
    (Card::draw(below), crib)
}

/// The SplitMix64 generator. It is ours because no library promises the same numbers for ever.
fn dice(mut state: u64) -> impl FnMut(usize) -> usize {
    move |limit| {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }
}
