//! Where a game stands: the pegs, the dealer, and what comes next.

use super::deal::Deal;
use super::{Count, Entry, Kind, Outcome, Setup};
use crate::cribbage::turns::left_of;
use crate::cribbage::{Card, Hand, HandKind, Pegging};
use crate::table::{BySeat, Seat};

const MOST_PEGGED_IN_A_DEAL: u32 = 40;

/// A count that the show has to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Who counts.
    pub seat: Seat,
    /// Their hand, or the crib.
    pub kind: HandKind,
}

impl Step {
    /// The entry that makes this count.
    pub fn entry(self, count: Count) -> Entry {
        match self.kind {
            HandKind::Hand => Entry::Hand {
                seat: self.seat,
                count,
            },
            HandKind::Crib => Entry::Crib { count },
        }
    }

    fn hand(seat: Seat) -> Self {
        Self {
            seat,
            kind: HandKind::Hand,
        }
    }
}

/// Points that a player scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The index of the log's entry that they come from.
    pub entry: usize,
    /// Who scored.
    pub seat: Seat,
    /// For what.
    pub kind: Kind,
    /// How many, even if fewer were needed to win.
    pub points: u32,
}

/// One deal of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealSummary {
    pub(super) dealer: Seat,
    pub(super) before: BySeat<u32>,
    pub(super) scores: Vec<Score>,
}

impl DealSummary {
    /// Who dealt.
    pub fn dealer(&self) -> Seat {
        self.dealer
    }

    /// Each side's score when the deal began.
    pub fn scores_before(&self) -> BySeat<u32> {
        self.before
    }

    /// Each score that counted, in order, those of nothing included.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// Whether it has more pegging than a deal can, as when a table enters points and no deals.
    pub(crate) fn is_plain_score(&self) -> bool {
        let pegging = self
            .scores
            .iter()
            .filter(|score| score.kind == Kind::Pegging);
        pegging.map(|score| score.points).sum::<u32>() > MOST_PEGGED_IN_A_DEAL
    }
}

/// Where a game stands after its last entry, or at the moment that it was won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) setup: Setup,
    /// Each side's front peg, which stops at the target.
    pub(super) front_pegs: BySeat<u32>,
    pub(super) back_pegs: BySeat<u32>,
    pub(super) deal: Deal,
    pub(super) deals: Vec<DealSummary>,
    pub(super) outcome: Option<Outcome>,
}

impl State {
    /// The score of a player's side.
    pub fn score(&self, seat: Seat) -> u32 {
        self.front_pegs[self.setup.side_of(seat)]
    }

    /// Where that side's back peg is: its score before the last.
    pub fn back_peg(&self, seat: Seat) -> u32 {
        self.back_pegs[self.setup.side_of(seat)]
    }

    /// How the game ended, once a peg is out.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The side that has won.
    pub fn winner(&self) -> Option<Seat> {
        self.outcome().map(Outcome::winner)
    }

    /// Every deal so far. The last is the one under way.
    pub fn deals(&self) -> &[DealSummary] {
        &self.deals
    }

    /// Who has dealt.
    pub fn dealer(&self) -> Seat {
        self.deal.dealer()
    }

    /// Whether nothing has been entered in this deal, which is the time for his heels.
    pub fn is_new_deal(&self) -> bool {
        self.deal.is_fresh(self.setup.players())
    }

    /// The cards laid in this deal, if the table enters them.
    pub fn pegging(&self) -> &Pegging {
        &self.deal.play.pegging
    }

    /// Who lays next, passing over those who have no cards or have said go. `None` after the last card.
    pub fn to_lay(&self) -> Option<Seat> {
        self.deal.play.turns.to_lay()
    }

    /// Whether a hand or the crib has been counted in this deal.
    pub fn show_has_begun(&self) -> bool {
        self.deal.show_has_begun()
    }

    /// The show in its order: hands from the dealer's left, then the dealer's, then the crib.
    pub fn show_order(&self) -> Vec<Step> {
        self.show_order_under(self.dealer())
    }

    /// The first count that has not been made. If all have, it is the first of the next deal.
    pub fn next_count(&self) -> Step {
        let first = self.counts_to_come().next();
        first.unwrap_or(Step::hand(self.dealer()))
    }

    /// The next count of a player's side. For the dealer's side, the crib follows the hands.
    pub fn next_count_of(&self, seat: Seat) -> Step {
        let side = self.setup.side_of(seat);
        let first = self
            .counts_to_come()
            .find(|step| self.setup.side_of(step.seat) == side);
        first.unwrap_or(Step::hand(seat))
    }

    /// This deal's starter, once a hand has been counted from its cards.
    pub fn starter(&self) -> Option<Card> {
        self.deal.starter
    }

    /// A card of this hand that was in another hand of the deal.
    pub fn repeated_card(&self, hand: Hand) -> Option<Card> {
        let mut cards = hand.cards().chain(hand.starter());
        cards.find(|card| card.suit().is_some() && self.deal.shown.contains(card))
    }

    /// The counts left in this deal, and then those of the next.
    fn counts_to_come(&self) -> impl Iterator<Item = Step> {
        let is_due = |step: &Step| match step.kind {
            HandKind::Hand => !self.deal.counted[step.seat],
            HandKind::Crib => !self.deal.has_crib,
        };
        let next_dealer = self.setup.players().after(self.dealer());

        let this_deal = self.show_order().into_iter().filter(is_due);
        this_deal.chain(self.show_order_under(next_dealer))
    }

    fn show_order_under(&self, dealer: Seat) -> Vec<Step> {
        let hands = left_of(dealer, self.setup.players().count()).map(Step::hand);
        let crib = Step {
            seat: dealer,
            kind: HandKind::Crib,
        };
        hands.chain([crib]).collect()
    }
}
