//! A game's clock. It never reads the time: `now` is given, in milliseconds since 1970.
//!
//! Time belongs to whoever was to play while it passed. The clock is no part of the log, so
//! nothing that rewrites the log can move time from one player to another.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Action, Entry, Game};
use crate::table::{MAX_PLAYERS, Seat};

const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
/// A tournament player forfeits at so many minutes over.
const MOST_MINUTES_OVER: u64 = 10;

/// How many minutes the players have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    /// For all of a player's turns together.
    EachPlayer(u16),
    /// For one turn.
    EachTurn(u16),
}

/// What a player's clock shows, in whole seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Still in hand.
    Left(u64),
    /// Past the limit.
    Over(u64),
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, seconds) = match *self {
            Self::Left(seconds) => ("", seconds),
            Self::Over(seconds) => ("−", seconds),
        };
        write!(f, "{sign}{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// The clock of one game. Its fields are stored: see docs/saved-formats.md.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    limit: Limit,
    /// Each seat's name and score when last seen, to tell when players change places.
    seating: Vec<(String, i32)>,
    /// Each seat's milliseconds, up to `since`.
    used: [u64; MAX_PLAYERS],
    /// Each seat's milliseconds that may have been a break, and are not charged unless the table says.
    #[serde(default)]
    in_doubt: [u64; MAX_PLAYERS],
    /// The present turn's milliseconds, up to `since`.
    turn: u64,
    since: u64,
    to_play: usize,
    /// By the players.
    paused: bool,
    /// While it is nobody's turn.
    stopped: bool,
    #[serde(alias = "penalty_answered")]
    overtime_waived: bool,
}

impl Clock {
    /// A clock that stands still until it is told whom to [`follow`](Self::follow).
    pub fn new(limit: Limit) -> Self {
        Self {
            limit,
            seating: Vec::new(),
            used: [0; MAX_PLAYERS],
            in_doubt: [0; MAX_PLAYERS],
            turn: 0,
            since: 0,
            to_play: 0,
            paused: false,
            stopped: true,
            overtime_waived: false,
        }
    }

    /// The time that it allows.
    pub fn limit(&self) -> Limit {
        self.limit
    }

    /// Whether the players have paused it.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Keeps up with a game that has changed. `to_play` is nobody while the table is busy with
    /// something other than a turn. If only time has passed, nothing changes that would need saving.
    pub fn follow(&mut self, game: &Game, to_play: Option<Seat>, now: u64) {
        let mut settled = self.clone();
        settled.settle(now);
        let mut followed = settled.clone();
        followed.take_in(game, to_play);

        if followed != settled {
            *self = followed;
        }
    }

    fn take_in(&mut self, game: &Game, to_play: Option<Seat>) {
        self.reseat(game);

        let state = game.state();
        self.overtime_waived &= state.is_over();

        let has_turns_left = !state.is_over() && state.played_last_tile().is_none();
        let to_play = to_play.filter(|_| has_turns_left);
        self.stopped = to_play.is_none();
        if let Some(seat) = to_play
            && seat.index() != self.to_play
        {
            self.to_play = seat.index();
            self.turn = 0;
        }
    }

    /// Pauses or resumes it. Turns may pass during a pause, and cost nothing.
    pub fn set_paused(&mut self, paused: bool, now: u64) {
        self.settle(now);
        self.paused = paused;
    }

    /// Whether the device's time has been set back, so that it must [`settle`](Self::settle) to
    /// run on.
    pub fn is_ahead_of(&self, now: u64) -> bool {
        self.since > now
    }

    /// Charges the time that has passed to the player whose clock was running.
    pub fn settle(&mut self, now: u64) {
        self.in_doubt = Seat::ALL.map(|seat| self.in_doubt(seat, now));
        self.used = Seat::ALL.map(|seat| self.used(seat, now));
        self.turn = self.turn.saturating_add(self.unsettled(now));
        self.since = now;
    }

    /// When it was last changed.
    pub fn since(&self) -> u64 {
        self.since
    }

    /// A player whose turn ran too long to have been play, and for how many minutes.
    pub fn long_wait(&self, now: u64) -> Option<(Seat, u64)> {
        let waits = Seat::ALL.map(|seat| (seat, self.in_doubt(seat, now) / MINUTE));
        waits.into_iter().find(|&(_, minutes)| minutes > 0)
    }

    /// Charges the [`long_wait`](Self::long_wait) to its player, or forgets it as a break.
    pub fn answer_long_wait(&mut self, is_charged: bool, now: u64) {
        self.settle(now);
        if let Some((seat, _)) = self.long_wait(now) {
            let wait = std::mem::take(&mut self.in_doubt[seat.index()]);
            if is_charged {
                self.used[seat.index()] = self.used[seat.index()].saturating_add(wait);
            }
        }
    }

    /// All the milliseconds that a player has taken.
    pub fn used(&self, seat: Seat, now: u64) -> u64 {
        let settled = self.used[seat.index()];
        match seat.index() == self.to_play {
            true => settled.saturating_add(self.unsettled(now)),
            false => settled,
        }
    }

    /// What a player's clock shows. It stays at 0:00 for a whole second before it is over.
    pub fn reading(&self, seat: Seat, now: u64) -> Reading {
        let (minutes, taken) = match self.limit {
            Limit::EachPlayer(minutes) => (minutes, self.used(seat, now)),
            Limit::EachTurn(minutes) if seat.index() == self.to_play => {
                (minutes, self.turn.saturating_add(self.unsettled(now)))
            }
            Limit::EachTurn(minutes) => (minutes, 0),
        };
        let allowed = u64::from(minutes) * 60;
        let taken = taken / SECOND;

        match allowed.checked_sub(taken) {
            Some(left) => Reading::Left(left),
            None => Reading::Over(taken - allowed),
        }
    }

    /// The penalties to offer for a finished game, unless they have been waived. They are
    /// for the minutes that have not been charged. A player who has left gets none.
    pub fn penalties(&self, game: &Game) -> Vec<Entry> {
        let is_for_the_game = matches!(self.limit, Limit::EachPlayer(_));
        if !is_for_the_game || self.overtime_waived || !game.state().is_over() {
            return Vec::new();
        }

        let charged = |seat: Seat| {
            let own = game.log().iter().filter(|entry| entry.seat == seat);
            own.fold(0u16, |sum, entry| match entry.action {
                Action::Overtime(minutes) => sum.saturating_add(minutes),
                _ => sum,
            })
        };
        let penalty = |seat: Seat| {
            let Reading::Over(seconds) = self.reading(seat, self.since) else {
                return None;
            };
            let minutes_started = u16::try_from(seconds.div_ceil(60)).unwrap_or(u16::MAX);
            let due = minutes_started.saturating_sub(charged(seat));
            (due > 0).then(|| Entry::new(seat, Action::Overtime(due)))
        };
        game.state().playing().filter_map(penalty).collect()
    }

    /// Notes that the table wants no penalties.
    pub fn waive_overtime(&mut self) {
        self.overtime_waived = true;
    }

    /// How long it has been running since it was settled.
    fn stretch(&self, now: u64) -> u64 {
        match self.paused || self.stopped {
            true => 0,
            false => now.saturating_sub(self.since),
        }
    }

    /// As much of that as is charged. One turn cannot take more than a whole game may.
    fn unsettled(&self, now: u64) -> u64 {
        let stretch = self.stretch(now);
        match self.limit {
            Limit::EachPlayer(limit)
                if stretch > (u64::from(limit) + MOST_MINUTES_OVER) * MINUTE =>
            {
                0
            }
            _ => stretch,
        }
    }

    fn in_doubt(&self, seat: Seat, now: u64) -> u64 {
        let settled = self.in_doubt[seat.index()];
        match seat.index() == self.to_play {
            true => settled.saturating_add(self.stretch(now) - self.unsettled(now)),
            false => settled,
        }
    }

    /// Two players who have changed places take their times with them, as they do their scores.
    fn reseat(&mut self, game: &Game) {
        let players = game.players();
        let sitter = |seat| (players.name(seat).to_owned(), game.state().score(seat));
        let seating: Vec<_> = players.seats().map(sitter).collect();

        let has_changed = |&index: &usize| self.seating.get(index) != seating.get(index);
        let changed: Vec<usize> = (0..seating.len()).filter(has_changed).collect();
        if let [one, other] = changed[..]
            && self.seating.get(one) == seating.get(other)
            && self.seating.get(other) == seating.get(one)
        {
            self.used.swap(one, other);
            self.in_doubt.swap(one, other);
            if self.to_play == one {
                self.to_play = other;
            } else if self.to_play == other {
                self.to_play = one;
            }
        }
        self.seating = seating;
    }
}
