//! All that the records need of one game.

use crate::cribbage::Card;
use crate::cribbage::game::{Defeat, Kind};
use crate::formats::save::{AnyGame, GameId, GameKind, SavedGame};
use crate::table::Seat;
use crate::{cribbage, scrabble};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// What the game is stored under.
    pub key: String,
    pub id: GameId,
    pub started: u64,
    /// The records of five-card cribbage stand apart.
    pub is_usual_game: bool,
    pub(super) changed: Option<u64>,
    pub(super) is_received: bool,
    pub(super) kind: GameKind,
    pub(super) entries: usize,
    pub(super) is_finished: bool,
    pub(super) players: Vec<Performance>,
}

/// How one player did in one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Performance {
    pub name: String,
    /// Partners have the same side, and its score.
    pub side: Seat,
    pub score: i32,
    pub has_won: bool,
    pub has_left: bool,
    /// Their best word or hand, if they scored with one.
    pub best: Option<Moment>,
    pub bingos: u32,
    pub turns: Mean,
    pub hands: Mean,
    pub cribs: Mean,
    /// For each deal.
    pub pegging: Mean,
    pub has_skunked: bool,
    pub was_skunked: bool,
}

/// A play or a count.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub points: i32,
    pub made: Made,
}

/// What scored, as far as it is known.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Made {
    #[default]
    Unknown,
    Words(String),
    Cards(Vec<Card>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Mean {
    sum: i64,
    count: u32,
}

impl Mean {
    pub fn add(&mut self, value: i64) {
        *self = self.with(Self {
            sum: value,
            count: 1,
        });
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            sum: self.sum + other.sum,
            count: self.count + other.count,
        }
    }

    pub fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / f64::from(self.count))
    }
}

impl Summary {
    pub fn of(key: &str, saved: &SavedGame) -> Self {
        let perform = |seat| match &saved.game {
            AnyGame::Scrabble(game) => in_scrabble(game, seat),
            AnyGame::Cribbage(game) => in_cribbage(game, seat),
        };
        Self {
            key: key.to_owned(),
            id: saved.id(),
            started: saved.started,
            is_usual_game: !matches!(&saved.game, AnyGame::Cribbage(game) if !game.setup().rules().is_usual()),
            changed: saved.changed(),
            is_received: saved.is_received,
            kind: saved.game.kind(),
            entries: saved.game.entries(),
            is_finished: saved.game.is_over(),
            players: saved.game.players().seats().map(perform).collect(),
        }
    }
}

impl Performance {
    /// Of two players, the one for whom this is higher finished ahead.
    pub fn standing(&self) -> (bool, bool, i32) {
        (self.has_won, !self.has_left, self.score)
    }

    fn consider(&mut self, points: i32, made: Made) {
        if points > self.best.as_ref().map_or(0, |best| best.points) {
            self.best = Some(Moment { points, made });
        }
    }
}

fn in_scrabble(game: &scrabble::game::Game, seat: Seat) -> Performance {
    let state = game.state();
    let mut performance = Performance {
        name: game.players().name(seat).to_owned(),
        side: seat,
        score: state.score(seat),
        has_won: state.winners() == [seat],
        has_left: !state.is_playing(seat),
        ..Performance::default()
    };

    for turn in game.turns_of(seat) {
        performance.turns.add(turn.points.into());
        performance.bingos += u32::from(turn.is_bingo);
        performance.consider(turn.points, Made::Words(turn.words));
    }
    performance
}

fn in_cribbage(game: &cribbage::game::Game, seat: Seat) -> Performance {
    let (state, side) = (game.state(), game.setup().side_of(seat));
    let is_skunked = |side| {
        let defeat = state.outcome().and_then(|outcome| outcome.defeat(side));
        defeat.is_some_and(|defeat| defeat != Defeat::Plain)
    };
    let has_won = state.winner() == Some(side);
    let mut performance = Performance {
        name: game.players().name(seat).to_owned(),
        side,
        score: state.score(seat) as i32,
        has_won,
        has_skunked: has_won && game.setup().sides().any(is_skunked),
        was_skunked: is_skunked(side),
        ..Performance::default()
    };

    for deal in state.deals() {
        let mut pegged = 0;
        for score in deal.scores().iter().filter(|score| score.seat == seat) {
            match score.kind {
                Kind::Pegging => pegged += score.points,
                Kind::Hand => performance.hands.add(score.points.into()),
                Kind::Crib => performance.cribs.add(score.points.into()),
                Kind::Heels | Kind::Muggins => {}
            }
            if matches!(score.kind, Kind::Hand | Kind::Crib) {
                performance.consider(score.points as i32, cards_of(game.log().get(score.entry)));
            }
        }
        // Without a show, the deal was cut short.
        let has_show = deal.scores().iter().any(|score| score.kind == Kind::Hand);
        if has_show && !deal.is_plain_score() {
            performance.pegging.add(pegged.into());
        }
    }
    performance
}

/// The cards of a hand or crib, if they were entered.
fn cards_of(entry: Option<&cribbage::game::Entry>) -> Made {
    use cribbage::game::{Count, Entry};

    let Some(
        Entry::Hand {
            count: Count::Cards { hand, .. },
            ..
        }
        | Entry::Crib {
            count: Count::Cards { hand, .. },
        },
    ) = entry
    else {
        return Made::Unknown;
    };
    Made::Cards(hand.cards().chain(hand.starter()).collect())
}
