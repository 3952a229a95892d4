//! From what a table says about a score, to the entry that records it.

use super::{Count, Entry, Game, HEELS, Kind, Refusal, State};
use crate::cribbage::Card;
use crate::table::Seat;

/// An entry of the log, as its first line on the sheet shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    /// Its place in the log.
    pub index: usize,
    /// What was done.
    pub entry: Entry,
    /// The player that it names, or else the dealer of its deal.
    pub seat: Seat,
    /// What it scored, without any go that followed.
    pub points: u32,
}

impl Written {
    /// `None` if the log has no such entry, or the sheet no line for it.
    pub fn at(game: &Game, index: usize) -> Option<Self> {
        let entry = *game.log().get(index)?;
        let line = game
            .markings()
            .lines
            .iter()
            .find(|line| line.row.entry == index)?;

        let begins_a_deal = |entry: &&Entry| matches!(entry, Entry::NextDeal { .. });
        let deals_before = game.log()[..=index].iter().filter(begins_a_deal).count();
        let dealer = match game.state().deals().get(deals_before) {
            Some(deal) => deal.dealer(),
            None => game.state().dealer(),
        };

        Some(Self {
            index,
            entry,
            seat: entry.seat().unwrap_or(dealer),
            points: line.row.points.unsigned_abs(),
        })
    }

    /// What was done, without any points that were given in place of the rules'.
    pub fn by_the_rules(self) -> Entry {
        match self.entry {
            Entry::Award(award) => award.by_the_rules(),
            Entry::Lay { seat, card, .. } => Entry::lay(seat, card),
            entry => entry,
        }
    }

    /// The entry to put in its place. Its cards stay if its kind and points do, and a laid card
    /// stays whatever its points, since the count depends on it.
    pub fn corrected(self, seat: Seat, kind: Kind, points: u32) -> Entry {
        let is_same_kind = self.entry.kind().is_none_or(|old| old == kind);
        if is_same_kind && points == self.points {
            return self.moved_to(seat);
        }

        match self.by_the_rules() {
            Entry::Lay { card, .. } if is_same_kind => Entry::Lay {
                seat,
                card,
                given: Some(points),
            },
            _ => entry_for(seat, kind, points),
        }
    }

    fn moved_to(self, player: Seat) -> Entry {
        let mut entry = self.entry;
        if player == self.seat {
            return entry;
        }

        match &mut entry {
            Entry::Lay { seat, .. }
            | Entry::Go { seat }
            | Entry::Peg { seat, .. }
            | Entry::Hand { seat, .. }
            | Entry::Muggins { seat, .. }
            | Entry::Dealer { seat } => *seat = player,
            Entry::NextDeal { dealer } => *dealer = Some(player),
            Entry::Award(award) => award.seat = player,
            Entry::AllGo | Entry::Crib { .. } | Entry::Heels | Entry::ForLast => {}
        }
        entry
    }
}

/// The entry for points without their cards. The crib and his heels go to the dealer.
pub fn entry_for(seat: Seat, kind: Kind, points: u32) -> Entry {
    let count = Count::Total(points);

    match kind {
        Kind::Hand => Entry::Hand { seat, count },
        Kind::Crib => Entry::Crib { count },
        Kind::Heels if points == HEELS => Entry::Heels,
        Kind::Muggins => Entry::Muggins { seat, points },
        Kind::Pegging | Kind::Heels => Entry::Peg { seat, points },
    }
}

/// Ends the count with a go, and leads `card` to the next. It is `chosen`'s if the table chose
/// them out of turn, and otherwise whoever's turn it then is.
pub fn lead_after_go(game: &mut Game, chosen: Seat, card: Card) -> Result<(), Refusal> {
    let was_in_turn = game.state().to_lay() == Some(chosen);
    let mut after = game.clone();
    after.add(Entry::AllGo)?;

    if after.state().winner().is_none() {
        let leader = after.state().to_lay().filter(|_| was_in_turn);
        after.add(Entry::lay(leader.unwrap_or(chosen), card))?;
    }
    *game = after;
    Ok(())
}

/// Removes an entry. The crib that has just passed the deal takes that back too.
pub fn take_back(game: &mut Game, index: usize) -> Result<(), Refusal> {
    if let Some([crib, Entry::NextDeal { dealer: None }]) = game.log().get(index..)
        && crib.kind() == Some(Kind::Crib)
    {
        game.remove(index + 1)?;
    }
    game.remove(index)
}

/// Whether every card of the deal has been laid and pegged.
pub fn play_is_over(state: &State) -> bool {
    state.to_lay().is_none() && state.pegging().count() == 0
}

/// Who is likeliest to call muggins: the player on the left of whoever scored last.
pub fn muggins_caller(game: &Game) -> Seat {
    let state = game.state();
    let mut scores = state.deals().iter().flat_map(|deal| deal.scores());
    let last = scores.rfind(|score| score.kind != Kind::Muggins);
    game.players()
        .after(last.map_or(state.dealer(), |score| score.seat))
}

/// The place in the log for something that was missed in the last deal, and who dealt that.
pub fn end_of_last_deal(game: &Game) -> Option<(usize, Seat)> {
    let [.., last_deal, _] = game.state().deals() else {
        return None;
    };
    let passes = |entry: &Entry| matches!(entry, Entry::NextDeal { .. });
    Some((game.log().iter().rposition(passes)?, last_deal.dealer()))
}
