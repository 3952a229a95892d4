//! How two players have done against each other.

use std::cmp::Ordering;
use std::collections::HashMap;

use itertools::Itertools;

use super::summary::{Mean, Performance};
use super::{Records, identity};

#[derive(Clone, Debug, PartialEq)]
pub struct Rivalry {
    pub names: [String; 2],
    /// Their games, oldest first.
    meetings: Vec<Meeting>,
    /// The key of the last of them.
    pub latest: String,
}

#[derive(Clone, Debug, PartialEq)]
struct Meeting {
    started: u64,
    scores: [i32; 2],
    /// Which of the two finished ahead, unless they tied.
    ahead: Option<usize>,
}

impl Records {
    /// Every two who have been opponents, those who met last first. The leader is named first.
    pub fn rivalries(&self) -> Vec<Rivalry> {
        let spellings: HashMap<String, &String> = self
            .names
            .iter()
            .map(|name| (identity(name), name))
            .collect();
        let mut places: HashMap<[String; 2], usize> = HashMap::new();
        let mut rivalries: Vec<Rivalry> = Vec::new();

        for game in self.games.iter().rev() {
            for (one, other) in self.counted_in(game).into_iter().tuple_combinations() {
                let (mut pair, mut players) = ([one.0, other.0], [one.1, other.1]);
                if players[0].side == players[1].side {
                    continue;
                }
                if pair[0] > pair[1] {
                    pair.reverse();
                    players.reverse();
                }

                let place = *places.entry(pair).or_insert_with_key(|pair| {
                    rivalries.push(Rivalry {
                        names: pair.each_ref().map(|player| spellings[player].clone()),
                        meetings: Vec::new(),
                        latest: game.key.clone(),
                    });
                    rivalries.len() - 1
                });
                rivalries[place]
                    .meetings
                    .push(Meeting::of(game.started, players));
            }
        }

        for rivalry in &mut rivalries {
            rivalry.meetings.reverse();
            rivalry.put_leader_first();
        }
        rivalries
    }
}

impl Meeting {
    fn of(started: u64, players: [&Performance; 2]) -> Self {
        Self {
            started,
            scores: players.map(|player| player.score),
            ahead: match players[0].standing().cmp(&players[1].standing()) {
                Ordering::Greater => Some(0),
                Ordering::Less => Some(1),
                Ordering::Equal => None,
            },
        }
    }
}

impl Rivalry {
    pub fn games(&self) -> usize {
        self.meetings.len()
    }

    pub fn wins(&self) -> [usize; 2] {
        [Some(0), Some(1)].map(|ahead| self.games_with(ahead))
    }

    pub fn ties(&self) -> usize {
        self.games_with(None)
    }

    /// Who won the last game, and how many they have won in a row. A tie ends a streak.
    pub fn streak(&self) -> Option<(&str, usize)> {
        let winner = self.meetings.last()?.ahead?;
        let latest = self.meetings.iter().rev();
        let run = latest.take_while(|meeting| meeting.ahead == Some(winner));
        Some((&self.names[winner], run.count()))
    }

    pub fn average_scores(&self) -> [f64; 2] {
        [0, 1].map(|player| {
            let mut mean = Mean::default();
            for meeting in &self.meetings {
                mean.add(meeting.scores[player].into());
            }
            mean.value().unwrap_or(0.0)
        })
    }

    /// By how much the first outscores the second, on average.
    pub fn average_spread(&self) -> f64 {
        let [first, second] = self.average_scores();
        first - second
    }

    /// Each player's wins before their first game, and after each.
    pub fn course(&self) -> [Vec<i32>; 2] {
        [0, 1].map(|player| {
            let mut course = vec![0];
            let mut wins = 0;
            for meeting in &self.meetings {
                wins += i32::from(meeting.ahead == Some(player));
                course.push(wins);
            }
            course
        })
    }

    pub(super) fn includes(&self, started: u64) -> bool {
        self.meetings
            .iter()
            .any(|meeting| meeting.started == started)
    }

    fn games_with(&self, ahead: Option<usize>) -> usize {
        self.meetings
            .iter()
            .filter(|meeting| meeting.ahead == ahead)
            .count()
    }

    fn put_leader_first(&mut self) {
        let [first, second] = self.wins();
        if first < second {
            self.names.reverse();
            for meeting in &mut self.meetings {
                meeting.scores.reverse();
                meeting.ahead = meeting.ahead.map(|player| 1 - player);
            }
        }
    }
}
