//! The exact average of a crib, without going through its 45,540 cases.
//!
//! Fifteens, pairs and runs depend on ranks alone, so the opponent's two cards and the starter come down to
//! 455 weighted sets of three ranks. The flush and his nob are added in closed form.

use super::count::Ranks;
use super::{Card, Rank};

/// The sets of three ranks, repeats allowed.
const TRIPLES: usize = 455;

/// How likely an opponent is to throw two given cards, by their ranks. Only the ratios matter.
pub type ThrowWeights = [[u16; 13]; 13];

pub(super) static ANY_THROW: ThrowWeights = [[1; 13]; 13];

/// The cribs that the unseen cards can complete. They are the same for every throw of a deal.
pub(super) struct CribOdds {
    /// The weight of each set of three ranks, in the order of [`for_each_triple`].
    triples: Vec<u32>,
    /// By suit: the weight of cribs in which all three unknown cards are of it.
    flushes: [u64; 4],
    /// By suit: the weight of cribs whose starter is of it.
    starters: [u64; 4],
    /// The weight of cribs in which the opponent threw his nob.
    nobs: u64,
}

impl CribOdds {
    pub fn new(cards: &[Card], weights: &ThrowWeights) -> Self {
        let unseen = Unseen::new(cards, weights);

        let mut triples = Vec::with_capacity(TRIPLES);
        for_each_triple(Ranks::NONE, |ranks, _| triples.push(unseen.triple(ranks)));

        Self {
            triples,
            flushes: unseen.flushes(),
            starters: unseen.starters(),
            nobs: unseen.nobs(),
        }
    }

    /// The weight of all cribs.
    pub fn weight(&self) -> u64 {
        self.starters.iter().sum()
    }

    /// The weighted sum of the points of all cribs that hold these two cards.
    pub fn points(&self, thrown: [Card; 2]) -> u64 {
        let mut for_ranks = 0;
        let mut weights = self.triples.iter();
        for_each_triple(Ranks::of(&thrown), |_, crib| {
            let weight = weights.next().unwrap_or(&0);
            for_ranks += u64::from(weight * crib.points());
        });

        let [first, second] = thrown;
        let for_flush = if first.suit() == second.suit() {
            5 * self.flushes[suit(first)]
        } else {
            0
        };

        let jacks = thrown.into_iter().filter(|card| card.rank() == Rank::Jack);
        let for_our_nob: u64 = jacks.map(|jack| self.starters[suit(jack)]).sum();

        for_ranks + for_flush + for_our_nob + self.nobs
    }
}

/// The cards from which the opponent's throw and the starter come.
struct Unseen<'a> {
    /// Suit by suit, as in the deck.
    cards: &'a [Card],
    weights: &'a ThrowWeights,
    of_rank: [u64; 13],
    of_suit: [u64; 4],
}

impl<'a> Unseen<'a> {
    fn new(cards: &'a [Card], weights: &'a ThrowWeights) -> Self {
        let mut of_rank = [0; 13];
        let mut of_suit = [0; 4];
        for &card in cards {
            of_rank[card.rank() as usize] += 1;
            of_suit[suit(card)] += 1;
        }
        Self {
            cards,
            weights,
            of_rank,
            of_suit,
        }
    }

    fn weight(&self, a: Rank, b: Rank) -> u64 {
        u64::from(self.weights[a as usize][b as usize])
    }

    /// The weight of all throws that hold one given card of this rank.
    fn throws_holding(&self, rank: Rank) -> u64 {
        let with_each = |other: Rank| self.weight(rank, other) * self.of_rank[other as usize];
        let with_any: u64 = Rank::ALL.into_iter().map(with_each).sum();

        // A card cannot be thrown with itself.
        with_any.saturating_sub(self.weight(rank, rank))
    }

    /// A card can be the starter with any throw that does not hold it.
    fn starters(&self) -> [u64; 4] {
        let by_rank = Rank::ALL.map(|rank| self.throws_holding(rank));
        let holding = |card: &Card| by_rank[card.rank() as usize];
        let all_throws = self.cards.iter().map(holding).sum::<u64>() / 2;

        let mut starters = [0; 4];
        for card in self.cards {
            starters[suit(*card)] += all_throws - holding(card);
        }
        starters
    }

    /// Two cards of a suit are thrown, and any other of it is the starter.
    fn flushes(&self) -> [u64; 4] {
        let mut flushes = [0; 4];
        for (index, &card) in self.cards.iter().enumerate() {
            let later = self.cards[index + 1..].iter();
            for other in later.take_while(|other| other.suit() == card.suit()) {
                let starters = self.of_suit[suit(card)] - 2;
                flushes[suit(card)] += self.weight(card.rank(), other.rank()) * starters;
            }
        }
        flushes
    }

    /// A jack is thrown with any other card, and the starter is of the jack's suit.
    fn nobs(&self) -> u64 {
        let mut nobs = 0;
        for &jack in self.cards.iter().filter(|card| card.rank() == Rank::Jack) {
            for &other in self.cards.iter().filter(|&&other| other != jack) {
                let thrown_of_suit = 1 + u64::from(other.suit() == jack.suit());
                let starters = self.of_suit[suit(jack)] - thrown_of_suit;
                nobs += self.weight(Rank::Jack, other.rank()) * starters;
            }
        }
        nobs
    }

    /// The weight of cribs that three cards of these ranks, lowest first, complete.
    #[inline(always)]
    fn triple(&self, [a, b, c]: [Rank; 3]) -> u32 {
        let left = |rank: Rank, taken: u64| self.of_rank[rank as usize].saturating_sub(taken);
        let taken_before_b = u64::from(a == b);
        let taken_before_c = u64::from(a == c) + u64::from(b == c);

        let draws = left(a, 0) * left(b, taken_before_b) * left(c, taken_before_c);
        let orders_of_each_set = (1 + taken_before_b) * (1 + taken_before_c);
        let sets = draws / orders_of_each_set;

        // Any of the three may be the starter.
        let throws = self.weight(a, b) + self.weight(a, c) + self.weight(b, c);
        (sets * throws) as u32
    }
}

/// Visits each set of three ranks, lowest first, with `start` and those three.
#[inline(always)]
fn for_each_triple(start: Ranks, mut visit: impl FnMut([Rank; 3], Ranks)) {
    for &a in &Rank::ALL {
        let one = start.with(a);
        for &b in &Rank::ALL[a as usize..] {
            let two = one.with(b);
            for &c in &Rank::ALL[b as usize..] {
                visit([a, b, c], two.with(c));
            }
        }
    }
}

fn suit(card: Card) -> usize {
    card.suit().map_or(0, |suit| suit as usize)
}
