//! A game of cribbage: its [`Setup`], and a log of what the players did. The pegs, the dealer, the
//! go and the score sheet all follow from those two, so correcting a cause corrects its effects.
//!
//! ```
//! use tilepeg::cribbage::game::{Count, Entry, Game, Setup, Target};
//! use tilepeg::table::{Players, Seat};
//!
//! let (ann, bob) = (Seat::First, Seat::Second);
//! let mut game = Game::new(Setup::new(Players::new(&["Ann", "Bob"]), Target::TwiceRound));
//!
//! // Ann deals, so his heels and the crib are hers.
//! game.add(Entry::Heels)?;
//! game.add(Entry::Peg { seat: bob, points: 3 })?;
//! game.add(Entry::Hand { seat: bob, count: Count::Total(8) })?;
//! game.add(Entry::Hand { seat: ann, count: Count::Total(6) })?;
//! game.add(Entry::Crib { count: Count::Total(4) })?;
//! assert_eq!(game.sheet().scoreline(), "Ann 12, Bob 11");
//! assert_eq!(game.state().dealer(), bob);
//!
//! // It was Bob who dealt.
//! game.insert(0, Entry::Dealer { seat: bob })?;
//! assert_eq!(game.sheet().scoreline(), "Ann 6, Bob 17");
//! # Ok::<(), tilepeg::cribbage::game::Refusal>(())
//! ```
//!
//! A table may give the cards as they are laid, in place of the points:
//!
//! ```
//! use tilepeg::cribbage::Rank;
//! use tilepeg::cribbage::game::{Entry, Game, Setup, Target};
//! use tilepeg::table::{Players, Seat};
//!
//! let (ann, bob) = (Seat::First, Seat::Second);
//! let mut game = Game::new(Setup::new(Players::new(&["Ann", "Bob"]), Target::TwiceRound));
//!
//! game.add(Entry::lay(bob, Rank::King.into()))?;
//! game.add(Entry::lay(ann, Rank::Queen.into()))?;
//! game.add(Entry::lay(bob, Rank::Seven.into()))?;
//! game.add(Entry::Go { seat: ann })?;
//! assert_eq!(game.state().to_lay(), Some(bob));
//!
//! game.add(Entry::lay(bob, Rank::Four.into()))?;
//! assert_eq!(game.sheet().lines[4].text, "4 makes 31: thirty-one");
//! assert_eq!(game.state().score(bob), 2);
//! # Ok::<(), tilepeg::cribbage::game::Refusal>(())
//! ```

mod adding;
#[doc(hidden)]
pub mod amend;
mod award;
#[doc(hidden)]
pub mod chances;
mod deal;
mod entry;
mod fold;
mod mark;
mod matches;
mod notes;
mod outcome;
mod play;
mod refusal;
mod reseating;
mod setup;
mod sheet;
mod state;

pub use award::Award;
pub(crate) use award::Reason;
pub use chances::TurningPoint;
pub(crate) use entry::HEELS;
pub use entry::{Count, Entry, Kind, MAX_POINTS};
pub(crate) use mark::{Cause, Doubt};
pub use matches::BestOf;
pub use outcome::{Defeat, MatchScore, Outcome};
pub use refusal::Refusal;
pub use setup::{Setup, Target};
pub(crate) use sheet::{Flag, Marking, Markings};
pub use state::{DealSummary, Score, State, Step};

use crate::table::{LogError, MAX_ENTRIES, Players, Sheet, Worded};
use fold::Folded;

/// A game, finished or not. An edit that is refused changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    log: Vec<Entry>,
    /// One for each entry of the log.
    notes: Vec<String>,
    folded: Box<Folded>,
    pub(crate) sheet: Worded<Sheet>,
}

impl Game {
    /// A game in which nothing has happened, but for any [`Entry::ForLast`].
    pub fn new(setup: Setup) -> Self {
        let for_last = (setup.rules().for_last() > 0).then_some(Entry::ForLast);
        Self::fold(setup, Vec::from_iter(for_last))
    }

    /// The game with exactly this log. An entry that the rules do not allow where it stands is
    /// kept, and does not count.
    pub fn from_log(setup: Setup, log: Vec<Entry>) -> Result<Self, Refusal> {
        // A crib and the deal that it passes were entered as one.
        let passed_by_a_crib = log.windows(2).filter(|pair| passes_the_deal(pair)).count();
        if log.len() - passed_by_a_crib > MAX_ENTRIES {
            return Err(LogError::Full.into());
        }

        for entry in &log {
            entry.check(&setup)?;
        }
        Ok(Self::fold(setup, log))
    }

    /// What was agreed before the first deal.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Who is playing.
    pub fn players(&self) -> &Players {
        self.setup.players()
    }

    /// What the players did, oldest first.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// Where the game stands.
    pub fn state(&self) -> &State {
        &self.folded.state
    }

    pub(crate) fn markings(&self) -> &Markings {
        &self.folded.markings
    }

    /// Puts `entry` before the one at `index`, or last if that is the log's length. Unlike
    /// [`Game::add`], it never begins a deal by itself.
    ///
    /// With this and the other corrections, later cards that were laid in turn stay in turn.
    pub fn insert(&mut self, index: usize, entry: Entry) -> Result<(), Refusal> {
        if index > self.log.len() {
            return Err(LogError::NoEntry(index).into());
        }

        entry.check(&self.setup)?;
        let log = self.spliced(index, 0, Some(entry));
        let mut notes = self.notes.clone();
        notes.insert(index, String::new());
        self.take_log(log, notes, index)
    }

    /// Corrects the entry at `index`. Later entries that no longer fit are kept, and do not count.
    pub fn replace(&mut self, index: usize, entry: Entry) -> Result<(), Refusal> {
        if index >= self.log.len() {
            return Err(LogError::NoEntry(index).into());
        }

        entry.check(&self.setup)?;
        let log = self.spliced(index, 1, Some(entry));
        self.take_log(log, self.notes.clone(), index)
    }

    /// Takes the entry at `index` out of the log, with its note.
    pub fn remove(&mut self, index: usize) -> Result<(), Refusal> {
        if index >= self.log.len() {
            return Err(LogError::NoEntry(index).into());
        }

        let log = self.spliced(index, 1, None);
        let mut notes = self.notes.clone();
        notes.remove(index);

        *self = Self::from_log(self.setup.clone(), log)?;
        self.take_notes(notes);
        Ok(())
    }

    /// Gives the players other names.
    pub fn rename(&mut self, names: &[impl AsRef<str>]) {
        *self = self.under(self.setup.renamed(names));
    }

    /// The same log and notes, with another setup.
    fn under(&self, setup: Setup) -> Self {
        let mut game = Self::fold(setup, self.log.clone());
        game.take_notes(self.notes.clone());
        game
    }

    fn fold(setup: Setup, log: Vec<Entry>) -> Self {
        let folded = Box::new(Folded::of(&setup, &log));
        let notes = vec![String::new(); log.len()];
        Self {
            setup,
            log,
            notes,
            folded,
            sheet: Worded::default(),
        }
    }

    /// Changes to `log` and its `notes`, if the rules allow its `new` entry.
    fn take_log(&mut self, log: Vec<Entry>, notes: Vec<String>, new: usize) -> Result<(), Refusal> {
        let edited = Self::from_log(self.setup.clone(), log)?;
        if let Some(refusal) = edited.folded.refusal_of(new) {
            return Err(refusal.clone());
        }

        *self = edited;
        self.take_notes(notes);
        Ok(())
    }
}

/// Whether the entries end with a crib and then the next deal.
fn passes_the_deal(entries: &[Entry]) -> bool {
    matches!(entries, [.., crib, Entry::NextDeal { .. }] if crib.kind() == Some(Kind::Crib))
}
