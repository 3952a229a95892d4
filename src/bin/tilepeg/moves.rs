//! Scrabble moves as the commands print them, and the search of an endgame against the clock.

use std::time::{Duration, Instant};

use serde::Serialize;
use tilepeg::scrabble::{Candidate, Endgame, Move, Rack, Solution, TileSet, WordScore};

#[derive(clap::Args)]
pub struct SecondsArg {
    /// The most time to spend on an endgame, once the bag is empty
    #[arg(long, value_name = "N", default_value = "2", value_parser = seconds)]
    seconds: Duration,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.trim().parse().map_err(|_| "it must be a number")?;
    Duration::try_from_secs_f64(number).map_err(|_| "it must be 0 or more".to_owned())
}

impl SecondsArg {
    /// However short the time, it looks one turn ahead.
    pub fn solve(&self, mut endgame: Endgame) -> Solution {
        let start = Instant::now();
        while endgame.step() && (endgame.solution().depth == 0 || start.elapsed() < self.seconds) {}
        endgame.solution().clone()
    }
}

#[derive(Serialize)]
pub struct PlayJson {
    /// Or else `exchange` or `pass`.
    pub position: String,
    /// With a small letter for each blank that it places.
    pub word: String,
    pub score: u32,
    words: Vec<String>,
    pub leave: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leave_value: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub equity: Option<f64>,
}

impl PlayJson {
    pub fn new(set: &TileSet, rack: &Rack, action: &Move) -> Self {
        let (position, word) = match action {
            Move::Play(score) => (
                score.play().position().to_string(),
                set.spelt_out(score.play()),
            ),
            Move::Exchange(tiles) => ("exchange".to_owned(), tiles.text(set)),
            Move::Pass => ("pass".to_owned(), String::new()),
        };
        let words = action
            .play()
            .iter()
            .flat_map(|score| score.words())
            .map(WordScore::word)
            .collect();

        Self {
            position,
            word,
            score: action.score(),
            words,
            leave: rack.without(&action.tiles()).text(set),
            leave_value: None,
            equity: None,
        }
    }

    pub fn with_equity(set: &TileSet, rack: &Rack, candidate: &Candidate) -> Self {
        Self {
            leave_value: Some(candidate.leave_value().points()),
            equity: Some(candidate.equity().points()),
            ..Self::new(set, rack, candidate.action())
        }
    }
}
