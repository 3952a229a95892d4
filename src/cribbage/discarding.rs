//! What to throw in any game: two cards from six or from five, or one from five.

use itertools::Itertools;

use super::crib_odds::{ANY_THROW, CribOdds};
use super::{Card, CardError, Crib, Deal, Hand, HandKind, Opponent, Rules, Throw};

/// One way to throw, and what it is worth on average.
#[derive(Clone, Debug, PartialEq)]
pub struct Discard {
    kept: Vec<Card>,
    thrown: Vec<Card>,
    whose: Crib,
    hand: f64,
    crib: f64,
    lowest: u32,
    highest: u32,
}

impl Rules {
    /// Every throw from a deal, best on average first.
    ///
    /// Without [tables](Rules::has_tables) the rest of the crib is random, whatever the `opponent`.
    ///
    /// ```
    /// use tilepeg::cribbage::{Card, Crib, Opponent, Rules};
    ///
    /// let cards: Result<Vec<Card>, _> = ["5H", "6H", "7H", "JH", "KC"].map(str::parse).into_iter().collect();
    /// let throws = Rules::SIX_CARD.among(3).throws(&cards?, Crib::Mine, Opponent::Random)?;
    /// assert_eq!(throws[0].thrown()[0].to_string(), "KC");
    /// # Ok::<(), tilepeg::cribbage::CardError>(())
    /// ```
    pub fn throws(
        self,
        cards: &[Card],
        crib: Crib,
        opponent: Opponent,
    ) -> Result<Vec<Discard>, CardError> {
        if self.has_tables() {
            let throws = Deal::new(cards)?.throws(crib, opponent);
            return Ok(throws.into_iter().map(Discard::from).collect());
        }

        Card::check_deal(cards)?;
        if cards.len() != self.dealt() {
            return Err(CardError::NotFive(cards.len()));
        }

        let unseen = Vec::from_iter(Card::deck().filter(|card| !cards.contains(card)));
        let throws = Vec::from_iter(cards.iter().copied().combinations(self.thrown()));
        let cribs = average_cribs(&throws, &unseen);

        let mut discards = Vec::new();
        for (thrown, average) in throws.into_iter().zip(cribs) {
            let kept = Vec::from_iter(cards.iter().copied().filter(|card| !thrown.contains(card)));
            let count = |&starter: &Card| {
                let hand = Hand::holding(kept.len(), &kept, Some(starter));
                hand.map(|hand| hand.count(HandKind::Hand))
            };
            let totals: Vec<u32> = unseen.iter().map(count).try_collect()?;

            discards.push(Discard {
                hand: f64::from(totals.iter().sum::<u32>()) / totals.len() as f64,
                lowest: totals.iter().copied().min().unwrap_or(0),
                highest: totals.iter().copied().max().unwrap_or(0),
                crib: average,
                whose: crib,
                kept,
                thrown,
            });
        }
        discards.sort_by(|one, other| other.net().total_cmp(&one.net()));
        Ok(discards)
    }
}

/// A lone card's crib is that of it with each other card in turn.
fn average_cribs(throws: &[Vec<Card>], unseen: &[Card]) -> Vec<f64> {
    let partners = match throws.first().map(Vec::len) {
        Some(1) => unseen.iter().copied().map(Some).collect(),
        _ => vec![None],
    };

    let mut points = vec![0; throws.len()];
    let mut cribs = 0;
    for partner in partners {
        let rest = Vec::from_iter(unseen.iter().copied().filter(|&card| Some(card) != partner));
        let odds = CribOdds::new(&rest, &ANY_THROW);

        cribs += odds.weight();
        for (sum, thrown) in points.iter_mut().zip(throws) {
            let pair = thrown.iter().copied().chain(partner).collect_array();
            *sum += pair.map_or(0, |pair| odds.points(pair));
        }
    }
    points
        .into_iter()
        .map(|sum| sum as f64 / cribs as f64)
        .collect()
}

impl From<Throw> for Discard {
    fn from(throw: Throw) -> Self {
        Self {
            kept: throw.kept().into(),
            thrown: throw.discard().into(),
            whose: throw.whose,
            hand: throw.hand(),
            crib: throw.crib(),
            lowest: throw.lowest(),
            highest: throw.highest(),
        }
    }
}

impl Discard {
    /// The cards thrown, in the order dealt.
    pub fn thrown(&self) -> &[Card] {
        &self.thrown
    }

    /// The cards kept.
    pub fn kept(&self) -> &[Card] {
        &self.kept
    }

    /// The kept hand's average over every starter.
    pub fn hand(&self) -> f64 {
        self.hand
    }

    /// The crib's average, whoever has it.
    pub fn crib(&self) -> f64 {
        self.crib
    }

    /// The hand's average plus one's own crib, or minus the opponent's.
    pub fn net(&self) -> f64 {
        match self.whose {
            Crib::Mine => self.hand + self.crib,
            Crib::Theirs => self.hand - self.crib,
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
}
