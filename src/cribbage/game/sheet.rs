//! What goes on the score sheet of a game of cribbage.

use super::mark::{Cause, Doubt, Mark};
use super::{Kind, Refusal, Setup};
use crate::table::{BySeat, Row, Seat};

/// Whether a mark counts.
pub(super) enum Fate {
    /// It moved the peg so many holes.
    Counted {
        holes: u32,
    },
    /// It comes after the winning peg.
    TooLate,
    Refused(Refusal),
}

/// One line of the sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Marking {
    pub row: Row,
    pub seat: Seat,
    pub cause: Cause,
    pub flag: Option<Flag>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    TooLate,
    Refused(Refusal),
    /// The table gave other points than these.
    CardsGive(u32),
    NoLongerFits,
    Impossible(Kind, u32),
    Doubt(Doubt),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Markings {
    pub lines: Vec<Marking>,
    totals: BySeat<i32>,
    /// The holes that each side has gained, in the order of [`Kind::ALL`].
    pub holes_by_kind: [BySeat<u32>; Kind::ALL.len()],
}

impl Markings {
    pub(super) fn write(&mut self, setup: &Setup, entry: usize, mark: Mark, fate: Fate) {
        let side = setup.side_of(mark.seat);
        let active = matches!(fate, Fate::Counted { .. });
        let (holes, flag) = match fate {
            Fate::Counted { holes } => (holes, flag(setup, mark)),
            Fate::TooLate => (0, Some(Flag::TooLate)),
            Fate::Refused(refusal) => (0, Some(Flag::Refused(refusal))),
        };

        // The points for last are pegged, though with no card.
        let for_last = (mark.cause == Cause::ForLast).then_some(Kind::Pegging);
        if let Some(kind) = mark.kind().or(for_last) {
            self.holes_by_kind[kind as usize][side] += holes;
        }
        self.totals[side] += holes as i32;

        let row = Row {
            entry,
            side,
            points: mark.points as i32,
            total: self.totals[side],
            active,
            ends_round: mark.kind() == Some(Kind::Crib),
        };
        self.lines.push(Marking {
            row,
            seat: mark.seat,
            cause: mark.cause,
            flag,
        });
    }
}

fn flag(setup: &Setup, mark: Mark) -> Option<Flag> {
    match mark.cause {
        Cause::Peg(peg) if peg.points() != mark.points => Some(Flag::CardsGive(peg.points())),
        Cause::Card(_) => Some(Flag::NoLongerFits),
        Cause::Points(kind) if !kind.is_possible(setup.rules(), mark.points) => {
            Some(Flag::Impossible(kind, mark.points))
        }
        _ => mark.doubt.map(Flag::Doubt),
    }
}
