//! A count without its cards: what a player claims, or the summary of a show.

use std::fmt;

use super::{CombinationKind as Kind, Show};
use crate::text::{and_list, join, spoken};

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
    /// "four runs of three".
    pub title: String,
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
        let part = |(kind, points)| Part {
            kind,
            title: self.title(kind),
            points,
        };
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

    /// What it holds, in a few words: "two fifteens and a double run of four".
    pub fn name(&self) -> String {
        let mut names = Vec::new();
        if self.fifteens > 0 {
            names.push(self.title(Kind::Fifteen));
        }
        names.extend(self.holdings().into_iter().map(|(name, _)| name));
        for kind in [Kind::FourSevens, Kind::Nob] {
            if self.of_kind(kind).0 > 0 {
                names.push(self.title(kind));
            }
        }

        match names.is_empty() {
            true => "no score".to_owned(),
            false => and_list(&names),
        }
    }

    /// What is said after the fifteens, with its points.
    fn calls(&self) -> Vec<(String, u32)> {
        let [.., nob, sevens] = self.points();

        let mut calls = self.holdings();
        calls.push(("eleven for four sevens".to_owned(), sevens));
        calls.push(("one for his nob".to_owned(), nob));
        calls.retain(|&(_, points)| points > 0);
        calls
    }

    /// The pairs, runs and flush by name, with their points.
    fn holdings(&self) -> Vec<(String, u32)> {
        let [_, pairs, runs, flush, ..] = self.points();

        // The name of a double run takes in its pairs.
        let mut holdings = if runs > 0 && self.runs > 1 {
            vec![(self.run_name(), runs + pairs)]
        } else {
            vec![(self.pairs_name(), pairs), (self.run_name(), runs)]
        };
        holdings.push((self.title(Kind::Flush), flush));
        holdings.retain(|&(_, points)| points > 0);
        holdings
    }

    fn title(&self, kind: Kind) -> String {
        match (kind, self.of_kind(kind).0) {
            (Kind::Fifteen, 1) => "a fifteen".to_owned(),
            (Kind::Fifteen, fifteens) => format!("{} fifteens", spoken(fifteens)),
            (Kind::Pair, _) => self.pairs_name(),
            (Kind::Run, 1) => self.run_name(),
            (Kind::Run, runs) => format!("{} runs of {}", spoken(runs), spoken(self.run_length)),
            (Kind::Flush, _) => format!("a flush of {}", spoken(self.flush)),
            (Kind::Nob | Kind::FourSevens, _) => kind.to_string(),
        }
    }

    /// "a run of three" or "a double run of four".
    pub(super) fn run_name(&self) -> String {
        let shape = match self.runs {
            0 | 1 => "",
            2 => "double ",
            3 => "triple ",
            _ => "double-double ",
        };
        format!("a {shape}run of {}", spoken(self.run_length))
    }

    fn pairs_name(&self) -> String {
        match self.pairs {
            1 => "a pair".to_owned(),
            3 => "a pair royal".to_owned(),
            4 => "a pair royal with a pair".to_owned(),
            6 => "a double pair royal".to_owned(),
            pairs => format!("{} pairs", spoken(pairs)),
        }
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

/// The count as it is said at the table.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut phrases = Vec::new();
        let mut total = 0;

        for _ in 0..self.fifteens {
            total += 2;
            phrases.push(format!("fifteen {}", spoken(total)));
        }

        let calls = self.calls();
        for (name, points) in &calls {
            total += points;
            phrases.push(match total {
                1 => name.clone(),
                _ => format!("{name} is {}", spoken(total)),
            });
        }

        match phrases.as_slice() {
            [] => f.write_str("no score"),
            [only] => f.write_str(only),
            fifteens if calls.is_empty() => f.write_str(&join(fifteens, ", ")),
            [earlier @ .., last] => write!(f, "{}, and {last}", join(earlier, ", ")),
        }
    }
}
