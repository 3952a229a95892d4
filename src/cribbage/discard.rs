//! Which two of six cards to throw to the crib, in the two-player game. Pegging is not counted.

use super::count::{Ranks, suit_points};
use super::crib_odds::{ANY_THROW, CribOdds, ThrowWeights};
use super::{Card, CardError, HandKind};

/// What a skilled player throws to an opponent's crib, then to their own. `examples/throw_weights.rs` derives it.
static SKILLED: [ThrowWeights; 2] = include!("data/throw_weights.rs");
const STARTERS: u32 = 46;

/// Whose crib the throw goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crib {
    /// The thrower's own: it is added.
    Mine,
    /// The opponent's: it is subtracted.
    Theirs,
}

/// How the opponent chooses the crib's other two cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// Feeds their own crib and starves ours.
    Skilled,
    /// Throws any two cards.
    Random,
}

impl Opponent {
    pub(super) fn weights(self, crib: Crib) -> &'static ThrowWeights {
        match self {
            Self::Skilled => &SKILLED[crib as usize],
            Self::Random => &ANY_THROW,
        }
    }
}

/// Six cards, as dealt.
///
/// ```
/// use tilepeg::cribbage::{Card, Crib, Deal, Opponent};
///
/// let cards = ["7C", "9H", "5H", "5C", "5D", "JS"].map(str::parse::<Card>);
/// let deal = Deal::new(&cards.into_iter().collect::<Result<Vec<_>, _>>()?)?;
/// let best = deal.throws(Crib::Mine, Opponent::Random)[0];
/// assert_eq!(best.discard().map(|card| card.to_string()), ["7C", "9H"]);
/// assert_eq!(format!("{:.2}", best.net()), "20.91");
/// # Ok::<(), tilepeg::cribbage::CardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    cards: [Card; Self::SIZE],
}

impl Deal {
    /// How many cards are dealt.
    pub const SIZE: usize = 6;

    /// Six different cards, each with its suit.
    pub fn new(cards: &[Card]) -> Result<Self, CardError> {
        Card::check_deal(cards)?;
        let cards = cards.try_into().or(Err(CardError::NotSix(cards.len())))?;
        Ok(Self { cards })
    }

    /// All fifteen throws, best on average first.
    pub fn throws(&self, crib: Crib, opponent: Opponent) -> Vec<Throw> {
        throws_against(self, crib, opponent.weights(crib))
    }

    pub(super) fn unseen(&self) -> Vec<Card> {
        Card::deck()
            .filter(|card| !self.cards.contains(card))
            .collect()
    }

    /// The cards kept and the cards thrown, when those at two places in the deal are thrown.
    fn split(&self, first: usize, second: usize) -> ([Card; 4], [Card; 2]) {
        let mut cards = self.cards;
        // Each thrown card moves to the end, and the others keep their order.
        cards[second..].rotate_left(1);
        cards[first..Self::SIZE - 1].rotate_left(1);

        let [kept @ .., first, second] = cards;
        (kept, [first, second])
    }
}

/// All fifteen throws against an opponent with these habits. The best is first, and equals are in the order dealt.
pub fn throws_against(deal: &Deal, crib: Crib, weights: &ThrowWeights) -> Vec<Throw> {
    let unseen = deal.unseen();
    let odds = CribOdds::new(&unseen, weights);

    let mut throws: Vec<Throw> = Vec::with_capacity(15);
    for first in 0..Deal::SIZE {
        for second in first + 1..Deal::SIZE {
            let (kept, discard) = deal.split(first, second);
            let throw = Throw::new(kept, discard, crib, &unseen, &odds);

            let place = throws.partition_point(|better| better.exact_net() >= throw.exact_net());
            throws.insert(place, throw);
        }
    }
    throws
}

/// One way to throw two cards, and what it is worth on average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    kept: [Card; 4],
    discard: [Card; 2],
    pub(crate) whose: Crib,
    hand_points: u32,
    lowest: u32,
    highest: u32,
    crib_points: u64,
    crib_weight: u64,
}

impl Throw {
    fn new(
        kept: [Card; 4],
        discard: [Card; 2],
        whose: Crib,
        unseen: &[Card],
        odds: &CribOdds,
    ) -> Self {
        let mut hand_points = 0;
        let mut lowest = u32::MAX;
        let mut highest = 0;
        for points in unseen.iter().copied().map(scorer(kept)) {
            hand_points += points;
            lowest = lowest.min(points);
            highest = highest.max(points);
        }

        Self {
            kept,
            discard,
            whose,
            hand_points,
            lowest,
            highest,
            crib_points: odds.points(discard),
            crib_weight: odds.weight(),
        }
    }

    /// The two cards thrown, in the order dealt.
    pub fn discard(&self) -> [Card; 2] {
        self.discard
    }

    /// The four cards kept.
    pub fn kept(&self) -> [Card; 4] {
        self.kept
    }

    /// The kept hand's average over the 46 starters.
    pub fn hand(&self) -> f64 {
        f64::from(self.hand_points) / f64::from(STARTERS)
    }

    /// The crib's average, whoever has it.
    pub fn crib(&self) -> f64 {
        self.crib_points as f64 / self.crib_weight as f64
    }

    /// The hand's average plus one's own crib, or minus the opponent's.
    pub fn net(&self) -> f64 {
        match self.whose {
            Crib::Mine => self.hand() + self.crib(),
            Crib::Theirs => self.hand() - self.crib(),
        }
    }

    /// The least that the kept hand can score.
    pub fn lowest(&self) -> u32 {
        self.lowest
    }

    /// The most that the kept hand can score.
    pub fn highest(&self) -> u32 {
        self.highest
    }

    /// Each score that the kept hand can make, lowest first, with the starters that give it.
    pub fn outcomes(&self) -> Vec<(u32, Vec<Card>)> {
        let score = scorer(self.kept);
        let was_dealt = |card: &Card| self.kept.contains(card) || self.discard.contains(card);
        let unseen = Card::deck().filter(|card| !was_dealt(card));

        let mut outcomes = Vec::new();
        for points in self.lowest..=self.highest {
            let starters: Vec<Card> = unseen
                .clone()
                .filter(|&card| score(card) == points)
                .collect();
            if !starters.is_empty() {
                outcomes.push((points, starters));
            }
        }
        outcomes
    }

    /// The net over a denominator that all throws of a deal share, so that rounding cannot reorder them.
    fn exact_net(&self) -> i64 {
        let hand = (u64::from(self.hand_points) * self.crib_weight) as i64;
        let crib = (self.crib_points * u64::from(STARTERS)) as i64;
        match self.whose {
            Crib::Mine => hand + crib,
            Crib::Theirs => hand - crib,
        }
    }
}

/// What `kept` scores with a starter.
pub(super) fn scorer(kept: [Card; 4]) -> impl Fn(Card) -> u32 {
    let ranks = Ranks::of(&kept);
    move |starter| ranks.with(starter.rank()).points() + suit_points(kept, starter, HandKind::Hand)
}
