//! The one pass over the log that gives the state and the sheet.

use super::deal::Deal;
use super::mark::{Cause, Mark};
use super::sheet::{Fate, Markings};
use super::{DealSummary, Entry, Kind, Outcome, Refusal, Score, Setup, State};
use crate::table::{BySeat, Seat};

/// All that follows from a setup and a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Folded {
    pub state: State,
    pub markings: Markings,
    /// The entries that the rules do not allow where they stand, by index.
    refused: Vec<(usize, Refusal)>,
}

impl Folded {
    pub fn of(setup: &Setup, log: &[Entry]) -> Self {
        let mut fold = Fold::new(setup);
        for (index, &entry) in log.iter().enumerate() {
            fold.take(index, entry);
        }
        fold.finish()
    }

    pub fn refusal_of(&self, index: usize) -> Option<&Refusal> {
        let (_, refusal) = self.refused.iter().find(|(refused, _)| *refused == index)?;
        Some(refusal)
    }
}

struct Fold<'a> {
    setup: &'a Setup,
    /// It goes on past the winning peg, to word the lines that no longer count. The state stops there.
    deal: Deal,
    state: State,
    markings: Markings,
    refused: Vec<(usize, Refusal)>,
}

impl<'a> Fold<'a> {
    fn new(setup: &'a Setup) -> Self {
        let deal = Deal::by(setup.first_dealer(), setup.players(), setup.rules());
        let mut state = State {
            setup: setup.clone(),
            front_pegs: BySeat::default(),
            back_pegs: BySeat::default(),
            deal: deal.clone(),
            deals: Vec::new(),
            outcome: None,
        };
        state.begin_deal(deal.dealer());

        Self {
            setup,
            deal,
            state,
            markings: Markings::default(),
            refused: Vec::new(),
        }
    }

    fn take(&mut self, index: usize, entry: Entry) {
        match self.deal.take(self.setup.players(), entry) {
            Err(refusal) => {
                let mark = unscored(entry, self.deal.dealer());
                self.markings
                    .write(self.setup, index, mark, Fate::Refused(refusal.clone()));
                self.refused.push((index, refusal));
            }
            Ok(marks) if self.state.outcome.is_some() => {
                for mark in marks {
                    self.markings.write(self.setup, index, mark, Fate::TooLate);
                }
            }
            Ok(marks) => {
                self.state.follow_dealer(entry, self.deal.dealer());
                self.count(index, marks);
            }
        }
    }

    /// The game ends the moment a peg is out, even between a card and its go.
    fn count(&mut self, index: usize, marks: Vec<Mark>) {
        for mark in marks {
            let holes = self.state.move_peg(index, mark);
            self.markings
                .write(self.setup, index, mark, Fate::Counted { holes });

            if self.state.score(mark.seat) == self.setup.target().points() {
                let winner = self.setup.side_of(mark.seat);
                self.state.outcome = Some(Outcome::new(self.setup, winner, self.state.front_pegs));
                self.state.deal = self.deal.clone();
                return;
            }
        }
    }

    fn finish(mut self) -> Folded {
        if self.state.outcome.is_none() {
            self.state.deal = self.deal;
        }
        Folded {
            markings: self.markings,
            state: self.state,
            refused: self.refused,
        }
    }
}

impl State {
    fn begin_deal(&mut self, dealer: Seat) {
        self.deals.push(DealSummary {
            dealer,
            before: self.front_pegs,
            scores: Vec::new(),
        });
    }

    fn follow_dealer(&mut self, entry: Entry, dealer: Seat) {
        if matches!(entry, Entry::NextDeal { .. }) {
            self.begin_deal(dealer);
        } else if let Some(deal) = self.deals.last_mut() {
            deal.dealer = dealer;
        }
    }

    /// The back peg jumps over the front one. Gives the holes gained, which stop at the target.
    fn move_peg(&mut self, entry: usize, mark: Mark) -> u32 {
        let Mark { seat, points, .. } = mark;
        if let (Some(kind), Some(deal)) = (mark.kind(), self.deals.last_mut()) {
            deal.scores.push(Score {
                entry,
                seat,
                kind,
                points,
            });
        }

        let side = self.setup.side_of(seat);
        let before = self.front_pegs[side];
        let holes = points.min(self.setup.target().points() - before);
        if holes > 0 {
            self.back_pegs[side] = before;
            self.front_pegs[side] = before + holes;
        }
        holes
    }
}

/// How an entry that is refused is written down.
fn unscored(entry: Entry, dealer: Seat) -> Mark {
    let cause = match entry {
        Entry::Lay { card, .. } => Cause::Card(card),
        Entry::Go { .. } | Entry::AllGo => Cause::SaysGo,
        other => Cause::Points(other.kind().unwrap_or(Kind::Pegging)),
    };
    Mark::new(entry.seat().unwrap_or(dealer), 0, cause)
}
