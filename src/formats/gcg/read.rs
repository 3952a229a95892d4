//! Turns the lines of a record into a setup and a log.

use super::aside::{Aside, unescaped};
use super::findings::{LineFault, Unusable};
use super::header::Roster;
use super::{GcgError, Numbered, line, split_word};
use crate::scrabble::TileSet;
use crate::scrabble::game::{Action, EndRule, Entry, Exchange, Ruling, Setup};
use crate::table::{MAX_ENTRIES, MAX_PLAYERS, Seat};
use crate::text::excerpt;

/// An entry as it is written, with its line's number and running total.
pub struct Recorded {
    pub line: usize,
    pub entry: Entry,
    pub total: Option<i32>,
    pub strays: String,
}

/// The setup of a record, and its entries.
pub fn read(lines: &[Numbered], set: &TileSet) -> Result<(Setup, Vec<Recorded>), Unusable> {
    let mut reader = Reader {
        set,
        roster: Roster::read(lines)?,
        entries: Vec::new(),
        title: String::new(),
        description: String::new(),
        end_rule: None,
        prose: None,
    };
    if reader.roster.is_empty() && !lines.iter().any(|line| line.text.starts_with('>')) {
        return Err(Unusable::Whole(GcgError::NoGame));
    }

    for &line in lines {
        reader.read_line(line)?;
    }
    Ok(reader.finish())
}

/// Text that may run on over the next lines.
#[derive(Clone, Copy)]
enum Prose {
    Title,
    Description,
    Note,
}

struct Reader<'a> {
    set: &'a TileSet,
    roster: Roster<'a>,
    entries: Vec<Recorded>,
    title: String,
    description: String,
    end_rule: Option<EndRule>,
    prose: Option<Prose>,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: Numbered<'a>) -> Result<(), Unusable> {
        if line.text.starts_with('#') {
            return self.read_pragma(line);
        }
        if let Some(prose @ (Prose::Description | Prose::Note)) = self.prose
            && !self.looks_like_turn(line.text)
        {
            self.add_prose(prose, line.text);
            return Ok(());
        }
        self.prose = None;

        let turn = line
            .text
            .strip_prefix('>')
            .and_then(|turn| turn.split_once(':'));
        let Some((nickname, rest)) = turn else {
            return Err(line.unreadable(LineFault::NotALine(excerpt(line.text))));
        };
        let seat = self.seat(nickname.trim(), line)?;
        let turn = line::read(rest, seat, self.set).map_err(|reason| line.unreadable(reason))?;

        self.add(line, turn)
    }

    fn read_pragma(&mut self, line: Numbered<'a>) -> Result<(), Unusable> {
        let (name, text) = split_word(line.text);
        let prose = match name.to_ascii_lowercase().as_str() {
            "#title" => Some(Prose::Title),
            "#description" => Some(Prose::Description),
            "#note" => Some(Prose::Note),
            "#-" => self.prose,
            "#player1" if !self.entries.is_empty() => {
                return Err(line.unreadable(LineFault::SecondGame));
            }
            _ => None,
        };
        self.prose = prose;

        if let (Some(Prose::Note), Some(aside)) = (prose, Aside::read(text))
            && self.take_aside(aside, line)?
        {
            return Ok(());
        }
        if let Some(prose) = prose {
            self.add_prose(prose, text);
        }
        Ok(())
    }

    /// A note's later lines may say anything, but must not hide a turn that is mistyped.
    fn looks_like_turn(&self, text: &str) -> bool {
        let Some(turn) = text.strip_prefix('>') else {
            return false;
        };
        let (nickname, rest) = turn.split_once([':', ' ']).unwrap_or((turn, ""));
        let after_colon = turn.split_once(':').map_or("", |(_, rest)| rest);
        let is_turn = |text| line::read(text, Seat::First, self.set).is_ok();

        self.roster.find(nickname).is_some() || is_turn(rest) || is_turn(after_colon)
    }

    fn add_prose(&mut self, prose: Prose, text: &str) {
        let place = match (prose, self.entries.last_mut()) {
            (Prose::Title, _) => &mut self.title,
            (Prose::Note, Some(last)) => &mut last.entry.note,
            // A note before the first turn is about the whole game.
            (Prose::Description | Prose::Note, _) => &mut self.description,
        };
        place.push('\n');
        place.push_str(&unescaped(text));
    }

    /// `false` if the aside makes no sense where it stands, and so is an ordinary note.
    fn take_aside(&mut self, aside: Aside<'a>, line: Numbered<'a>) -> Result<bool, Unusable> {
        let (nickname, action) = match aside {
            Aside::Left { nickname } => (nickname, Action::Left),
            Aside::WentOut { nickname } => (nickname, Action::WentOut(None)),
            Aside::Passed { nickname } => (nickname, Action::Pass),
            Aside::Kept { nickname, tiles } => {
                (nickname, Action::Leftover(self.set.recorded_rack(tiles)))
            }
            Aside::BoxRules => {
                self.end_rule = Some(EndRule::Box);
                return Ok(true);
            }
            Aside::TournamentRules => {
                self.end_rule = Some(EndRule::Tournament);
                return Ok(true);
            }
            _ => return Ok(self.amend_last(aside)),
        };

        let entry = Entry::new(self.seat(nickname, line)?, action);
        self.add(
            line,
            line::Turn {
                entry,
                total: None,
                strays: String::new(),
            },
        )?;
        Ok(true)
    }

    fn amend_last(&mut self, aside: Aside) -> bool {
        let mut last_first = self.entries.iter().rev().map(|recorded| &recorded.entry);
        let last_player = last_first
            .find(|entry| entry.action.is_play())
            .map(Entry::seat);
        let Some(Recorded { entry, .. }) = self.entries.last_mut() else {
            return false;
        };

        match (aside, &entry.action) {
            (Aside::StandInRack, _) => entry.rack = None,
            (Aside::KnownTiles(tiles), _) => {
                *entry = entry.clone().with_rack(self.set.recorded_rack(tiles));
            }
            (Aside::StandInExchange, Action::Exchange(exchange)) => {
                entry.action = Action::Exchange(Exchange::Count(exchange.count() as u8));
            }
            (Aside::LostTurn, Action::Pass) => {
                entry.action = Action::Challenged(Ruling::LosesTurn(entry.seat));
                entry.seat = last_player.unwrap_or(entry.seat);
            }
            (Aside::LostPoints, Action::Overtime(_) | Action::Adjustment { .. }) => {
                let Ok(points) = u16::try_from(-entry.given.unwrap_or(0)) else {
                    return false;
                };
                let challenger = entry.seat;
                entry.action = Action::Challenged(Ruling::LosesPoints { challenger, points });
                entry.seat = last_player.unwrap_or(challenger);
            }
            (
                Aside::Adjustment(reason),
                Action::Overtime(_)
                | Action::Adjustment { .. }
                | Action::Challenged(Ruling::NoPenalty | Ruling::Bonus(_)),
            ) => {
                let points = entry.given.unwrap_or(0);
                let adjustment = Action::Adjustment {
                    points,
                    reason: unescaped(reason),
                };
                entry.action = Entry::new(entry.seat, adjustment).action;
            }
            _ => return false,
        }
        true
    }

    fn seat(&mut self, nickname: &'a str, line: Numbered) -> Result<Seat, Unusable> {
        let stranger = || line.unreadable(LineFault::UnknownNickname(excerpt(nickname)));
        self.roster.find_or_seat(nickname).ok_or_else(stranger)
    }

    fn add(&mut self, line: Numbered, turn: line::Turn) -> Result<(), Unusable> {
        let room_to_end = MAX_PLAYERS * usize::from(turn.entry.action.is_ending());
        if self.entries.len() >= MAX_ENTRIES + room_to_end {
            return Err(line.unreadable(LineFault::TooManyTurns));
        }
        self.entries.push(Recorded {
            line: line.number,
            entry: turn.entry,
            total: turn.total,
            strays: turn.strays,
        });
        Ok(())
    }

    fn finish(mut self) -> (Setup, Vec<Recorded>) {
        for recorded in &mut self.entries {
            recorded.entry = recorded.entry.clone().with_note(recorded.entry.note());
        }

        let end_rule = self.end_rule.unwrap_or_else(|| implied_rule(&self.entries));
        let setup = Setup::new(self.roster.players(), self.set.clone())
            .with_end_rule(end_rule)
            .with_title(&self.title)
            .with_description(&self.description);
        (setup, self.entries)
    }
}

/// Only under box rules does one player go out while the others subtract.
fn implied_rule(entries: &[Recorded]) -> EndRule {
    let entries = || entries.iter().map(|recorded| &recorded.entry);
    let went_out = entries().any(|entry| matches!(entry.action, Action::WentOut(_)));
    let subtracts =
        entries().any(|entry| matches!(entry.action, Action::Leftover(_)) && entry.given.is_some());

    if went_out && subtracts {
        EndRule::Box
    } else {
        EndRule::Tournament
    }
}
