//! The show: every combination in a hand or crib.

use super::{Card, Hand, Rank};

/// Whether four cards are a player's hand or the dealer's crib.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HandKind {
    /// A player's hand.
    #[default]
    Hand,
    /// The crib, where a flush needs all five cards.
    Crib,
}

/// Rules that some tables play and the rule books do not have. The default is neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HouseRules {
    /// All four sevens among the five cards add 11.
    pub four_sevens: bool,
    /// His nob does not count in the crib.
    pub no_nob_in_crib: bool,
}

impl HouseRules {
    pub(super) fn counts_nob(self, kind: HandKind) -> bool {
        !(self.no_nob_in_crib && kind == HandKind::Crib)
    }
}

/// A way to score in the show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CombinationKind {
    /// Cards that add up to 15.
    Fifteen,
    /// Two cards of a rank.
    Pair,
    /// Three or more ranks in a row.
    Run,
    /// Four or five cards of a suit.
    Flush,
    /// The jack of the starter's suit.
    Nob,
    /// All four sevens, under that house rule.
    FourSevens,
}

impl CombinationKind {
    /// What one combination of this many cards scores.
    pub(super) fn points(self, cards: u32) -> u32 {
        match self {
            Self::Fifteen | Self::Pair => 2,
            Self::Run | Self::Flush => cards,
            Self::Nob => 1,
            Self::FourSevens => 11,
        }
    }
}

/// Some of a hand's slots, one bit each.
type Slots = u8;
const HELD: Slots = 0b0_1111;
const STARTER: Slots = 0b1_0000;

/// Cards that score together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combination {
    kind: CombinationKind,
    hand: Hand,
    slots: Slots,
}

impl Combination {
    /// How the cards score.
    pub fn kind(&self) -> CombinationKind {
        self.kind
    }

    /// The cards, in the hand's order.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.hand.cards_in(self.slots)
    }

    /// What the cards score.
    pub fn points(&self) -> u32 {
        self.kind.points(self.slots.count_ones())
    }

    /// Whether the card in this one of [`Hand::slots`] takes part.
    pub fn uses(&self, slot: usize) -> bool {
        slot <= Hand::STARTER && self.slots & (1 << slot) != 0
    }
}

/// A hand's score with its reasons. It displays as the count is said at the table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Show {
    combinations: Vec<Combination>,
}

impl Show {
    /// The highest total under the standard rules.
    pub const BEST: u32 = 29;

    /// Every combination: fifteens, pairs, runs, the flush, then the rest.
    pub fn combinations(&self) -> &[Combination] {
        &self.combinations
    }

    /// The sum of the combinations' points.
    pub fn total(&self) -> u32 {
        self.combinations.iter().map(Combination::points).sum()
    }

    /// Whether any five cards score this total under the standard rules.
    pub fn is_possible(total: u32) -> bool {
        total <= Self::BEST && !matches!(total, 19 | 25..=27)
    }
}

/// What the cards in some slots have in common.
#[derive(Clone, Copy, Default)]
struct Subset {
    slots: Slots,
    size: u32,
    sum: u32,
    /// One bit for each rank present.
    ranks: u16,
}

impl Subset {
    fn with(self, slot: usize, card: Card) -> Self {
        Self {
            slots: self.slots | 1 << slot,
            size: self.size + 1,
            sum: self.sum + card.rank().value(),
            ranks: self.ranks | 1 << card.rank() as u16,
        }
    }

    fn is_pair(self) -> bool {
        self.size == 2 && self.ranks.is_power_of_two()
    }

    fn is_run(self) -> bool {
        if self.size < 3 {
            return false;
        }
        let from_lowest = self.ranks >> self.ranks.trailing_zeros();
        let one_of_each_rank = (1 << self.size) - 1;
        from_lowest == one_of_each_rank
    }
}

impl Hand {
    /// Counts the hand.
    pub fn show(&self, kind: HandKind, rules: HouseRules) -> Show {
        let subsets = self.subsets();
        let mut combinations = Vec::new();
        let mut add = |kind, slots| {
            combinations.push(Combination {
                kind,
                hand: *self,
                slots,
            })
        };

        for fifteen in subsets.iter().filter(|set| set.sum == 15) {
            add(CombinationKind::Fifteen, fifteen.slots);
        }
        for pair in subsets.iter().filter(|set| set.is_pair()) {
            add(CombinationKind::Pair, pair.slots);
        }

        // A run inside a longer one does not count.
        let runs = subsets.iter().filter(|set| set.is_run());
        if let Some(longest) = runs.clone().map(|run| run.size).max() {
            for run in runs.filter(|run| run.size == longest) {
                add(CombinationKind::Run, run.slots);
            }
        }

        if let Some(slots) = self.flush(kind) {
            add(CombinationKind::Flush, slots);
        }
        if rules.counts_nob(kind)
            && let Some(slots) = self.nob()
        {
            add(CombinationKind::Nob, slots);
        }
        if rules.four_sevens
            && let Some(slots) = self.four_sevens()
        {
            add(CombinationKind::FourSevens, slots);
        }
        Show { combinations }
    }

    /// Every subset of the cards. An unfinished hand leaves some of the 32 empty.
    fn subsets(&self) -> [Subset; 32] {
        let mut subsets = [Subset::default(); 32];
        let mut known = 1;

        // Each card doubles the subsets: those so far, and the same again with it.
        for (slot, card) in self.slots.into_iter().enumerate() {
            let Some(card) = card else { continue };
            for index in 0..known {
                subsets[known + index] = subsets[index].with(slot, card);
            }
            known *= 2;
        }
        subsets
    }

    /// All the cards held, if of one suit, score in the hand; the crib needs the starter to match too.
    fn flush(&self, kind: HandKind) -> Option<Slots> {
        let suit = self.slots[0]?.suit()?;
        let held = (1 << self.size()) - 1;
        let of_suit = self.slots_where(|card| card.suit() == Some(suit));

        let is_flush = of_suit == held | STARTER || (of_suit == held && kind == HandKind::Hand);
        is_flush.then_some(of_suit)
    }

    /// A jack turned as the starter is no nob.
    fn nob(&self) -> Option<Slots> {
        let jack = Card::new(Rank::Jack, self.starter()?.suit()?);
        let held = self.slots_where(|card| card == jack) & HELD;
        (held != 0).then_some(held)
    }

    fn four_sevens(&self) -> Option<Slots> {
        let sevens = self.slots_where(|card| card.rank() == Rank::Seven);
        (sevens.count_ones() == 4).then_some(sevens)
    }

    fn slots_where(&self, test: impl Fn(Card) -> bool) -> Slots {
        let mut slots = 0;
        for (slot, card) in self.slots.into_iter().enumerate() {
            slots |= Slots::from(card.is_some_and(&test)) << slot;
        }
        slots
    }

    fn cards_in(&self, slots: Slots) -> impl Iterator<Item = Card> {
        let chosen = (0..self.slots.len()).filter(move |slot| slots & (1 << slot) != 0);
        chosen.filter_map(|slot| self.slots[slot])
    }
}
