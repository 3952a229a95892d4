//! Advice on a turn of Scrabble, as a list.

use crate::scrabble::{Candidate, Study};

/// The order of a list of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    #[default]
    Points,
    Equity,
}

impl Ranking {
    pub fn leaders(self, study: &Study) -> Vec<Candidate> {
        match self {
            Self::Points => study.advice.by_points.clone(),
            Self::Equity => study.strongest(),
        }
    }

    /// Its leaders, with the first of the other order in second place.
    pub fn list(self, study: &Study) -> Vec<Candidate> {
        let other = match self {
            Self::Points => Self::Equity,
            Self::Equity => Self::Points,
        };
        let mut list = self.leaders(study);
        let is_second = |other: &Candidate| list.first().is_none_or(|first| !is_same(first, other));

        if let Some(other) = other.leaders(study).into_iter().next().filter(is_second) {
            list.retain(|each| !is_same(each, &other));
            list.insert(list.len().min(1), other);
        }
        list
    }
}

pub fn is_same(one: &Candidate, other: &Candidate) -> bool {
    one.action().is_same_as(other.action())
}

/// The strongest move and the one with most points, if the first is the stronger.
pub fn stronger_than_most_points(study: &Study) -> Option<[Candidate; 2]> {
    let strongest = study.strongest().into_iter().next()?;
    let most = study.advice.by_points.first()?;
    let most = study.weigh(most.action()).unwrap_or_else(|| most.clone());
    (strongest.equity() > most.equity()).then_some([strongest, most])
}
