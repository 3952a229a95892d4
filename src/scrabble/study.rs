//! All that has been worked out about one turn.

use super::{Advice, Basis, Candidate, Endgame, Finder, Move, Situation, Solution, Variation};

/// A situation with its leading moves and, if the bag is empty, what a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// What the player faced.
    pub situation: Situation,
    /// From [`Finder::advise`].
    pub advice: Advice,
    /// From an [`Endgame`]. It is empty where there was none.
    pub solution: Solution,
}

impl Study {
    /// One with no search of an endgame yet.
    pub fn new(situation: Situation, advice: Advice) -> Self {
        Self {
            situation,
            advice,
            solution: Solution::default(),
        }
    }

    /// The strongest moves, in order. A search overrules the equity of a single turn.
    pub fn strongest(&self) -> Vec<Candidate> {
        let variations = self.solution.variations.iter();
        match variations.len() {
            0 => self.advice.by_equity.clone(),
            _ => variations.filter_map(|line| self.opening(line)).collect(),
        }
    }

    /// What a move is worth beside those. `None` in an endgame whose search has not valued it.
    pub fn weigh(&self, action: &Move) -> Option<Candidate> {
        if self.solution.variations.is_empty() {
            return Some(self.situation.weigh(action.clone()));
        }
        let searched = self
            .solution
            .variations
            .iter()
            .chain(&self.solution.compared);
        let mut openings = searched.filter_map(|line| self.opening(line));
        openings.find(|opening| opening.action().is_same_as(action))
    }

    fn opening(&self, line: &Variation) -> Option<Candidate> {
        let first = self.situation.weigh(line.moves.first()?.clone());
        Some(first.gaining(line.spread))
    }
}

impl Situation {
    /// The search for the best line, if the bag is empty in a game of two.
    pub fn endgame<'a>(&self, finder: &'a Finder) -> Option<Endgame<'a>> {
        match self.basis() {
            Basis::Endgame(opponent) => {
                Some(Endgame::new(finder, self.board(), self.rack(), opponent))
            }
            _ => None,
        }
    }
}
