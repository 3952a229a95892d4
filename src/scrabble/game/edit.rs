//! Changing a game. A change that is refused leaves it as it was.

use super::{Action, Doubt, EndRule, Entry, Game, Objection, Setup};
use crate::scrabble::{Letter, MAX_TILES, Rack, Tile};
use crate::table::{LogError, MAX_ENTRIES, MAX_FIGURE, MAX_NOTES, MAX_PLAYERS, Players, Seat};

/// Why a game does not take a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The log is full, or has no such entry.
    Log(#[from] LogError),
    /// The rules do not allow the entry there.
    Rules(#[from] Objection),
    /// Nobody sits here.
    EmptySeat(Seat),
    /// A tile with this letter has a value from another set.
    ForeignTile(Letter),
    /// The entry names far more tiles than any turn has.
    TooManyTiles,
    /// The entry is for these points, which are far more than any turn scores.
    TooManyPoints(i32),
    /// The notes would come to more than [`MAX_NOTES`].
    NotesTooLong,
}

impl Game {
    /// The game that has this log. An entry that the rules do not allow is kept, stranded.
    pub fn from_log(setup: Setup, log: Vec<Entry>) -> Result<Self, Refusal> {
        // A full game can still be ended.
        let ending = log.iter().filter(|entry| entry.action.is_ending()).count();
        if log.len() - ending.min(MAX_PLAYERS) > MAX_ENTRIES {
            return Err(LogError::Full.into());
        }

        for entry in &log {
            check_entry(&setup, entry)?;
        }
        let notes: usize = log.iter().map(|entry| entry.note.chars().count()).sum();
        if notes > MAX_NOTES {
            return Err(Refusal::NotesTooLong);
        }
        Ok(Self::derive(setup, log))
    }

    /// Adds an entry to the end of the log.
    pub fn add(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.insert(self.log.len(), entry)
    }

    /// Puts an entry before the one at `index`. Later entries that no longer fit are stranded.
    pub fn insert(&mut self, index: usize, entry: Entry) -> Result<(), Refusal> {
        if index > self.log.len() {
            return Err(LogError::NoEntry(index).into());
        }

        let setup = self.setup_with(&entry, index);
        let mut log = self.log.clone();
        log.insert(index, entry);

        *self = Self::from_log(setup, log)?.accepting(index)?;
        Ok(())
    }

    /// Puts an entry in place of the one at `index`. See also [`Entry::correcting`].
    ///
    /// If a play goes to another player, a challenge to it goes too.
    pub fn replace(&mut self, index: usize, entry: Entry) -> Result<(), Refusal> {
        let old = self.log.get(index).ok_or(LogError::NoEntry(index))?;
        let is_same_deed = entry.seat == old.seat && entry.action == old.action;

        let mut log = self.log.clone();
        if entry.action.is_play()
            && let Some(place) = self.challenge_to(index)
        {
            let mut challenge = self.log[place].clone();
            challenge.seat = entry.seat;
            if let Some(challenger) = challenge.challenger_mut()
                && *challenger == entry.seat
            {
                *challenger = old.seat;
            }
            log[place] = challenge;
        }
        let mut setup = self.setup.clone();
        if entry.seat != old.seat {
            setup.turn_given_to = self.setup_with(&entry, index + 1).turn_given_to;
        }
        log[index] = entry;

        // A stranded entry may still have its note or rack changed.
        let changed = Self::from_log(setup, log)?;
        *self = if is_same_deed {
            changed
        } else {
            changed.accepting(index)?
        };
        Ok(())
    }

    /// Gives the entry at `index` a note. An empty note takes the old one away.
    pub fn set_note(&mut self, index: usize, note: &str) -> Result<(), Refusal> {
        let entry = self.log.get(index).ok_or(LogError::NoEntry(index))?;
        self.replace(index, entry.clone().with_note(note))
    }

    /// Takes out the entry at `index`. Later entries that no longer fit are stranded.
    pub fn remove(&mut self, index: usize) -> Result<(), Refusal> {
        if index >= self.log.len() {
            return Err(LogError::NoEntry(index).into());
        }

        let mut log = self.log.clone();
        drop(log.remove(index));

        *self = Self::derive(self.setup.clone(), log);
        Ok(())
    }

    /// Gives the next turn to a player, whoever's it was. Play goes on round the table from them.
    pub fn give_turn(&mut self, seat: Seat) -> Result<(), Refusal> {
        check_seat(self.players(), seat)?;
        if !self.state.is_playing(seat) {
            return Err(Objection::HasLeft.into());
        }

        if seat != self.state.to_play() {
            let mut setup = self.setup.clone();
            setup.turn_given_to = Some(seat);
            *self = Self::derive(setup, self.log.clone());
        }
        Ok(())
    }

    /// Changes the rule book that ends the game, even once it has ended.
    pub fn set_end_rule(&mut self, rule: EndRule) {
        *self = Self::derive(self.setup.clone().with_end_rule(rule), self.log.clone());
    }

    /// Gives the players other names, in the order of play.
    pub fn rename(&mut self, names: &[impl AsRef<str>]) {
        let players = self.setup.players().renamed(names);
        *self = Self::derive(self.setup.clone().with_players(players), self.log.clone());
    }

    /// Two players change places in the order of play. Their entries go with them.
    pub fn swap_seats(&mut self, one: Seat, other: Seat) -> Result<(), Refusal> {
        let players = self.setup.players();
        check_seat(players, one)?;
        check_seat(players, other)?;

        let swapped = |seat: Seat| match seat {
            _ if seat == one => other,
            _ if seat == other => one,
            _ => seat,
        };
        let mut log = self.log.clone();
        for entry in &mut log {
            entry.seat = swapped(entry.seat);
            if let Some(challenger) = entry.challenger_mut() {
                *challenger = swapped(*challenger);
            }
        }

        let names: Vec<&str> = players
            .seats()
            .map(|seat| players.name(swapped(seat)))
            .collect();
        let mut setup = self.setup.clone().with_players(Players::new(&names));
        setup.turn_given_to = setup.turn_given_to.map(swapped);
        *self = Self::from_log(setup, log)?;
        Ok(())
    }

    /// The game that a record tells of, in which any entry may come with its score.
    ///
    /// Whatever the rules work out for themselves is dropped, so that it follows a correction.
    /// Whatever they would not is kept as the record has it.
    pub(crate) fn from_record(setup: Setup, mut log: Vec<Entry>) -> Result<Self, Refusal> {
        let leftovers = log
            .iter()
            .filter(|entry| matches!(entry.action, Action::Leftover(_)));
        let leftovers: Vec<Tile> = leftovers
            .flat_map(|entry| entry.tiles_used().tiles().to_vec())
            .collect();
        let leftovers = Rack::new(&leftovers);
        for entry in &mut log {
            entry.on_record = true;
            if let Action::WentOut(named) = &mut entry.action {
                named.take_if(|named| named.is_anagram_of(&leftovers));
            }
        }

        let recorded = Self::from_log(setup, log.clone())?;
        for (entry, outcome) in log.iter_mut().zip(&recorded.outcomes) {
            entry.on_record = outcome
                .doubts
                .iter()
                .any(|doubt| matches!(doubt, Doubt::OutOfOrder(_)));
            if outcome.stranded.is_none() && entry.given == Some(outcome.by_the_rules) {
                entry.given = None;
            }
        }
        Self::from_log(recorded.setup, log)
    }

    /// The setup once `entry` is put before those from `later` on. A new last turn is play going on.
    fn setup_with(&self, entry: &Entry, later: usize) -> Setup {
        let is_last = !self
            .log
            .iter()
            .skip(later)
            .any(|entry| entry.action.is_turn());
        match entry.action.is_turn() && is_last {
            true => self.setup.clone().played_on(),
            false => self.setup.clone(),
        }
    }

    /// This game, if the entry at `index` counts in it.
    pub(super) fn accepting(self, index: usize) -> Result<Self, Refusal> {
        match self
            .outcomes
            .get(index)
            .and_then(|outcome| outcome.stranded)
        {
            Some(objection) => Err(objection.into()),
            None => Ok(self),
        }
    }

    /// The index of the challenge to the play at `index`.
    fn challenge_to(&self, index: usize) -> Option<usize> {
        let play = self.log.get(index).filter(|entry| entry.action.is_play())?;

        for (place, entry) in self.log.iter().enumerate().skip(index + 1) {
            if matches!(entry.action, Action::Challenged(_)) && entry.seat == play.seat {
                return Some(place);
            }
            if entry.action.is_turn() {
                break;
            }
        }
        None
    }
}

/// Refuses an entry that could not be part of this game anywhere in its log.
fn check_entry(setup: &Setup, entry: &Entry) -> Result<(), Refusal> {
    check_seat(setup.players(), entry.seat)?;
    check_seat(setup.players(), entry.column())?;

    let own_points = match &entry.action {
        Action::Unplaced(play) => play.points(),
        Action::Adjustment { points, .. } => *points,
        _ => 0,
    };
    for points in [own_points, entry.given.unwrap_or(0)] {
        if points.unsigned_abs() > MAX_FIGURE {
            return Err(Refusal::TooManyPoints(points));
        }
    }

    for rack in [&entry.tiles_used()].into_iter().chain(entry.rack()) {
        if rack.len() > MAX_TILES {
            return Err(Refusal::TooManyTiles);
        }
        let is_foreign = |tile: &&Tile| !tile.is_blank() && **tile != setup.set().tile(tile.letter);
        if let Some(tile) = rack.tiles().iter().find(is_foreign) {
            return Err(Refusal::ForeignTile(tile.letter));
        }
    }
    Ok(())
}

fn check_seat(players: &Players, seat: Seat) -> Result<(), Refusal> {
    if players.has(seat) {
        Ok(())
    } else {
        Err(Refusal::EmptySeat(seat))
    }
}
