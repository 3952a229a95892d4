//! What the rules make of an entry.

use super::Kind;
use crate::cribbage::{Card, Hand, HouseRules, Peg};
use crate::table::Seat;

/// One line for the sheet: who gets how much, and for what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    pub seat: Seat,
    pub points: u32,
    pub cause: Cause,
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// A card, or the point for a go.
    Peg(Peg),
    /// A card that is no part of the count.
    Card(Card),
    SaysGo,
    /// Points without their cards.
    Points(Kind),
    Cards(Kind, Hand, HouseRules),
    Deals,
    ForLast,
}

/// Something that counts, although it looks like a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    CountedTwice,
    /// Go was said at this count, to which any card can be added.
    EarlyGo(u32),
    /// The rules give the points to this player.
    DueTo(Seat),
}

impl Mark {
    pub fn new(seat: Seat, points: u32, cause: Cause) -> Self {
        Self {
            seat,
            points,
            cause,
            doubt: None,
        }
    }

    pub fn pegged(seat: Seat, peg: Peg) -> Self {
        Self::new(seat, peg.points(), Cause::Peg(peg))
    }

    pub fn doubted(self, doubt: Option<Doubt>) -> Self {
        Self { doubt, ..self }
    }

    pub fn kind(&self) -> Option<Kind> {
        match self.cause {
            Cause::Peg(_) | Cause::Card(_) => Some(Kind::Pegging),
            Cause::Points(kind) | Cause::Cards(kind, ..) => Some(kind),
            Cause::SaysGo | Cause::Deals | Cause::ForLast => None,
        }
    }
}
