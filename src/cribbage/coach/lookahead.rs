//! Plays the rest of the pegging out against every set of ranks that the opponent may hold.
//!
//! My choices know only what has been laid, so each is made once for all the holdings that lead to it.
//! The opponent is taken to play by rule of thumb.

use std::cmp::Reverse;

use super::stakes::Stakes;
use crate::cribbage::pegging::MAX_COUNT;
use crate::cribbage::{Card, Peg, Pegging, Rank};

const ME: usize = 0;
const THEM: usize = 1;
const RANK_BITS: usize = 4;

/// How many cards there are of each rank, in four bits each.
#[derive(Clone, Copy, Default)]
struct Ranks(u64);

impl Ranks {
    fn one(rank: Rank) -> u64 {
        1 << (RANK_BITS * rank as usize)
    }

    fn has(self, rank: Rank) -> bool {
        self.0 & (15 * Self::one(rank)) != 0
    }

    fn each(self) -> impl Iterator<Item = Rank> {
        Rank::ALL.into_iter().filter(move |&rank| self.has(rank))
    }
}

/// What the opponent may hold, and how likely that is beside the others.
#[derive(Clone, Copy)]
pub(super) struct Holding {
    ranks: Ranks,
    weight: f64,
}

impl Holding {
    /// `keeping` counts for each card of a rank, and `likelihoods` once for the rank.
    pub fn all(
        cards: usize,
        unseen: &[u32; 13],
        keeping: &[f64; 13],
        likelihoods: &[f64; 13],
    ) -> Vec<Self> {
        let mut holdings = vec![(
            cards,
            Self {
                ranks: Ranks::default(),
                weight: 1.0,
            },
        )];
        for rank in Rank::ALL {
            for place in 0..holdings.len() {
                let (mut lacking, mut holding) = holdings[place];
                holding.weight *= likelihoods[rank as usize];

                let there = unseen[rank as usize];
                for taken in 0..there.min(lacking as u32) {
                    holding.ranks.0 += Ranks::one(rank);
                    holding.weight *=
                        keeping[rank as usize] * f64::from(there - taken) / f64::from(taken + 1);
                    lacking -= 1;
                    holdings.push((lacking, holding));
                }
            }
        }

        let whole = holdings.into_iter().filter(|&(lacking, _)| lacking == 0);
        whole.map(|(_, holding)| holding).collect()
    }
}

/// The cards of the count under way.
#[derive(Clone, Copy, Default)]
pub(super) struct Pile {
    count: u32,
    /// The latest in the lowest bits. A count has at most thirteen cards.
    ranks: u64,
    cards: usize,
}

impl Pile {
    pub fn of(pegging: &Pegging) -> Self {
        let lay = |pile: Self, peg: &Peg| match peg.card().filter(|_| !peg.ends_count()) {
            Some(card) => pile.with(card.rank()),
            None => Self::default(),
        };
        pegging.pegs().iter().fold(Self::default(), lay)
    }

    fn with(self, rank: Rank) -> Self {
        Self {
            count: self.count + rank.value(),
            ranks: self.ranks << RANK_BITS | rank as u64,
            cards: self.cards + 1,
        }
    }

    /// `None` if it would pass 31.
    fn points_for(self, rank: Rank) -> Option<u32> {
        let earlier =
            (0..self.cards).map(|back| Rank::ALL[(self.ranks >> (RANK_BITS * back) & 15) as usize]);
        Peg::laid_on(self.count, earlier, rank.into()).map(Peg::points)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Position {
    pile: Pile,
    mine: Ranks,
    their_cards: usize,
    is_stuck: [bool; 2],
    last_to_lay: usize,
    pegged: [u32; 2],
}

impl Position {
    pub fn new(pile: Pile, hold: &[Card], their_cards: usize, have_said_go: bool) -> Self {
        Self {
            pile,
            mine: Ranks(hold.iter().map(|card| Ranks::one(card.rank())).sum()),
            their_cards,
            is_stuck: [false, have_said_go],
            last_to_lay: THEM,
            pegged: [0; 2],
        }
    }
}

/// Sums over some holdings, each by its weight, until [`Lookahead::after_laying`] makes means of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Prospect {
    pub worth: f64,
    pub pegged: [f64; 2],
}

impl Prospect {
    fn plus(self, other: Self) -> Self {
        Self {
            worth: self.worth + other.worth,
            pegged: [ME, THEM].map(|side| self.pegged[side] + other.pegged[side]),
        }
    }
}

pub(super) struct Lookahead<'a> {
    stakes: &'a Stakes,
    has_one_count: bool,
}

impl<'a> Lookahead<'a> {
    pub fn new(stakes: &'a Stakes, has_one_count: bool) -> Self {
        Self {
            stakes,
            has_one_count,
        }
    }

    pub fn after_laying(
        &self,
        position: Position,
        rank: Rank,
        holdings: &mut [Holding],
    ) -> Prospect {
        let points = position.pile.points_for(rank).unwrap_or(0);
        let sums = self.lay(position, ME, (rank, points), holdings);

        let all = weight_of(holdings).max(f64::MIN_POSITIVE);
        Prospect {
            worth: sums.worth / all,
            pegged: sums.pegged.map(|points| points / all),
        }
    }

    fn turn(&self, position: Position, player: usize, holdings: &mut [Holding]) -> Prospect {
        if position.is_stuck == [true; 2] {
            return self.end_count(position, holdings);
        }
        match player {
            _ if position.is_stuck[player] => self.turn(position, 1 - player, holdings),
            ME => self.my_turn(position, holdings),
            _ => self.their_turn(position, holdings),
        }
    }

    fn my_turn(&self, position: Position, holdings: &mut [Holding]) -> Prospect {
        let fitting = position
            .mine
            .each()
            .filter_map(|rank| Some((rank, position.pile.points_for(rank)?)));
        let prospects = fitting.map(|laid| self.lay(position, ME, laid, holdings));
        let best = prospects.max_by(|one, other| one.worth.total_cmp(&other.worth));
        best.unwrap_or_else(|| self.say_go(position, ME, holdings))
    }

    /// Each holding lays the first rank that it has, in the order of their liking.
    fn their_turn(&self, position: Position, mut holdings: &mut [Holding]) -> Prospect {
        let held = Ranks(
            holdings
                .iter()
                .fold(0, |all, holding| all | holding.ranks.0),
        );
        let fitting = held
            .each()
            .filter_map(|rank| Some((rank, position.pile.points_for(rank)?)));
        let mut liked: Vec<(Rank, u32)> = fitting.collect();
        liked.sort_unstable_by_key(|&(rank, points)| Reverse(liking(position.pile, rank, points)));

        let mut sum = Prospect::default();
        for (rank, points) in liked {
            let count =
                itertools::partition(holdings.iter_mut(), |holding| holding.ranks.has(rank));
            let (laying, others) = holdings.split_at_mut(count);
            if !laying.is_empty() {
                laying
                    .iter_mut()
                    .for_each(|holding| holding.ranks.0 -= Ranks::one(rank));
                sum = sum.plus(self.lay(position, THEM, (rank, points), laying));
                laying
                    .iter_mut()
                    .for_each(|holding| holding.ranks.0 += Ranks::one(rank));
            }
            holdings = others;
        }

        match holdings {
            [] => sum,
            stuck => sum.plus(self.say_go(position, THEM, stuck)),
        }
    }

    fn lay(
        &self,
        mut position: Position,
        player: usize,
        (rank, points): (Rank, u32),
        holdings: &mut [Holding],
    ) -> Prospect {
        position.pile = position.pile.with(rank);
        position.pegged[player] += points;
        position.last_to_lay = player;
        match player {
            ME => position.mine.0 -= Ranks::one(rank),
            _ => position.their_cards -= 1,
        }

        match position.pile.count {
            _ if self.stakes.is_decided(position.pegged) => self.result(position, holdings),
            MAX_COUNT => self.end_count(position, holdings),
            _ => self.turn(position, 1 - player, holdings),
        }
    }

    fn say_go(&self, mut position: Position, player: usize, holdings: &mut [Holding]) -> Prospect {
        position.is_stuck[player] = true;
        self.turn(position, 1 - player, holdings)
    }

    fn end_count(&self, mut position: Position, holdings: &mut [Holding]) -> Prospect {
        position.pegged[position.last_to_lay] += u32::from(position.pile.count < MAX_COUNT);
        let are_all_laid = position.mine.0 == 0 && position.their_cards == 0;
        if are_all_laid || self.has_one_count || self.stakes.is_decided(position.pegged) {
            return self.result(position, holdings);
        }

        position.pile = Pile::default();
        position.is_stuck = [false; 2];
        self.turn(position, 1 - position.last_to_lay, holdings)
    }

    fn result(&self, position: Position, holdings: &[Holding]) -> Prospect {
        let weight = weight_of(holdings);
        Prospect {
            worth: weight * self.stakes.worth(position.pegged),
            pegged: position.pegged.map(|points| weight * f64::from(points)),
        }
    }
}

fn weight_of(holdings: &[Holding]) -> f64 {
    holdings.iter().map(|holding| holding.weight).sum()
}

/// Points first, then a count that few cards can score on, then the higher card.
fn liking(pile: Pile, rank: Rank, points: u32) -> impl Ord {
    let risk = match pile.count + rank.value() {
        5 | 21 => 2,
        6..=14 => 1,
        _ => 0,
    };
    (points, Reverse(risk), rank)
}
