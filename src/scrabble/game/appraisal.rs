//! How much equity a turn gave up.

use super::{Action, Entry, Exchange, Game, RackKnowledge, Unjudged};
use crate::scrabble::{Basis, Candidate, Equity, Move, Situation, Study};

/// A turn of a game: what the player faced, and what they did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// With as much of the rack as is known.
    pub situation: Situation,
    /// How much that is.
    pub knowledge: RackKnowledge,
    /// A play that was challenged off comes to a pass.
    pub made: Move,
}

/// A turn beside the strongest that it could have been.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Appraisal {
    /// What the player did.
    pub made: Candidate,
    /// The strongest moves, in order.
    pub strongest: Vec<Candidate>,
    /// The equity given up, which is never below 0.
    pub lost: Equity,
    /// Whether the strongest move was a bingo, and the player made a weaker one that was not.
    pub missed_a_bingo: bool,
    /// Whether it is of an endgame that was not searched to its end.
    pub is_estimate: bool,
}

/// The size of what a turn gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Miss {
    /// Up to 2 points, which is as near as leaves can be told apart.
    Fine,
    /// Up to 7.
    Small,
    /// Up to 15.
    Medium,
    /// More.
    Large,
}

impl Game {
    /// The decision that was made in the entry at `index`.
    pub fn decision(&self, index: usize) -> Result<Decision, Unjudged> {
        let (board, rack, knowledge) = self.faced(index)?;
        let outcome = &self.outcomes[index];
        let made = match (&self.log[index].action, outcome.score()) {
            (Action::Exchange(Exchange::Tiles(tiles)), _) => Move::Exchange(tiles.clone()),
            (Action::Exchange(_), _) => return Err(Unjudged::ExchangeUnknown),
            (_, Some(score)) if !outcome.is_withdrawn() => Move::Play(score.clone()),
            _ => Move::Pass,
        };

        let has_left = |entry: &&Entry| entry.action == Action::Left;
        let gone = self.log[..index].iter().filter(has_left).count();
        let players = self.players().count().saturating_sub(gone);
        let situation = Situation::among(players, self.set(), board, rack);

        Ok(Decision {
            situation: match knowledge {
                RackKnowledge::Whole => situation,
                _ => situation.with_part_of_rack(),
            },
            knowledge,
            made,
        })
    }
}

impl Appraisal {
    /// Sets a move beside a study of its situation.
    pub fn new(study: &Study, made: &Move) -> Self {
        // A search has no value for a play that is not in the list, so only single turns can be compared.
        let (made, strongest, is_searched) = match study.weigh(made) {
            Some(made) => (made, study.strongest(), study.solution.is_proved),
            None => (
                study.situation.weigh(made.clone()),
                study.advice.by_equity.clone(),
                false,
            ),
        };

        let best = strongest.first().unwrap_or(&made);
        let lost = Equity::ZERO.max(best.equity() - made.equity());
        let is_bingo = |of: &Candidate| of.action().play().is_some_and(|play| play.is_bingo());

        Self {
            missed_a_bingo: is_bingo(best) && !is_bingo(&made) && Miss::of(lost) > Miss::Fine,
            is_estimate: matches!(study.situation.basis(), Basis::Endgame(_)) && !is_searched,
            made,
            strongest,
            lost,
        }
    }

    /// How large its loss is.
    pub fn miss(&self) -> Miss {
        Miss::of(self.lost)
    }
}

impl Miss {
    fn of(lost: Equity) -> Self {
        match lost.rounded() {
            ..=2 => Self::Fine,
            3..=7 => Self::Small,
            8..=15 => Self::Medium,
            _ => Self::Large,
        }
    }
}
