//! The ending of a Scrabble game, as it is being entered.

use crate::scrabble::game::{Action, Doubt, EndRule, Game, Refusal, Stalemate};
use crate::scrabble::{Rack, RackError};
use crate::table::{BySeat, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EndingInput {
    /// Who went out, if anyone did.
    pub out: Option<Seat>,
    /// Each player's leftover tiles, as typed.
    pub racks: BySeat<String>,
    pub rule: EndRule,
}

/// What an ending would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EndingReading {
    pub scores: Vec<FinalScore>,
    /// What cannot be right about the tiles of the players so named.
    pub doubts: Vec<(String, Doubt)>,
}

/// What the leftover tiles do to one player's score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinalScore {
    pub name: String,
    pub before: i32,
    pub change: i32,
    pub after: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EndingError {
    /// That of the player so named.
    Rack(String, RackError),
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReasonToEnd {
    GoneOut(String),
    Stalemate(Stalemate),
}

/// Why the rules end the game here, if they do and it has not ended.
pub fn reason_to_end(game: &Game) -> Option<ReasonToEnd> {
    let state = game.state();
    if state.is_over() {
        return None;
    }

    match state.played_last_tile() {
        Some(seat) => Some(ReasonToEnd::GoneOut(game.players().name(seat).to_owned())),
        None => state.stalemate().map(ReasonToEnd::Stalemate),
    }
}

impl EndingInput {
    /// The ending that the game has, or else the likeliest.
    pub fn of(game: &Game) -> Self {
        let state = game.state();
        let out = likeliest_out(game).filter(|&seat| state.is_playing(seat));

        let mut racks: BySeat<String> = BySeat::default();
        if let (Some(out), Some(tiles)) = (out, game.last_rack()) {
            racks[state.next_after(out)] = tiles.text(game.set());
        }
        for entry in game.log() {
            match entry.action() {
                Action::Leftover(tiles) => racks[entry.seat()] = tiles.text(game.set()),
                Action::WentOut(Some(tiles)) if state.playing().count() == 2 => {
                    racks[state.next_after(entry.seat())] = tiles.text(game.set());
                }
                _ => {}
            }
        }

        Self {
            out,
            racks,
            rule: game.setup().end_rule(),
        }
    }

    /// Ends the game, or says why it cannot.
    pub fn apply(&self, game: &mut Game) -> Result<(), EndingError> {
        let leftovers = self.leftovers(game)?;
        game.end(self.out, &leftovers)
            .map_err(EndingError::Refused)?;
        game.set_end_rule(self.rule);
        Ok(())
    }

    pub fn preview(&self, game: &Game) -> Result<EndingReading, EndingError> {
        let mut ended = game.clone();
        self.apply(&mut ended)?;

        let mut changes: BySeat<i32> = BySeat::default();
        for (entry, outcome) in ended.log().iter().zip(ended.outcomes()) {
            if entry.action().is_ending() {
                changes[entry.seat()] += outcome.points();
            }
        }

        let doubts = game.ending_doubts(self.out, &self.leftovers(game)?);
        let doubts = doubts.map_err(EndingError::Refused)?.into_iter();
        let named = |(seat, doubt)| (game.players().name(seat).to_owned(), doubt);
        let doubts = doubts.map(named).collect();

        let final_score = |seat| FinalScore {
            name: game.players().name(seat).to_owned(),
            before: ended.state().score(seat) - changes[seat],
            change: changes[seat],
            after: ended.state().score(seat),
        };
        let scores = ended.state().playing().map(final_score).collect();
        Ok(EndingReading { scores, doubts })
    }

    fn leftovers(&self, game: &Game) -> Result<BySeat<Rack>, EndingError> {
        let mut leftovers: BySeat<Rack> = BySeat::default();
        for seat in game.state().playing() {
            if Some(seat) != self.out {
                let rack = game.set().rack(&self.racks[seat]);
                let name = game.players().name(seat);
                leftovers[seat] =
                    rack.map_err(|error| EndingError::Rack(name.to_owned(), error))?;
            }
        }
        Ok(leftovers)
    }
}

fn likeliest_out(game: &Game) -> Option<Seat> {
    let state = game.state();
    if state.is_over() {
        return state.went_out();
    }

    match state.played_last_tile() {
        Some(seat) => Some(seat),
        None if state.stalemate().is_some() => None,
        None => state.last_play().map(|play| play.seat()),
    }
}
