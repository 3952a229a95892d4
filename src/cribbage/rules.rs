//! All that differs between one game of cribbage and another.

use super::census::Rarity;
use super::game::Target;
use super::{Hand, HandKind};

/// A game of cribbage. The default is six-card, for two.
///
/// ```
/// use tilepeg::cribbage::{HandKind, Rules};
///
/// let (hand, errors) = Rules::FIVE_CARD.read_hand(HandKind::Hand, "2H 4H 8H", "KH");
/// assert!(errors.is_empty());
/// assert_eq!(hand.count(HandKind::Hand), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    id: &'static str,
    dealt: usize,
    thrown: usize,
    for_last: u32,
    has_one_count: bool,
    target: Option<Target>,
    has_tables: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self::SIX_CARD
    }
}

impl Rules {
    /// Six cards each, of which two are thrown.
    pub const SIX_CARD: Self = Self {
        id: "six",
        dealt: 6,
        thrown: 2,
        for_last: 0,
        has_one_count: false,
        target: None,
        has_tables: true,
    };

    /// The game of British leagues: five cards each, of which two are thrown, to 61.
    pub const FIVE_CARD: Self = Self {
        id: "five",
        dealt: 5,
        thrown: 2,
        for_last: 3,
        has_one_count: true,
        target: Some(Target::OnceRound),
        has_tables: false,
    };

    /// The games that two can choose between.
    pub const FOR_TWO: [Self; 2] = [Self::SIX_CARD, Self::FIVE_CARD];

    /// The game as so many play it. Three, or two pairs, are always dealt five and throw one.
    #[must_use]
    pub fn among(self, players: usize) -> Self {
        match players {
            ..=2 => self,
            _ => Self {
                dealt: 5,
                thrown: 1,
                has_tables: false,
                ..Self::SIX_CARD
            },
        }
    }

    /// The one of [`Rules::FOR_TWO`] that has this [id](Rules::id), in any case.
    pub fn by_id(id: &str) -> Option<Self> {
        let is_named = |rules: &Self| rules.id.eq_ignore_ascii_case(id.trim());
        Self::FOR_TWO.into_iter().find(is_named)
    }

    /// `six` or `five`.
    pub fn id(self) -> &'static str {
        self.id
    }

    /// Whether it is some form of six-card, which goes without saying.
    pub fn is_usual(self) -> bool {
        self.id == Self::SIX_CARD.id
    }

    /// How many cards each player is dealt.
    pub fn dealt(self) -> usize {
        self.dealt
    }

    /// How many of them go to the crib.
    pub fn thrown(self) -> usize {
        self.thrown
    }

    /// How many cards a hand or the crib has, without the starter.
    pub fn held(self, kind: HandKind) -> usize {
        match kind {
            HandKind::Hand => self.dealt - self.thrown,
            HandKind::Crib => Hand::STARTER,
        }
    }

    /// What the first dealer's opponent pegs at the start.
    pub fn for_last(self) -> u32 {
        self.for_last
    }

    /// Whether the pegging ends at the first 31 or go.
    pub fn has_one_count(self) -> bool {
        self.has_one_count
    }

    /// The target, where the table has no choice of it.
    pub fn target(self) -> Option<Target> {
        self.target
    }

    /// Whether self-play has given us chances of winning, and what a skilled opponent throws.
    pub fn has_tables(self) -> bool {
        self.has_tables
    }

    /// The totals that a score keeper needs most, lowest first.
    #[doc(hidden)]
    pub fn common_totals(self, kind: HandKind) -> Vec<u32> {
        match self.held(kind) {
            Hand::STARTER => vec![0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16],
            _ => (0..=12).collect(),
        }
    }

    /// Whether any hand, or any crib, scores this total.
    pub fn is_possible(self, kind: HandKind, total: u32) -> bool {
        Rarity::of(total, kind, self).is_some()
    }
}
