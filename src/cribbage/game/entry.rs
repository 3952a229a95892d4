//! The things that players do.

use super::{Award, Refusal, Setup};
use crate::cribbage::{Card, Hand, HandKind, HouseRules, Rules};
use crate::table::Seat;

/// The most points in one entry, which is well above any hand.
pub const MAX_POINTS: u32 = 99;
pub(crate) const HEELS: u32 = 2;

/// One thing that was done at the table. It holds nothing that follows from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// A player laid a card.
    Lay {
        /// Who laid it.
        seat: Seat,
        /// The card.
        card: Card,
        /// Points that the table gave in place of the card's. They are flagged if they differ.
        given: Option<u32>,
    },
    /// A player said go. The others lay what they can, and then the last to lay pegs 1.
    Go {
        /// Who cannot lay a card.
        seat: Seat,
    },
    /// Everyone who still has cards said go.
    AllGo,
    /// A player pegged points, for cards that were not entered.
    Peg {
        /// Who pegged.
        seat: Seat,
        /// How many.
        points: u32,
    },
    /// A player counted their hand.
    Hand {
        /// Whose hand it is.
        seat: Seat,
        /// Its total or its cards.
        count: Count,
    },
    /// The dealer counted the crib.
    Crib {
        /// Its total or its cards.
        count: Count,
    },
    /// The starter was a jack: 2 to the dealer.
    Heels,
    /// The dealer's opponent pegged what the rules give "for last", to make up for the first crib.
    ForLast,
    /// A player took points that an opponent failed to claim.
    Muggins {
        /// Who took them.
        seat: Seat,
        /// How many.
        points: u32,
    },
    /// The next deal began. Nothing else ends a deal, so no correction of a score changes a dealer.
    NextDeal {
        /// Who deals, if the table named someone. Otherwise the deal passes to the left.
        dealer: Option<Seat>,
    },
    /// The table said who is dealing the deal under way.
    Dealer {
        /// The dealer.
        seat: Seat,
    },
    /// Points from a game that an earlier release saved, which the rules would give otherwise.
    Award(Award),
}

impl Entry {
    /// A card that pegs what the rules give it.
    pub fn lay(seat: Seat, card: Card) -> Self {
        Self::Lay {
            seat,
            card,
            given: None,
        }
    }

    /// The player that it names, if any.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Lay { seat, .. }
            | Self::Go { seat }
            | Self::Peg { seat, .. }
            | Self::Hand { seat, .. }
            | Self::Muggins { seat, .. }
            | Self::Dealer { seat } => Some(seat),
            Self::NextDeal { dealer } => dealer,
            Self::Award(award) => Some(award.seat),
            Self::AllGo | Self::Crib { .. } | Self::Heels | Self::ForLast => None,
        }
    }

    /// What it can score for. Dealing, and what goes with it, is of no kind.
    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Lay { .. } | Self::Go { .. } | Self::AllGo | Self::Peg { .. } => {
                Some(Kind::Pegging)
            }
            Self::Hand { .. } => Some(Kind::Hand),
            Self::Crib { .. } => Some(Kind::Crib),
            Self::Heels => Some(Kind::Heels),
            Self::Muggins { .. } => Some(Kind::Muggins),
            Self::NextDeal { .. } | Self::Dealer { .. } | Self::ForLast => None,
            Self::Award(award) => award.by_the_rules().kind(),
        }
    }

    /// Refuses what could stand nowhere in such a game.
    pub(crate) fn check(&self, setup: &Setup) -> Result<(), Refusal> {
        if let Some(seat) = self.seat().filter(|&seat| !setup.players().has(seat)) {
            return Err(Refusal::EmptySeat(seat));
        }

        match *self {
            Self::Lay {
                given: Some(points),
                ..
            }
            | Self::Peg { points, .. }
            | Self::Muggins { points, .. }
            | Self::Award(Award { points, .. }) => check_points(points),
            Self::Hand { count, .. } => count.check(setup.rules().held(HandKind::Hand)),
            Self::Crib { count } => count.check(setup.rules().held(HandKind::Crib)),
            _ => Ok(()),
        }
    }
}

fn check_points(points: u32) -> Result<(), Refusal> {
    if points > MAX_POINTS {
        return Err(Refusal::TooManyPoints(points));
    }
    Ok(())
}

/// How a hand or crib was counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Count {
    /// The player gave its total.
    Total(u32),
    /// The player showed the cards.
    Cards {
        /// The four cards and the starter.
        hand: Hand,
        /// The house rules in force at the time.
        rules: HouseRules,
    },
}

impl Count {
    /// What it scores, as a hand or as a crib.
    pub fn points(&self, kind: HandKind) -> u32 {
        match *self {
            Self::Total(points) => points,
            Self::Cards { hand, rules } => hand.show(kind, rules).total(),
        }
    }

    fn check(&self, held: usize) -> Result<(), Refusal> {
        match *self {
            Self::Total(points) => check_points(points),
            Self::Cards { hand, .. } if hand.is_complete() && hand.size() == held => Ok(()),
            Self::Cards { .. } => Err(Refusal::UnfinishedHand),
        }
    }
}

/// What points are scored for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Cards as they are laid, and the go.
    Pegging,
    /// A hand in the show.
    Hand,
    /// The dealer's crib.
    Crib,
    /// A jack as the starter.
    Heels,
    /// Points that an opponent failed to claim.
    Muggins,
}

impl Kind {
    /// Every kind, in the order of the sheet's figures.
    pub const ALL: &[Self] = &[
        Self::Pegging,
        Self::Hand,
        Self::Crib,
        Self::Heels,
        Self::Muggins,
    ];

    /// Whether these points could be scored for it.
    pub fn is_possible(self, rules: Rules, points: u32) -> bool {
        match self {
            Self::Hand => rules.is_possible(HandKind::Hand, points),
            Self::Crib => rules.is_possible(HandKind::Crib, points),
            Self::Heels => points == HEELS,
            Self::Pegging | Self::Muggins => true,
        }
    }
}
