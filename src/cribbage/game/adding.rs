//! Entering a game as it is played, where one deal runs into the next without anyone saying so.

use super::deal::Deal;
use super::{Entry, Game, Kind, Refusal};
use crate::table::Seat;

const NEXT_DEAL: Entry = Entry::NextDeal { dealer: None };

impl Game {
    /// Enters what has just happened, with an [`Entry::NextDeal`] wherever one is plain:
    ///
    /// - after the crib;
    /// - before pegging once the dealer's hand is counted, or his heels once any is, since a count
    ///   of nothing is often not entered;
    /// - before an opponent of the dealer counts a second hand;
    /// - when a dealer is named after points have been pegged or a hand counted. Any sooner, it
    ///   corrects who has dealt, and his heels goes with it.
    ///
    /// A hand that comes straight after the crib, and was missed before it, joins its own deal.
    pub fn add(&mut self, entry: Entry) -> Result<(), Refusal> {
        if self.state().winner().is_some() {
            return Err(Refusal::GameOver);
        }

        let deal = &self.state().deal;
        match entry {
            Entry::Dealer { seat } if deal.has_pegged_points || deal.show_has_begun() => {
                self.append(Entry::NextDeal { dealer: Some(seat) })
            }
            Entry::Dealer { seat } => self.correct_dealer(seat),
            Entry::NextDeal { dealer: Some(seat) } if self.has_just_passed() => {
                self.correct_dealer(seat)
            }
            Entry::NextDeal { dealer: None } if self.has_just_passed() => Ok(()),
            Entry::Hand { seat, .. } if self.is_late_hand(seat) => {
                self.insert(self.log.len() - 1, entry)
            }
            _ => self.append(entry),
        }
    }

    /// Pegs his heels for `dealer`. It is for a table that enters only points, where the game
    /// cannot tell how many deals have gone by.
    pub fn add_heels_for(&mut self, dealer: Seat) -> Result<(), Refusal> {
        let deal = &self.state().deal;
        let is_this_deal = deal.dealer == dealer && !deal.has_heels && !deal.show_has_begun();

        let mut game = self.clone();
        if !is_this_deal {
            game.add(Entry::Dealer { seat: dealer })?;
        }
        game.add(Entry::Heels)?;

        *self = game;
        Ok(())
    }

    /// Says who dealt the deal under way, however far it has gone. His heels goes with it.
    pub fn correct_dealer(&mut self, seat: Seat) -> Result<(), Refusal> {
        if seat == self.state().dealer() {
            return Ok(());
        }

        let is_dealing =
            |entry: &Entry| matches!(entry, Entry::NextDeal { .. } | Entry::Dealer { .. });
        let entry = Entry::Dealer { seat };
        match self.log.iter().rposition(is_dealing) {
            Some(named) if matches!(self.log[named], Entry::Dealer { .. }) => {
                self.replace(named, entry)
            }
            Some(passed) => self.insert(passed + 1, entry),
            None => self.insert(0, entry),
        }
    }

    fn append(&mut self, entry: Entry) -> Result<(), Refusal> {
        let mut log = self.log.clone();
        if belongs_to_next_deal(entry, &self.state().deal) {
            log.push(NEXT_DEAL);
        }

        let index = log.len();
        log.push(entry);
        if entry.kind() == Some(Kind::Crib) {
            log.push(NEXT_DEAL);
        }
        self.take_log(log, self.notes.clone(), index)
    }

    fn has_just_passed(&self) -> bool {
        matches!(self.log.last(), Some(Entry::NextDeal { .. }))
    }

    /// A deal cannot open with the hand of anyone but the player on the dealer's left.
    fn is_late_hand(&self, seat: Seat) -> bool {
        let [.., last_deal, _] = self.state().deals() else {
            return false;
        };
        let scores = last_deal.scores();
        let had_crib = scores.iter().any(|score| score.kind == Kind::Crib);
        let was_counted = scores
            .iter()
            .any(|score| score.kind == Kind::Hand && score.seat == seat);
        let counts_first = seat == self.players().after(self.state().dealer());

        self.has_just_passed() && had_crib && !was_counted && !counts_first
    }
}

fn belongs_to_next_deal(entry: Entry, deal: &Deal) -> bool {
    let hands_are_counted = deal.has_crib || deal.counted[deal.dealer];

    match entry {
        Entry::Heels => deal.show_has_begun(),
        Entry::Lay { .. } | Entry::Peg { .. } => hands_are_counted,
        Entry::Hand { seat, .. } => deal.counted[seat] && (seat != deal.dealer || deal.has_crib),
        Entry::Crib { .. } => deal.has_crib,
        _ => false,
    }
}
