//! Points that stand as they were written down, whatever the rules would make of them.

use super::deal::Deal;
use super::mark::{Cause, Doubt, Mark};
use super::{Count, Entry, Game, Marking, Setup};
use crate::cribbage::{Card, Hand, HouseRules};
use crate::table::Seat;

/// Points that a saved game gave to a player, and that are kept so that its score does not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub(crate) seat: Seat,
    pub(crate) points: u32,
    pub(crate) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Card(Card),
    Go,
    Hand(Option<Hand>),
    Crib(Option<Hand>),
    Heels,
}

impl Award {
    /// The same event, left to the rules to score.
    pub fn by_the_rules(&self) -> Entry {
        match self.reason {
            Reason::Card(card) => Entry::lay(self.seat, card),
            Reason::Go => Entry::AllGo,
            Reason::Hand(cards) => Entry::Hand {
                seat: self.seat,
                count: self.count(cards),
            },
            Reason::Crib(cards) => Entry::Crib {
                count: self.count(cards),
            },
            Reason::Heels => Entry::Heels,
        }
    }

    /// The deal moves on as usual, but the player and the points are the award's.
    pub(super) fn mark_in(self, deal: &mut Deal) -> Mark {
        let due = match self.reason {
            Reason::Card(card) => match deal.play.put_down(self.seat, card) {
                Ok(peg) => Mark::pegged(self.seat, peg),
                Err(_) => Mark::new(self.seat, 0, Cause::Card(card)),
            },
            Reason::Go => {
                let last_to_lay = deal.play.turns.last_to_lay().unwrap_or(self.seat);
                Mark::pegged(last_to_lay, deal.play.end_count())
            }
            Reason::Hand(cards) => deal.count_hand(self.seat, self.count(cards)),
            Reason::Crib(cards) => deal.count_crib(self.count(cards)),
            Reason::Heels => deal.peg_heels(),
        };

        let wrong_player = (due.seat != self.seat).then_some(Doubt::DueTo(due.seat));
        Mark::new(self.seat, self.points, due.cause).doubted(wrong_player.or(due.doubt))
    }

    fn count(&self, cards: Option<Hand>) -> Count {
        match cards {
            Some(hand) => Count::Cards {
                hand,
                rules: HouseRules::default(),
            },
            None => Count::Total(self.points),
        }
    }
}

impl Game {
    /// The same game, with each award that the rules agree with left to the rules, so that it
    /// follows later corrections.
    pub(crate) fn without_needless_awards(self) -> Self {
        let players = self.players();
        let mut deal = Deal::by(self.setup.first_dealer(), players, self.setup.rules());
        let mut log = Vec::new();
        let mut rest = self.log();

        while let Some(&first) = rest.first() {
            let (entry, stands_for) = plain_entry(&deal, &self.setup, rest).unwrap_or((first, 1));
            // An entry that is refused stays in the log, and leaves the deal as it was.
            deal.take(players, entry).ok();
            log.push(entry);
            rest = &rest[stands_for..];
        }

        let plain = Self::fold(self.setup.clone(), log);
        let lines = plain.markings().lines.iter().map(as_written);
        if lines.eq(self.markings().lines.iter().map(as_written)) {
            plain
        } else {
            self
        }
    }
}

/// The entry that scores just as the first awards of `log` do, and how many of them it stands for.
/// The last card stands for its go too.
fn plain_entry(deal: &Deal, setup: &Setup, log: &[Entry]) -> Option<(Entry, usize)> {
    let players = setup.players();
    let Entry::Award(award) = log.first()? else {
        return None;
    };
    let plain = award.by_the_rules();
    plain.check(setup).ok()?;
    let by_the_rules = deal.clone().take(players, plain).ok()?;

    let mut as_awarded = Vec::new();
    let mut deal = deal.clone();
    for &entry in log.get(..by_the_rules.len())? {
        as_awarded.extend(deal.take(players, entry).ok()?);
    }
    (as_awarded == by_the_rules).then_some((plain, by_the_rules.len()))
}

fn as_written(line: &Marking) -> (Seat, Cause, i32, bool) {
    (line.seat, line.cause, line.row.points, line.row.active)
}
