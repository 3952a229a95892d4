//! The play of one deal: who lays each card, who has said go, and who gets the point for it.

use super::Refusal;
use super::mark::{Cause, Doubt, Mark};
use crate::cribbage::pegging::{CARDS_EACH, any_card_fits};
use crate::cribbage::{Card, Peg, Pegging, PeggingError};
use crate::table::{BySeat, Players, Seat};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Play {
    pub pegging: Pegging,
    pub last_to_lay: Option<Seat>,
    laid: BySeat<u32>,
    /// Who has said go since the count began.
    said_go: BySeat<bool>,
}

impl Play {
    /// The turn goes left from the last card, or at first from the dealer, to whoever can lay.
    pub fn to_lay(&self, players: &Players, dealer: Seat) -> Option<Seat> {
        let last = self.last_to_lay.unwrap_or(dealer);
        left_of(last, players).find(|&seat| self.can_lay(seat))
    }

    pub fn cards_left(&self, seat: Seat) -> u32 {
        CARDS_EACH.saturating_sub(self.laid[seat])
    }

    pub fn all_are_laid(&self, players: &Players) -> bool {
        players.seats().all(|seat| self.cards_left(seat) == 0)
    }

    pub fn lay(
        &mut self,
        players: &Players,
        seat: Seat,
        card: Card,
        given: Option<u32>,
    ) -> Result<Vec<Mark>, Refusal> {
        self.check_can_lay(players, seat)?;

        let peg = self.put_down(seat, card)?;
        let points = given.unwrap_or(peg.points());
        Ok(self.with_any_go(players, Mark::new(seat, points, Cause::Peg(peg))))
    }

    pub fn say_go(&mut self, players: &Players, seat: Seat) -> Result<Vec<Mark>, Refusal> {
        self.check_can_lay(players, seat)?;
        let count = self.pegging.count();
        if count == 0 {
            return Err(Refusal::NothingLaid);
        }

        self.said_go[seat] = true;
        let doubt = any_card_fits(count).then_some(Doubt::EarlyGo(count));
        Ok(self.with_any_go(players, Mark::new(seat, 0, Cause::SaysGo).doubted(doubt)))
    }

    pub fn all_say_go(&mut self, players: &Players) -> Result<Mark, Refusal> {
        match self.score_go() {
            Some(go) => Ok(go),
            None if self.all_are_laid(players) => Err(Refusal::AllLaid),
            None => Err(Refusal::NothingLaid),
        }
    }

    /// Adds a card to the count, whoever's turn it is.
    pub fn put_down(&mut self, seat: Seat, card: Card) -> Result<Peg, PeggingError> {
        let peg = self.pegging.lay(card)?;
        self.laid[seat] += 1;
        self.last_to_lay = Some(seat);

        if peg.ends_count() {
            self.said_go = BySeat::default();
        }
        Ok(peg)
    }

    /// Ends the count short of 31.
    pub fn end_count(&mut self) -> Peg {
        self.said_go = BySeat::default();
        self.pegging.go()
    }

    /// `mark`, and then the go if it has left nobody able to lay. That covers the last card too.
    fn with_any_go(&mut self, players: &Players, mark: Mark) -> Vec<Mark> {
        let mut marks = vec![mark];
        if !players.seats().any(|seat| self.can_lay(seat)) {
            marks.extend(self.score_go());
        }
        marks
    }

    /// One for the go, to whoever laid last. After 31 the count is 0, and there is none.
    fn score_go(&mut self) -> Option<Mark> {
        if self.pegging.count() == 0 {
            return None;
        }
        Some(Mark::pegged(self.last_to_lay?, self.end_count()))
    }

    fn can_lay(&self, seat: Seat) -> bool {
        self.cards_left(seat) > 0 && !self.said_go[seat]
    }

    fn check_can_lay(&self, players: &Players, seat: Seat) -> Result<(), Refusal> {
        let name = || players.name(seat).to_owned();

        if self.all_are_laid(players) {
            Err(Refusal::AllLaid)
        } else if self.cards_left(seat) == 0 {
            Err(Refusal::NoCardsLeft(name()))
        } else if self.said_go[seat] {
            Err(Refusal::SaidGo(name()))
        } else {
            Ok(())
        }
    }
}

/// Once round the table, from the left of `seat` back to `seat`.
pub(super) fn left_of(seat: Seat, players: &Players) -> impl Iterator<Item = Seat> {
    let round = std::iter::successors(Some(seat), |&seat| Some(players.after(seat)));
    round.skip(1).take(players.count())
}
