//! Where a game stands: the board, the scores, and whose turn it is.

use super::bag::Bag;
use super::turns::Turns;
use super::{EndRule, Keeping, Setup};
use crate::scrabble::{Board, PlayScore};
use crate::table::{BySeat, Seat};

/// Tournaments end after this many passes, exchanges and withdrawn plays in a row.
pub(crate) const SCORELESS_LIMIT: usize = 6;

/// Where a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) keeping: Keeping,
    pub(super) end_rule: EndRule,
    pub(super) board: Board,
    pub(super) bag: Bag,
    pub(super) turns: Turns,
    pub(super) scores: BySeat<i32>,
    pub(super) last_play: Option<LastPlay>,
    /// How often each player has passed since anyone did anything else.
    pub(super) passes_in_a_row: BySeat<usize>,
    pub(super) scoreless_in_a_row: usize,
    /// The scores without the leftover tiles. A penalty is in them, whenever it was entered.
    pub(super) before_ending: BySeat<i32>,
    pub(super) went_out: Option<Seat>,
    /// Who has gone out or shown their leftover tiles.
    pub(super) has_ended: BySeat<bool>,
}

/// The latest play that is still on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastPlay {
    pub(super) entry: usize,
    pub(super) seat: Seat,
    pub(super) points: i32,
    pub(super) score: Option<PlayScore>,
    pub(super) words: String,
    pub(super) drawn: usize,
    /// The scoreless turns in a row that led up to it.
    pub(super) scoreless_before: usize,
    pub(super) is_challenged: bool,
    /// Whether anyone has had a turn since.
    pub(super) is_accepted: bool,
}

impl LastPlay {
    /// Its index in the log.
    pub fn entry(&self) -> usize {
        self.entry
    }

    /// Who made it.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What it scored.
    pub fn points(&self) -> i32 {
        self.points
    }

    /// The board's score of it, if it has a place there.
    pub fn score(&self) -> Option<&PlayScore> {
        self.score.as_ref()
    }

    /// Its words as far as they are known, with commas between.
    pub fn word_list(&self) -> &str {
        &self.words
    }
}

/// Why the rules end a game in which nobody has gone out. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stalemate {
    /// Everyone else has left.
    NoOpponent,
    /// Under box rules, everyone has passed twice.
    TwoPassesEach,
    /// Under tournament rules, six turns in a row have not scored.
    SixScorelessTurns,
}

impl State {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            keeping: setup.keeping(),
            end_rule: setup.end_rule(),
            board: Board::new(setup.set()),
            bag: Bag::dealt(setup),
            turns: Turns::new(setup.players()),
            scores: BySeat::default(),
            last_play: None,
            passes_in_a_row: BySeat::default(),
            scoreless_in_a_row: 0,
            before_ending: BySeat::default(),
            went_out: None,
            has_ended: BySeat::default(),
        }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A player's score.
    pub fn score(&self, seat: Seat) -> i32 {
        self.scores[seat]
    }

    /// Whose turn it is.
    pub fn to_play(&self) -> Seat {
        self.turns.to_play
    }

    /// Whether a seat has a player who has not left.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.turns.is_playing[seat]
    }

    /// The players who have not left.
    pub fn playing(&self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.is_playing(seat))
    }

    /// The next player round the table who has not left.
    pub fn next_after(&self, seat: Seat) -> Seat {
        self.turns.next_after(seat)
    }

    /// The latest play, unless it was withdrawn.
    pub fn last_play(&self) -> Option<&LastPlay> {
        self.last_play.as_ref()
    }

    /// The play that may be challenged: once, and before the next turn.
    pub fn open_to_challenge(&self) -> Option<&LastPlay> {
        let play = self.last_play()?;
        let is_closed = play.is_challenged || play.is_accepted || self.is_over();

        if is_closed { None } else { Some(play) }
    }

    /// How many tiles are in the bag, if every tile played is on the board.
    pub fn tiles_in_bag(&self) -> Option<usize> {
        self.knows_every_tile().then_some(self.bag.left)
    }

    /// Why the rules end the game here, if they do.
    pub fn stalemate(&self) -> Option<Stalemate> {
        let players = self.playing().count();
        let all_passed_twice = self.playing().all(|seat| self.passes_in_a_row[seat] >= 2);

        match self.end_rule {
            _ if players < 2 => Some(Stalemate::NoOpponent),
            EndRule::Box if all_passed_twice => Some(Stalemate::TwoPassesEach),
            EndRule::Tournament if self.scoreless_in_a_row >= SCORELESS_LIMIT => {
                Some(Stalemate::SixScorelessTurns)
            }
            _ => None,
        }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.has_ended != BySeat::default()
    }

    /// Who went out, if the game ended so.
    pub fn went_out(&self) -> Option<Seat> {
        self.went_out
    }

    /// Who won: nobody until the game is over, and several in a tie.
    pub fn winners(&self) -> Vec<Seat> {
        if !self.is_over() {
            return Vec::new();
        }
        let standing = |seat: Seat| match self.end_rule {
            EndRule::Box => (self.scores[seat], self.before_ending[seat]),
            EndRule::Tournament => (self.scores[seat], 0),
        };

        let best = self.playing().map(standing).max();
        self.playing()
            .filter(|&seat| Some(standing(seat)) == best)
            .collect()
    }

    /// By how much the winners beat the next, unless nobody else is still playing.
    pub(crate) fn winning_margin(&self) -> Option<u32> {
        let winners = self.winners();
        let best = self.score(*winners.first()?);
        let others = self.playing().filter(|seat| !winners.contains(seat));
        others.map(|seat| best.abs_diff(self.score(seat))).min()
    }

    /// Whose latest play left them no tiles, where that can be known.
    pub(crate) fn played_last_tile(&self) -> Option<Seat> {
        let seat = self.last_play()?.seat;
        let is_out = self.is_playing(seat) && self.held(seat) == Some(0);
        is_out.then_some(seat)
    }

    pub(super) fn knows_every_tile(&self) -> bool {
        self.keeping == Keeping::Board && self.board.is_whole()
    }

    /// How many tiles a player has, where that can be known.
    pub(crate) fn held(&self, seat: Seat) -> Option<usize> {
        self.knows_every_tile().then_some(self.bag.racks[seat])
    }
}
