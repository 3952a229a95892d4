//! A match between two players, and how sure its result is.

use fastrand::Rng;
use rayon::prelude::*;

use crate::game::Players;

impl Players<'_> {
    /// How the first player does. They take turns to start, and a tie is half a win.
    pub fn play_match(&self, games: usize) -> String {
        let game = |number: usize| {
            let mut random = Rng::with_seed(u64::MAX - number as u64);
            self.play(&mut random, number % 2, |_, _| {}) as f64
        };
        let margins: Vec<f64> = (0..games).into_par_iter().map(game).collect();
        let win = |&margin: &f64| {
            if margin == 0.0 {
                50.0
            } else {
                50.0 + 50.0 * margin.signum()
            }
        };

        let (wins, wins_error) = mean_and_error(&Vec::from_iter(margins.iter().map(win)));
        let (margin, margin_error) = mean_and_error(&margins);
        format!(
            "Of {games} games it wins {wins:.1}% ± {wins_error:.2}, by {margin:.1} ± {margin_error:.1} points a game"
        )
    }
}

fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, squares.sqrt() / count)
}
