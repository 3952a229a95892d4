//! The `#` lines that say who plays, and with what.

use super::aside::unescaped;
use super::findings::{LineFault, Unusable};
use super::tiles::Evidence;
use super::{Numbered, split_word};
use crate::table::{Players, Seat};
use crate::text::excerpt;

/// A nickname, which turns refer to, and a full name.
struct Player<'a> {
    nickname: &'a str,
    name: &'a str,
}

/// The players of a record, in the order of play.
pub struct Roster<'a>(Vec<Player<'a>>);

impl<'a> Roster<'a> {
    pub fn read(lines: &[Numbered<'a>]) -> Result<Self, Unusable> {
        let mut players: Vec<Player> = Vec::new();
        for pragma in ["#player1", "#player2", "#player3", "#player4"] {
            let Some(line) = field(lines, pragma) else {
                continue;
            };
            let (nickname, name) = split_word(line.text);

            if players.iter().any(|player| player.nickname == nickname) {
                return Err(line.unreadable(LineFault::SharedNickname(excerpt(nickname))));
            }
            let name = if name.is_empty() { nickname } else { name };
            players.push(Player { nickname, name });
        }
        Ok(Self(players))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The seat of a nickname, in any case.
    pub fn find(&self, nickname: &str) -> Option<Seat> {
        let exact = self.0.iter().position(|player| player.nickname == nickname);
        let small = nickname.to_lowercase();
        let loose = || {
            self.0
                .iter()
                .position(|player| player.nickname.to_lowercase() == small)
        };

        Seat::from_index(exact.or_else(loose)?)
    }

    /// A record that names fewer than two players gets them from its turns.
    pub fn find_or_seat(&mut self, nickname: &'a str) -> Option<Seat> {
        if self.0.len() < 2 && self.find(nickname).is_none() {
            self.0.push(Player {
                nickname,
                name: nickname,
            });
        }
        self.find(nickname)
    }

    pub fn players(&self) -> Players {
        let names: Vec<String> = self.0.iter().map(|player| unescaped(player.name)).collect();
        Players::new(&names)
    }
}

pub fn evidence<'a>(lines: &[Numbered<'a>]) -> Evidence<'a> {
    Evidence {
        distribution: field(lines, "#tile-distribution"),
        board: field(lines, "#board-layout"),
        lexicon: field(lines, "#lexicon").map_or("", |line| line.text),
    }
}

/// The first value that a pragma is given.
fn field<'a>(lines: &[Numbered<'a>], name: &str) -> Option<Numbered<'a>> {
    let mut values = lines.iter().filter_map(|line| line.pragma(name));
    values.find(|value| !value.text.is_empty())
}
