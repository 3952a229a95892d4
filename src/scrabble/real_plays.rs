//! How a score compares with those of real plays.

use std::fmt;

/// Each score, and how many plays made it, in 71 recorded tournament and online games.
const SCORES: &str = include_str!("data/real-plays.txt");
const GAMES: u32 = 71;

/// A score's place among real plays. It displays as "High: beats 96% of plays in 71 real games".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// How many of the plays scored less.
    pub beaten: u32,
    /// How many plays there are.
    pub plays: u32,
}

impl Standing {
    /// The standing of a play that scores `total`.
    pub fn of(total: u32) -> Self {
        let mut standing = Self {
            beaten: 0,
            plays: 0,
        };
        for (score, plays) in SCORES.lines().filter_map(score_and_plays) {
            standing.plays += plays;
            if score < total {
                standing.beaten += plays;
            }
        }
        standing
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = 100 * self.beaten / self.plays.max(1);
        let level = match percent {
            0..25 => "Low",
            25..75 => "Ordinary",
            _ => "High",
        };
        let beaten = match percent {
            100 => "every play".to_owned(),
            _ => format!("{percent}% of plays"),
        };
        write!(f, "{level}: beats {beaten} in {GAMES} real games")
    }
}

fn score_and_plays(line: &str) -> Option<(u32, u32)> {
    let (score, plays) = line.split_once(' ')?;
    Some((score.parse().ok()?, plays.parse().ok()?))
}
