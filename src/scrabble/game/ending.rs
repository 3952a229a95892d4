//! The end of a game: what the leftover tiles do to the scores.

use super::{Action, Doubt, EndRule, Entry, Game, Outcome, Refusal, Setup, State, doubt};
use crate::scrabble::{RACK_SIZE, Rack, Unseen};
use crate::table::{BySeat, Seat};

impl Game {
    /// Ends the game, or corrects its ending. `out` is whoever went out, and each other player
    /// has their `leftovers`. Ask [`Game::ending_doubts`] first whether those can be right.
    pub fn end(&mut self, out: Option<Seat>, leftovers: &BySeat<Rack>) -> Result<(), Refusal> {
        let mut ending = Vec::new();
        if let Some(seat) = out {
            ending.push(Entry::new(seat, Action::WentOut(None)));
        }
        for seat in self.state.playing().filter(|&seat| Some(seat) != out) {
            ending.push(Entry::new(seat, Action::Leftover(leftovers[seat].clone())));
        }

        let (old_ending, mut log): (Vec<Entry>, Vec<Entry>) = self
            .log
            .iter()
            .cloned()
            .partition(|entry| entry.action.is_ending());
        for entry in &mut ending {
            if let Some(old) = old_ending.iter().find(|old| old.seat == entry.seat) {
                entry.note.clone_from(&old.note);
            }
        }

        // What came after an earlier ending, such as overtime, still comes after this one.
        let start = self
            .log
            .iter()
            .position(|entry| entry.action.is_ending())
            .unwrap_or(log.len());
        log.splice(start..start, ending);
        *self = Self::from_log(self.setup.clone(), log)?.accepting(start)?;
        Ok(())
    }

    /// Takes the ending away, so that play can go on.
    pub fn reopen(&mut self) {
        let mut log = self.log.clone();
        log.retain(|entry| !entry.action.is_ending());
        *self = Self::derive(self.setup.clone(), log);
    }

    /// What cannot be right about an ending, and whose tiles it concerns. Nothing changes.
    pub fn ending_doubts(
        &self,
        out: Option<Seat>,
        leftovers: &BySeat<Rack>,
    ) -> Result<Vec<(Seat, Doubt)>, Refusal> {
        let mut ended = self.clone();
        ended.end(out, leftovers)?;

        let mut doubts = Vec::new();
        for (entry, outcome) in ended.log.iter().zip(ended.outcomes) {
            if entry.action.is_ending() {
                doubts.extend(outcome.doubts.into_iter().map(|doubt| (entry.seat, doubt)));
            }
        }
        Ok(doubts)
    }

    /// With two players left and every tile on the board but a rack's worth, that rack.
    pub fn last_rack(&self) -> Option<Rack> {
        let unseen = Unseen::of(self.setup.set(), &self.state.board.tiles());
        let is_known = self.state.knows_every_tile()
            && self.state.playing().count() == 2
            && unseen.total() as usize <= RACK_SIZE;

        is_known.then(|| unseen.rack())
    }
}

/// Scores the entries of the ending, each of which depends on the others.
pub(super) fn settle(setup: &Setup, log: &[Entry], outcomes: &mut [Outcome], state: &mut State) {
    let mut ending: Vec<(&Entry, &mut Outcome)> = log
        .iter()
        .zip(outcomes)
        .filter(|(entry, outcome)| entry.action.is_ending() && outcome.stranded.is_none())
        .collect();

    let mut all_leftovers = Rack::default();
    let mut seen = Rack::new(&state.board.tiles());
    let mut has_shown: BySeat<bool> = BySeat::default();
    for (entry, outcome) in &mut ending {
        let Action::Leftover(tiles) = &entry.action else {
            continue;
        };
        let is_subtracted = state.end_rule == EndRule::Box || state.went_out.is_none();
        if is_subtracted {
            outcome.by_the_rules = -(tiles.value() as i32);
        }

        // A record may repeat a player's tiles, which are there only once.
        if !has_shown[entry.seat] {
            has_shown[entry.seat] = true;
            outcome.doubts.extend(check_count(tiles, outcome.held));
            outcome
                .doubts
                .extend(doubt::about_tiles(setup.set(), tiles, seen.tiles()));
            seen = seen.plus(tiles);
            all_leftovers = all_leftovers.plus(tiles);
        }
    }

    for (entry, outcome) in &mut ending {
        if let Action::WentOut(named) = &entry.action {
            outcome.gained = named.as_ref().unwrap_or(&all_leftovers).clone();
            let value = outcome.gained.value() as i32;
            outcome.by_the_rules = match state.end_rule {
                EndRule::Box => value,
                EndRule::Tournament => 2 * value,
            };
            outcome
                .doubts
                .extend(check_going_out(setup, state, entry.seat, named.as_ref()));
        }
        state.scores[entry.seat] += outcome.points();
    }
}

fn check_count(tiles: &Rack, expected: Option<usize>) -> Option<Doubt> {
    match expected {
        Some(expected) if tiles.len() != expected => Some(Doubt::LeftoverCount {
            tiles: tiles.len(),
            expected,
        }),
        None if tiles.is_empty() => Some(Doubt::NoLeftovers),
        _ => None,
    }
}

fn check_going_out(setup: &Setup, state: &State, seat: Seat, named: Option<&Rack>) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    if let Some(held @ 1..) = state.held(seat) {
        doubts.push(Doubt::NotOut(held));
    }

    if let Some(tiles) = named {
        let others = state.playing().filter(|&other| other != seat);
        let expected = others.map(|other| state.held(other)).sum();
        doubts.extend(check_count(tiles, expected));
        doubts.extend(doubt::about_tiles(setup.set(), tiles, &state.board.tiles()));
    }
    doubts
}
