//! Whose turn it is in the pegging.

use super::{HandKind, Peg, Rules};
use crate::table::{BySeat, Seat};

/// One of two players who have no names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The dealer's opponent, who leads.
    Pone,
    /// The player who has the crib.
    Dealer,
}

impl Player {
    /// Both, in the order that they begin.
    pub const ALL: [Self; 2] = [Self::Pone, Self::Dealer];

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::Pone => Self::Dealer,
            Self::Dealer => Self::Pone,
        }
    }

    pub(crate) fn seat(self) -> Seat {
        match self {
            Self::Dealer => Seat::First,
            Self::Pone => Seat::Second,
        }
    }

    pub(crate) fn at(seat: Seat) -> Self {
        match seat {
            Seat::First => Self::Dealer,
            _ => Self::Pone,
        }
    }
}

/// The players lay in turn from the dealer's left, passing over any who has said go or has no cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turns {
    rules: Rules,
    players: usize,
    pub dealer: Seat,
    last_to_lay: Option<Seat>,
    /// Who has said go since the count began.
    said_go: BySeat<bool>,
    laid: BySeat<u32>,
    /// Whether the game has one count, and that has ended.
    is_over: bool,
}

impl Default for Turns {
    fn default() -> Self {
        Self::of_two(Rules::default())
    }
}

impl Turns {
    /// For a [`Player`] and their opponent.
    pub fn of_two(rules: Rules) -> Self {
        Self::new(rules, Player::ALL.len(), Player::Dealer.seat())
    }

    pub fn new(rules: Rules, players: usize, dealer: Seat) -> Self {
        Self {
            rules,
            is_over: false,
            players,
            dealer,
            last_to_lay: None,
            said_go: BySeat::default(),
            laid: BySeat::default(),
        }
    }

    /// Who lays next. `None` if nobody can.
    pub fn to_lay(&self) -> Option<Seat> {
        self.round().find(|&seat| self.can_lay(seat))
    }

    /// Who would lay next, if everyone could.
    pub fn next_in_order(&self) -> Seat {
        self.round().next().unwrap_or(self.dealer)
    }

    /// Who has the point for a go.
    pub fn last_to_lay(&self) -> Option<Seat> {
        self.last_to_lay
    }

    pub fn can_lay(&self, seat: Seat) -> bool {
        self.cards_left(seat) > 0 && !self.said_go[seat]
    }

    pub fn cards_left(&self, seat: Seat) -> u32 {
        match self.is_over {
            true => 0,
            false => self.cards_each().saturating_sub(self.laid[seat]),
        }
    }

    pub fn cards_each(&self) -> u32 {
        self.rules.held(HandKind::Hand) as u32
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn all_are_laid(&self) -> bool {
        self.round().all(|seat| self.cards_left(seat) == 0)
    }

    /// Whether someone has laid more cards than a player holds.
    pub fn is_past_the_deal(&self) -> bool {
        self.round().any(|seat| self.laid[seat] > self.cards_each())
    }

    pub fn say_go(&mut self, seat: Seat) {
        self.said_go[seat] = true;
    }

    /// Takes in a card that `seat` has laid.
    pub fn lay(&mut self, seat: Seat, peg: Peg) {
        self.laid[seat] += 1;
        self.last_to_lay = Some(seat);
        if peg.ends_count() {
            self.end_count();
        }
    }

    pub fn end_count(&mut self) {
        self.said_go = BySeat::default();
        self.is_over = self.rules.has_one_count();
    }

    fn round(&self) -> impl Iterator<Item = Seat> + use<> {
        left_of(self.last_to_lay.unwrap_or(self.dealer), self.players)
    }
}

/// Once round a table of so many `players`, from the left of `seat` back to `seat`.
pub(super) fn left_of(seat: Seat, players: usize) -> impl Iterator<Item = Seat> {
    (1..=players).map(move |step| Seat::ALL[(seat.index() + step) % players])
}
