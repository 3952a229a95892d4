//! How a score compares with those of real plays.

/// Each score, and how many plays made it, in 71 recorded tournament and online games.
const SCORES: &str = include_str!("data/real-plays.txt");
pub(crate) const GAMES: u32 = 71;

/// A score's place among real plays.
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

fn score_and_plays(line: &str) -> Option<(u32, u32)> {
    let (score, plays) = line.split_once(' ')?;
    Some((score.parse().ok()?, plays.parse().ok()?))
}
