//! Every total that a count may come to, with its chance.

use crate::cribbage::count::{Ranks, suit_points};
use crate::cribbage::crib_odds::ThrowWeights;
use crate::cribbage::{Card, HandKind, Rank};

/// A hand and a crib together score less than this.
const TOTALS: usize = 60;

#[derive(Clone)]
pub(super) struct Spread([f64; TOTALS]);

impl Spread {
    pub const EMPTY: Self = Self([0.0; TOTALS]);

    /// From how often each total came up.
    pub fn of_counts<T: Copy + Into<f64>>(counts: &[T]) -> Self {
        let all: f64 = counts.iter().copied().map(T::into).sum();
        let mut spread = Self::EMPTY;
        for (total, &count) in counts.iter().enumerate() {
            spread.add(total, count.into() / all);
        }
        spread
    }

    pub fn add(&mut self, total: usize, chance: f64) {
        self.0[total.min(TOTALS - 1)] += chance;
    }

    /// Each total that can happen, lowest first, with its chance.
    pub fn totals(&self) -> Vec<(usize, f64)> {
        let totals = self.0.iter().copied().enumerate();
        totals.filter(|&(_, chance)| chance > 0.0).collect()
    }

    /// The sum of this count and another that does not depend on it.
    pub fn plus(&self, other: &Self) -> Self {
        let others = other.totals();
        let mut sum = Self::EMPTY;
        for (total, chance) in self.totals() {
            for &(other_total, other_chance) in &others {
                sum.add(total + other_total, chance * other_chance);
            }
        }
        sum
    }
}

/// What the opponent may have thrown, given one starter.
pub(super) struct TheirThrows {
    starter: Card,
    /// One of each sort that scores alike in any crib, with the chance of that sort.
    sorts: Vec<([Card; 2], f64)>,
}

impl TheirThrows {
    pub fn new(starter: Card, unseen: &[Card], weights: &ThrowWeights) -> Self {
        let follows = |card: Card| card.suit() == starter.suit();
        let is_nob = |card: Card| follows(card) && card.rank() == Rank::Jack;
        let cards: Vec<Card> = unseen
            .iter()
            .copied()
            .filter(|&card| card != starter)
            .collect();

        // By their ranks, and by whether they hold his nob and could make a flush.
        let mut places = [[[[None; 2]; 2]; 13]; 13];
        let mut sorts = Vec::new();
        let mut all = 0.0;
        for (index, &first) in cards.iter().enumerate() {
            for &second in &cards[..index] {
                let low = first.rank().min(second.rank()) as usize;
                let high = first.rank().max(second.rank()) as usize;
                let nob = usize::from(is_nob(first) || is_nob(second));
                let flush = usize::from(follows(first) && follows(second));

                let place = *places[low][high][nob][flush].get_or_insert_with(|| {
                    sorts.push(([first, second], 0.0));
                    sorts.len() - 1
                });
                let weight = f64::from(weights[low][high]);
                sorts[place].1 += weight;
                all += weight;
            }
        }

        for (_, chance) in &mut sorts {
            *chance /= all;
        }
        Self { starter, sorts }
    }

    pub fn starter(&self) -> Card {
        self.starter
    }

    /// Each total of a crib that holds these two cards, with its chance. A total may come again.
    pub fn cribs(&self, [first, second]: [Card; 2]) -> impl Iterator<Item = (usize, f64)> {
        let known = Ranks::of(&[first, second, self.starter]);
        self.sorts.iter().map(move |&([third, fourth], chance)| {
            let for_ranks = known.with(third.rank()).with(fourth.rank()).points();
            let for_suits =
                suit_points([first, second, third, fourth], self.starter, HandKind::Crib);
            ((for_ranks + for_suits) as usize, chance)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cribbage::{Crib, Deal, Opponent};

    #[test]
    fn the_cribs_spread_has_the_exact_average() {
        let mut random = fastrand::Rng::with_seed(121);
        for _ in 0..20 {
            let dealt: [Card; 6] = Card::draw(&mut |below| random.usize(..below));
            let unseen = Vec::from_iter(Card::deck().filter(|card| !dealt.contains(card)));
            let theirs = Vec::from_iter(
                unseen
                    .iter()
                    .map(|&cut| TheirThrows::new(cut, &unseen, &[[1; 13]; 13])),
            );

            for throw in Deal::new(&dealt)
                .unwrap()
                .throws(Crib::Mine, Opponent::Random)
            {
                let cribs = theirs
                    .iter()
                    .flat_map(|theirs| theirs.cribs(throw.discard()));
                let sum: f64 = cribs.map(|(total, chance)| total as f64 * chance).sum();
                assert!((sum / 46.0 - throw.crib()).abs() < 1e-9);
            }
        }
    }
}
