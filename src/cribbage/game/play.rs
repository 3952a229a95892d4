//! The play of one deal: which cards and goes are allowed, and what they score.

use super::Refusal;
use super::mark::{Cause, Doubt, Mark};
use crate::cribbage::pegging::any_card_fits;
use crate::cribbage::turns::Turns;
use crate::cribbage::{Card, Peg, Pegging, PeggingError, Rules};
use crate::table::{Players, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Play {
    pub pegging: Pegging,
    pub turns: Turns,
}

impl Play {
    pub fn new(rules: Rules, players: &Players, dealer: Seat) -> Self {
        Self {
            pegging: Pegging::default(),
            turns: Turns::new(rules, players.count(), dealer),
        }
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
        Ok(self.with_any_go(Mark::new(seat, points, Cause::Peg(peg))))
    }

    pub fn say_go(&mut self, players: &Players, seat: Seat) -> Result<Vec<Mark>, Refusal> {
        self.check_can_lay(players, seat)?;
        let count = self.pegging.count();
        if count == 0 {
            return Err(Refusal::NothingLaid);
        }

        self.turns.say_go(seat);
        let doubt = any_card_fits(count).then_some(Doubt::EarlyGo(count));
        Ok(self.with_any_go(Mark::new(seat, 0, Cause::SaysGo).doubted(doubt)))
    }

    pub fn all_say_go(&mut self) -> Result<Mark, Refusal> {
        match self.score_go() {
            Some(go) => Ok(go),
            None if self.turns.all_are_laid() => Err(Refusal::AllLaid),
            None => Err(Refusal::NothingLaid),
        }
    }

    /// Adds a card to the count, whoever's turn it is.
    pub fn put_down(&mut self, seat: Seat, card: Card) -> Result<Peg, PeggingError> {
        let peg = self.pegging.lay(card)?;
        self.turns.lay(seat, peg);
        Ok(peg)
    }

    /// Ends the count short of 31.
    pub fn end_count(&mut self) -> Peg {
        self.turns.end_count();
        self.pegging.go()
    }

    /// `mark`, and then the go if it has left nobody able to lay. That covers the last card too.
    fn with_any_go(&mut self, mark: Mark) -> Vec<Mark> {
        let mut marks = vec![mark];
        if self.turns.to_lay().is_none() {
            marks.extend(self.score_go());
        }
        marks
    }

    /// One for the go, to whoever laid last. After 31 the count is 0, and there is none.
    fn score_go(&mut self) -> Option<Mark> {
        if self.pegging.count() == 0 {
            return None;
        }
        Some(Mark::pegged(self.turns.last_to_lay()?, self.end_count()))
    }

    fn check_can_lay(&self, players: &Players, seat: Seat) -> Result<(), Refusal> {
        let name = || players.name(seat).to_owned();

        if self.turns.all_are_laid() {
            Err(Refusal::AllLaid)
        } else if self.turns.cards_left(seat) == 0 {
            Err(Refusal::NoCardsLeft(name()))
        } else if !self.turns.can_lay(seat) {
            Err(Refusal::SaidGo(name()))
        } else {
            Ok(())
        }
    }
}
