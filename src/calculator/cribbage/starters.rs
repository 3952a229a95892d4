//! What each starter would bring to the cards held.

use crate::cribbage::{Card, Hand, HandKind, HouseRules, Rank, Suit};

/// Each card that could be cut, with the total that it would make.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Starters {
    /// The cards that are known not to be in the pack.
    seen: Vec<Card>,
    pub totals: Vec<(Card, u32)>,
}

/// The starters that make one total.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StarterGroup {
    pub total: u32,
    /// As [`by_rank`] lists them.
    pub shown: Vec<Card>,
    pub count: usize,
}

impl Starters {
    /// For the cards `held`, when those `thrown` are out of the pack too.
    pub(super) fn new(held: &[Card], thrown: &[Card], kind: HandKind, rules: HouseRules) -> Self {
        let total = |starter: Card| {
            let hand = Hand::holding(held.len(), held, Some(starter)).ok()?;
            Some((starter, hand.show(kind, rules).total()))
        };
        let pack = Card::deck().filter(|card| !thrown.contains(card));

        Self {
            seen: [held, thrown].concat(),
            totals: pack.filter_map(total).collect(),
        }
    }

    /// The highest total first.
    pub fn outcomes(&self) -> Vec<StarterGroup> {
        let highest = self.points().max().unwrap_or(0);
        let mut outcomes = Vec::new();

        for total in (0..=highest).rev() {
            let making_it = self.totals.iter().filter(|&&(_, points)| points == total);
            let starters: Vec<Card> = making_it.map(|&(card, _)| card).collect();
            if !starters.is_empty() {
                outcomes.push(StarterGroup {
                    total,
                    shown: by_rank(&starters, &self.seen),
                    count: starters.len(),
                });
            }
        }
        outcomes
    }

    /// The lowest total and the highest. `None` if there are no starters.
    pub fn range(&self) -> Option<(u32, u32)> {
        self.points().min().zip(self.points().max())
    }

    /// `None` without suits, since nobody then knows just which cards are left in the pack.
    pub fn average(&self) -> Option<f64> {
        let knows_the_pack = self.seen.iter().all(|card| card.suit().is_some());
        knows_the_pack.then(|| f64::from(self.points().sum::<u32>()) / self.totals.len() as f64)
    }

    fn points(&self) -> impl Iterator<Item = u32> {
        self.totals.iter().map(|&(_, points)| points)
    }
}

/// Shortens a list of `starters`: a rank stands alone where all its unseen suits are there.
pub fn by_rank(starters: &[Card], seen: &[Card]) -> Vec<Card> {
    let mut shown = Vec::new();
    for rank in Rank::ALL {
        let of_rank = |card: &&Card| card.rank() == rank;
        let listed = starters.iter().filter(of_rank).count();
        let unseen = Suit::ALL
            .len()
            .saturating_sub(seen.iter().filter(of_rank).count());

        if listed > 1 && listed >= unseen {
            shown.push(rank.into());
        } else {
            shown.extend(starters.iter().filter(of_rank));
        }
    }
    shown
}
