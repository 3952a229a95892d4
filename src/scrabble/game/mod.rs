//! A game of Scrabble: its [`Setup`], and a log of what the players did.
//!
//! The board, the scores and whose turn it is all follow from the log, so correcting an entry
//! corrects everything that came of it.
//!
//! ```
//! use tilepeg::scrabble::TileSet;
//! use tilepeg::scrabble::game::{Action, Entry, Game, Ruling, Setup};
//! use tilepeg::table::{BySeat, Players, Seat};
//!
//! let set = TileSet::english();
//! let mut game = Game::new(Setup::new(Players::new(&["Ann", "Bob"]), set.clone()));
//! let (ann, bob) = (Seat::First, Seat::Second);
//!
//! game.add(Entry::new(ann, Action::Play(set.play("8G JOG")?)))?;
//! game.add(Entry::new(bob, Action::Play(set.play("8G JOGS")?)))?;
//! game.add(Entry::new(bob, Action::Challenged(Ruling::Bonus(5))))?;
//! assert_eq!(game.sheet().scoreline(), "Ann 22, Bob 17");
//!
//! // The J was a blank, which changes both plays.
//! game.replace(0, Entry::new(ann, Action::Play(set.play("8G jOG")?)))?;
//! assert_eq!(game.sheet().scoreline(), "Ann 6, Bob 9");
//!
//! let mut leftovers = BySeat::default();
//! leftovers[bob] = set.rack("Q")?;
//! game.end(Some(ann), &leftovers)?;
//! assert_eq!(game.sheet().verdict.as_deref(), Some("Ann won by 17"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod appraisal;
mod bag;
#[doc(hidden)]
pub mod clock;
mod doubt;
mod edit;
mod ending;
mod entry;
mod fold;
mod objection;
mod outcome;
#[doc(hidden)]
pub mod review;
mod setup;
mod sheet;
mod state;
mod turns;
#[doc(hidden)]
pub mod typed_score;
mod unplaced;

pub use appraisal::{Appraisal, Decision, Miss};
pub use doubt::Doubt;
pub use edit::Refusal;
pub use entry::{Action, Entry, Exchange, MAX_REASON, Ruling, overtime_penalty};
pub use objection::Objection;
pub use outcome::Outcome;
pub use review::{Judgement, RackKnowledge, Unjudged};
pub use setup::{EndRule, Keeping, Setup};
pub(crate) use state::SCORELESS_LIMIT;
pub use state::{LastPlay, Stalemate, State};
pub use unplaced::UnplacedPlay;

use super::{Board, TileSet};
use crate::table::{Players, Seat, Sheet, Worded};

/// A game, in progress or finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    log: Vec<Entry>,
    outcomes: Vec<Outcome>,
    state: Box<State>,
    pub(crate) sheet: Worded<Sheet>,
}

impl Game {
    /// A game in which nothing has happened yet.
    pub fn new(setup: Setup) -> Self {
        Self::derive(setup, Vec::new())
    }

    /// Every change comes through here, so nothing that is derived can go stale.
    fn derive(setup: Setup, log: Vec<Entry>) -> Self {
        let (mut state, outcomes) = fold::fold(&setup, &log);
        if let Some(seat) = setup.turn_given_to.filter(|&seat| state.is_playing(seat)) {
            state.turns.to_play = seat;
        }

        Self {
            setup,
            log,
            outcomes,
            state: Box::new(state),
            sheet: Worded::default(),
        }
    }

    /// The players, tiles and rules.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Who is playing.
    pub fn players(&self) -> &Players {
        self.setup.players()
    }

    /// The tiles that they play with.
    pub fn set(&self) -> &TileSet {
        self.setup.set()
    }

    /// What the players did, oldest first.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// What came of each entry of the log.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// Where the game stands.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Where the game stood before the entry at `index`. It plays the log through that far.
    pub fn state_before(&self, index: usize) -> State {
        let earlier = self.log.get(..index).unwrap_or(&self.log);
        fold::fold(&self.setup, earlier).0
    }

    /// The board before the entry at `index`. It is quick, since nothing is scored again.
    pub fn board_before(&self, index: usize) -> Board {
        let mut board = Board::new(self.setup.set());
        for outcome in self.outcomes.iter().take(index) {
            let is_taken_off = outcome
                .withdrawn_by
                .is_some_and(|challenge| challenge < index);
            if !outcome.is_play || is_taken_off {
                continue;
            }
            match &outcome.score {
                Some(score) => board.place(score),
                None if self.setup.keeping() == Keeping::Board => board.missing_turns += 1,
                None => {}
            }
        }
        board
    }

    /// A new game at the same table, which the next player starts. Whoever has left stays out,
    /// as long as two remain.
    #[must_use]
    pub fn rematch(&self) -> Self {
        let players = self.setup.players();
        let mut seats: Vec<Seat> = players.seats().collect();
        seats.rotate_left(1);
        if self.state.playing().count() > 1 {
            seats.retain(|&seat| self.state.is_playing(seat));
        }

        let names: Vec<&str> = seats.into_iter().map(|seat| players.name(seat)).collect();
        let setup = self.setup.clone().with_players(Players::new(&names));
        Self::new(setup.with_title("").with_description("").played_on())
    }
}
