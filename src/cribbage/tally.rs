//! A count without its cards: what a player claims, or the summary of a show.

use super::{CombinationKind as Kind, Show};

/// In the order of a show's combinations.
pub(crate) const KINDS: [Kind; 6] = [
    Kind::Fifteen,
    Kind::Pair,
    Kind::Run,
    Kind::Flush,
    Kind::Nob,
    Kind::FourSevens,
];

/// All the combinations of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// The kind.
    pub kind: Kind,

    /// What they score together.
    pub points: u32,
}

/// How many of each combination.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Sets of cards that add up to 15.
    pub fifteens: u32,
    /// Every pair, those inside a double run too.
    pub pairs: u32,
    /// Cards in each run, or 0.
    pub run_length: u32,
    /// 1 for a single run, 2 a double, 3 a triple, 4 a double-double.
    pub runs: u32,
    /// Cards in the flush, or 0.
    pub flush: u32,
    /// Whether the jack of the starter's suit is held.
    pub nob: bool,
    /// Whether the house rule for them adds its points.
    pub four_sevens: bool,
}

impl Tally {
    /// The most fifteens that five cards make.
    pub const MOST_FIFTEENS: u32 = 8;
    /// The most pairs that five cards make.
    pub const MOST_PAIRS: u32 = 6;

    /// The combinations of a show, counted.
    pub fn of(show: &Show) -> Self {
        let mut tally = Self::default();
        for combination in show.combinations() {
            match combination.kind() {
                Kind::Fifteen => tally.fifteens += 1,
                Kind::Pair => tally.pairs += 1,
                Kind::Run => {
                    tally.run_length = combination.points();
                    tally.runs += 1;
                }
                Kind::Flush => tally.flush = combination.points(),
                Kind::Nob => tally.nob = true,
                Kind::FourSevens => tally.four_sevens = true,
            }
        }
        tally
    }

    /// Each kind that scores.
    pub fn parts(&self) -> Vec<Part> {
        let part = |(kind, points)| Part { kind, points };
        let kinds = KINDS.into_iter().zip(self.points());
        kinds.filter(|&(_, points)| points > 0).map(part).collect()
    }

    /// Each combination with its points, in the order that a show has them.
    pub fn combinations(&self) -> Vec<(Kind, u32)> {
        let mut combinations = Vec::new();
        for kind in KINDS {
            let (number, points) = self.of_kind(kind);
            combinations.extend(std::iter::repeat_n((kind, points), number as usize));
        }
        combinations
    }

    /// What they all score.
    pub fn total(&self) -> u32 {
        self.points().iter().sum()
    }

    /// The points for each of [`KINDS`].
    pub(crate) fn points(&self) -> [u32; 6] {
        KINDS.map(|kind| {
            let (number, points) = self.of_kind(kind);
            number * points
        })
    }

    /// How many combinations of a kind there are, and what each scores.
    pub(crate) fn of_kind(&self, kind: Kind) -> (u32, u32) {
        let (number, cards) = match kind {
            Kind::Fifteen => (self.fifteens, 0),
            Kind::Pair => (self.pairs, 2),
            Kind::Run => (self.runs, self.run_length),
            Kind::Flush => (u32::from(self.flush > 0), self.flush),
            Kind::Nob => (u32::from(self.nob), 1),
            Kind::FourSevens => (u32::from(self.four_sevens), 4),
        };
        (number, kind.points(cards))
    }
}
