//! Entering a game as it is played. The deal passes with the crib, or when the table says so.

use super::amend::end_of_last_deal;
use super::{Entry, Game, Kind, Refusal, Score};
use crate::table::Seat;

const NEXT_DEAL: Entry = Entry::NextDeal { dealer: None };

impl Game {
    /// Enters what has just happened. The crib is followed by an [`Entry::NextDeal`]. So is a deal
    /// with points pegged or a hand counted, when a dealer is named. Any sooner, naming one corrects
    /// who has dealt, and his heels goes with it.
    ///
    /// What comes straight after the crib, and cannot open a deal, belongs to the deal just counted:
    /// a crib, muggins, or the hand of anyone but the player who counts first.
    pub fn add(&mut self, entry: Entry) -> Result<(), Refusal> {
        if self.state().winner().is_some() {
            return Err(Refusal::GameOver);
        }

        let deal = &self.state().deal;
        match entry {
            // A crib that came of a correction has not passed the deal yet.
            _ if deal.has_crib && entry.kind().is_some() => {
                let mut game = self.clone();
                game.append(NEXT_DEAL)?;
                game.add(entry)?;
                *self = game;
                Ok(())
            }
            Entry::Dealer { seat } if deal.has_pegged_points || deal.show_has_begun() => {
                self.append(Entry::NextDeal { dealer: Some(seat) })
            }
            Entry::Dealer { seat } => self.correct_dealer(seat),
            Entry::NextDeal { dealer: Some(seat) } if self.has_just_passed() => {
                self.correct_dealer(seat)
            }
            Entry::NextDeal { dealer: None } if self.has_just_passed() => Ok(()),
            _ if self.crib_was_last() && !self.can_open_deal(entry) => {
                self.insert(self.log.len() - 1, entry)
            }
            _ => self.append(entry),
        }
    }

    /// Enters what the table says is of the deal under way, even straight after a crib.
    pub fn add_to_this_deal(&mut self, entry: Entry) -> Result<(), Refusal> {
        match self.crib_was_last() && entry.kind().is_some() && self.state().winner().is_none() {
            true => self.append(entry),
            false => self.add(entry),
        }
    }

    /// Pegs his heels for `dealer`. It is for a table that enters only points, where the game
    /// cannot tell how many deals have gone by.
    pub fn add_heels_for(&mut self, dealer: Seat) -> Result<(), Refusal> {
        let deal = &self.state().deal;
        let is_this_deal = deal.dealer() == dealer && !deal.has_heels;

        let mut game = self.clone();
        if !is_this_deal {
            game.add(Entry::Dealer { seat: dealer })?;
        }
        game.add(Entry::Heels)?;

        *self = game;
        Ok(())
    }

    /// Says who dealt the deal under way, however far it has gone. His heels goes with it, and so
    /// do the cards that were laid in turn.
    pub fn correct_dealer(&mut self, seat: Seat) -> Result<(), Refusal> {
        if seat == self.state().dealer() {
            return Ok(());
        }
        self.correct_dealer_before(self.log.len(), seat)
    }

    /// The same for the deal before this one. The deal has then passed on from `seat`.
    pub fn correct_last_dealer(&mut self, seat: Seat) -> Result<(), Refusal> {
        match end_of_last_deal(self) {
            Some((end, dealer)) if dealer != seat => self.correct_dealer_before(end, seat),
            _ => Ok(()),
        }
    }

    fn correct_dealer_before(&mut self, end: usize, seat: Seat) -> Result<(), Refusal> {
        let is_dealing =
            |entry: &Entry| matches!(entry, Entry::NextDeal { .. } | Entry::Dealer { .. });
        let entry = Entry::Dealer { seat };
        match self.log[..end].iter().rposition(is_dealing) {
            Some(named) if matches!(self.log[named], Entry::Dealer { .. }) => {
                self.replace(named, entry)
            }
            Some(passed) => self.insert(passed + 1, entry),
            None => self.insert(0, entry),
        }
    }

    fn append(&mut self, entry: Entry) -> Result<(), Refusal> {
        let mut log = self.log.clone();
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

    /// Whether the last deal had its crib, and this one has had no entry.
    fn crib_was_last(&self) -> bool {
        let [.., last_deal, _] = self.state().deals() else {
            return false;
        };
        let is_crib = |score: &Score| score.kind == Kind::Crib;
        self.has_just_passed() && last_deal.scores().iter().any(is_crib)
    }

    fn can_open_deal(&self, entry: Entry) -> bool {
        match entry {
            Entry::Hand { seat, .. } => seat == self.players().after(self.state().dealer()),
            Entry::Crib { .. } | Entry::Muggins { .. } => false,
            _ => true,
        }
    }
}
