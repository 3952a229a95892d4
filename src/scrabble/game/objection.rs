//! Why the rules do not allow an entry where it stands.

use super::{Action, Entry, Ruling, State};
use crate::scrabble::PlayError;

/// Why the rules do not allow an entry where it stands in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Objection {
    /// The play does not fit the board.
    Impossible(#[from] PlayError),
    /// It comes after the end of the game.
    GameOver,
    /// The player had left.
    HasLeft,
    /// The only player left cannot leave.
    LastPlayer,
    /// The turn before was not a play by the player challenged.
    NothingToChallenge,
    /// The play has been challenged before.
    ChallengedTwice,
    /// The challenger made the play.
    OwnPlay,
    /// The ending has this player, or someone who went out, already.
    EndedTwice,
}

impl State {
    /// Refuses an entry that could have no effect here, even on a record's word.
    pub(super) fn check_possible(&self, entry: &Entry) -> Result<(), Objection> {
        if entry.action.is_turn() && self.is_over() {
            return Err(Objection::GameOver);
        }

        let is_withdrawal = entry.action == Action::Challenged(Ruling::Upheld);
        let has_play = self.last_play().is_some_and(|play| play.seat == entry.seat);
        if is_withdrawal && !has_play {
            return Err(Objection::NothingToChallenge);
        }
        Ok(())
    }

    /// Refuses an entry that is out of order.
    pub(super) fn check_order(&self, entry: &Entry) -> Result<(), Objection> {
        let seat = entry.seat;

        match entry.action {
            Action::Overtime(_) | Action::Adjustment { .. } => Ok(()),
            Action::Challenged(ruling) => self.check_challenge(entry, ruling),
            _ if !self.is_playing(seat) => Err(Objection::HasLeft),

            Action::Left if self.is_over() => Err(Objection::GameOver),
            Action::Left if self.playing().count() == 1 => Err(Objection::LastPlayer),
            Action::WentOut(_) if self.went_out.is_some() => Err(Objection::EndedTwice),
            Action::WentOut(_) | Action::Leftover(_) if self.has_ended[seat] => {
                Err(Objection::EndedTwice)
            }
            _ => Ok(()),
        }
    }

    fn check_challenge(&self, entry: &Entry, ruling: Ruling) -> Result<(), Objection> {
        if self.is_over() {
            return Err(Objection::GameOver);
        }

        let play = self
            .last_play()
            .filter(|play| play.seat == entry.seat && !play.is_accepted)
            .ok_or(Objection::NothingToChallenge)?;
        if play.is_challenged {
            return Err(Objection::ChallengedTwice);
        }

        match ruling.challenger() {
            Some(challenger) if challenger == play.seat => Err(Objection::OwnPlay),
            Some(challenger) if !self.is_playing(challenger) => Err(Objection::HasLeft),
            _ => Ok(()),
        }
    }
}
