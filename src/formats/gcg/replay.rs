//! Replays a record, and says where it and the rules disagree.

use super::aside::unescaped;
use super::findings::{Finding, Unusable};
use super::read::{self, Recorded};
use super::tiles::Tiles;
use super::{GcgError, MAX_BYTES, Numbered, header};
use crate::scrabble::game::{Action, Doubt, Game, Ruling};
use crate::scrabble::{PlayScore, Rack, TileSet};
use crate::table::{BySeat, Seat, Worded};
use crate::text::excerpt;

/// A record, replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    game: Game,
    plays: Vec<ReplayedPlay>,
    pub(crate) disagreements: Vec<Finding>,
    pub(crate) notices: Vec<Finding>,
    /// Those two in English.
    pub(crate) worded: Worded<[Vec<String>; 2]>,
    suggested_sets: Vec<TileSet>,
}

/// A line that placed tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayedPlay {
    line: usize,
    entry: usize,
    seat: Seat,
    recorded: i32,
    score: PlayScore,
}

impl ReplayedPlay {
    /// The line's number, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The index of its entry in the game's log.
    pub fn entry(&self) -> usize {
        self.entry
    }

    /// Who played.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The record's score.
    pub fn recorded(&self) -> i32 {
        self.recorded
    }

    /// Our score.
    pub fn score(&self) -> &PlayScore {
        &self.score
    }
}

impl Replay {
    /// Replays a record. One that gives no sign of its tiles is taken to be English.
    pub fn read(record: &str) -> Result<Self, GcgError> {
        Self::read_with(record, Tiles::Fallback(TileSet::english()))
    }

    /// Replays a record with a choice of tiles.
    pub fn read_with(record: &str, tiles: Tiles) -> Result<Self, GcgError> {
        Ok(Self::of(record, tiles)?)
    }

    /// The same, for a caller that puts a failure into words of its own.
    #[doc(hidden)]
    pub fn of(record: &str, tiles: Tiles) -> Result<Self, Unusable> {
        // A file's byte may have become a character of several.
        if record.chars().count() > MAX_BYTES {
            return Err(Unusable::Whole(GcgError::TooLarge));
        }

        let lines = Numbered::lines(record);
        let evidence = header::evidence(&lines);
        let is_guess = matches!(tiles, Tiles::Fallback(_)) && !evidence.is_conclusive();
        let mut replay = Self::play(&lines, &evidence.choose(tiles)?);

        let agrees = replay
            .as_ref()
            .is_ok_and(|replay| replay.disagreements.is_empty());
        let mut hints = Vec::new();
        if record.contains(char::REPLACEMENT_CHARACTER) {
            hints.push(Finding::NotUtf8);
        }
        if is_guess && !agrees {
            let agreeing = agreeing_replays(&lines);
            let sets = Vec::from_iter(agreeing.iter().map(|other| other.game.set().clone()));
            hints.extend((!sets.is_empty()).then(|| Finding::AgreesWith(sets.clone())));

            // What only the wrong tiles make doubtful, such as a second Z, would bury the hint.
            if let (Ok(replay), Some(better)) = (&mut replay, agreeing.first()) {
                replay
                    .notices
                    .retain(|notice| better.notices.contains(notice));
                replay.suggested_sets = sets;
            }
        }

        match &mut replay {
            Ok(replay) => replay.notices = [hints, replay.notices.clone()].concat(),
            Err(Unusable::Line { hints: given, .. }) => *given = hints,
            Err(_) => {}
        }
        replay
    }

    /// The game with its recorded scores, as far as the first impossible turn.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to keep or to carry on.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// Every line that placed tiles, those later withdrawn included.
    pub fn plays(&self) -> &[ReplayedPlay] {
        &self.plays
    }

    /// The sets under which every score agrees, if the record names none and disagrees with ours.
    pub fn suggested_sets(&self) -> &[TileSet] {
        &self.suggested_sets
    }

    fn play(lines: &[Numbered], set: &TileSet) -> Result<Self, Unusable> {
        let (setup, mut recorded) = read::read(lines, set)?;
        let setup = setup.with_lexicon(&unescaped(header::evidence(lines).lexicon));
        let log = |recorded: &[Recorded]| recorded.iter().map(|each| each.entry.clone()).collect();

        let trial = Game::from_record(setup.clone(), log(&recorded))?;
        let mut outcomes = trial.outcomes().iter().enumerate();
        let mut stop = None;
        if let Some((index, objection)) =
            outcomes.find_map(|(index, outcome)| Some((index, outcome.stranded()?)))
        {
            let line = recorded[index].line;
            stop = Some(Finding::Stop { line, objection });
            recorded.truncate(index);
        }
        tidy(&mut recorded, &trial);

        let mut replay = Self {
            game: Game::from_record(setup, log(&recorded))?,
            plays: Vec::new(),
            disagreements: Vec::new(),
            notices: Vec::new(),
            worded: Worded::default(),
            suggested_sets: Vec::new(),
        };
        replay.compare(&recorded);
        replay.disagreements.extend(stop);
        Ok(replay)
    }

    fn compare(&mut self, recorded: &[Recorded]) {
        // A slip in a running total carries on down the record, and is worth one mention.
        let mut slips: BySeat<i64> = BySeat::default();

        for (on_sheet, outcome) in self.game.rows().into_iter().zip(self.game.outcomes()) {
            let Recorded {
                line,
                total,
                strays,
                ..
            } = &recorded[on_sheet.entry];
            for doubt in outcome.doubts() {
                let remark = Finding::Doubt {
                    line: *line,
                    entry: on_sheet.entry,
                    doubt: doubt.clone(),
                };
                match doubt {
                    Doubt::ScoreDiffers { .. } => self.disagreements.push(remark),
                    _ => self.notices.push(remark),
                }
            }
            if !strays.is_empty() {
                self.notices.push(Finding::Strays {
                    line: *line,
                    text: excerpt(strays),
                });
            }

            if let Some(total) = *total {
                let sum = on_sheet.total;
                let slip = i64::from(total) - i64::from(sum);
                if slip != 0 && slip != slips[on_sheet.side] {
                    self.notices.push(Finding::Total {
                        line: *line,
                        written: total,
                        sum,
                    });
                }
                slips[on_sheet.side] = slip;
            }

            if let Some(score) = outcome.score() {
                self.plays.push(ReplayedPlay {
                    line: *line,
                    entry: on_sheet.entry,
                    seat: on_sheet.side,
                    recorded: on_sheet.points,
                    score: score.clone(),
                });
            }
        }
    }
}

/// Spells out each play, and forgets the racks that are there only because a line must have one.
fn tidy(recorded: &mut [Recorded], game: &Game) {
    let mut rack_of_play = None;

    for (Recorded { entry, .. }, outcome) in recorded.iter_mut().zip(game.outcomes()) {
        let says_nothing = match (&entry.action, outcome.score()) {
            (Action::Challenged(Ruling::Upheld), _) => entry.rack == rack_of_play,
            (Action::Leftover(tiles), _) => entry.rack.as_ref() == Some(tiles),
            (_, Some(score)) => {
                let placed = Rack::new(&score.play().tiles());
                let had_more = outcome.held.is_some_and(|held| held > placed.len());
                rack_of_play.clone_from(&entry.rack);
                entry.action = Action::Play(score.play().clone());

                had_more && entry.rack().is_some_and(|rack| rack.is_anagram_of(&placed))
            }
            _ => false,
        };
        if says_nothing {
            entry.rack = None;
        }
    }
}

/// The record replayed with each set under which all its scores agree, if one or two do.
fn agreeing_replays(lines: &[Numbered]) -> Vec<Replay> {
    let evidence = header::evidence(lines);
    let mut agreeing: Vec<Replay> = Vec::new();

    for set in TileSet::all() {
        let Ok(set) = evidence.choose(Tiles::Fallback(set)) else {
            return Vec::new();
        };
        let Ok(replay) = Replay::play(lines, &set) else {
            continue;
        };
        let is_new = agreeing.iter().all(|seen| seen.game.set().id() != set.id());
        if is_new && replay.disagreements.is_empty() {
            agreeing.push(replay);
        }

        // A short record agrees with many, and that says nothing.
        if agreeing.len() > 2 {
            return Vec::new();
        }
    }
    agreeing
}
