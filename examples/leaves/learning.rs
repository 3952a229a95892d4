//! A leave is worth the mean best equity of the racks that hold it, less that of all racks.
//!
//! Each generation deals random racks on the boards of its own games, and fits the weights to what
//! those racks could do. A random part of a random rack is a leave with a fair draw added to it.

use fastrand::Rng;
use rayon::prelude::*;
use tilepeg::scrabble::{Board, Finder, Leaves, RACK_SIZE, Tile, TileSet};

use crate::game::Players;

const RACKS_ON_A_BOARD: usize = 24;
/// Each rack is shuffled so many times, and gives a leave of each length each time.
const SHUFFLES: usize = 8;
/// It draws the weights of rare leaves towards 0, as if so many more had been seen to be worth that.
const CAUTION: f64 = 200.0;
const SWEEPS: usize = 300;

/// A rack, and how much better it did than the others on its board.
struct Trial {
    rack: Vec<Tile>,
    advantage: f64,
}

pub fn learn(set: &TileSet, finder: &Finder, generations: &[usize]) -> Leaves {
    let mut leaves = Leaves::with_weights(set, Vec::new());
    for (generation, &games) in generations.iter().enumerate() {
        let players = Players {
            set,
            finder,
            leaves: [Some(&leaves); 2],
        };
        let game = |number| trials_of_game(&players, (generation << 32 | number) as u64);
        let trials: Vec<Trial> = (0..games).into_par_iter().flat_map_iter(game).collect();

        leaves = Leaves::with_weights(set, fit(&leaves, trials));
    }
    leaves
}

fn trials_of_game(players: &Players, seed: u64) -> Vec<Trial> {
    let mut random = Rng::with_seed(seed);
    let mut dealer = random.fork();
    let mut trials = Vec::new();

    players.play(&mut random, 0, |board, unseen| {
        // Near the end of the bag, what matters is no longer the next rack.
        if unseen.len() >= 3 * RACK_SIZE {
            trials.extend(trials_on(players, board, unseen, &mut dealer));
        }
    });
    trials
}

fn trials_on(
    players: &Players,
    board: &Board,
    mut unseen: Vec<Tile>,
    dealer: &mut Rng,
) -> Vec<Trial> {
    let mut trials = Vec::from_iter((0..RACKS_ON_A_BOARD).map(|_| {
        dealer.shuffle(&mut unseen);
        let rack = unseen[..RACK_SIZE].to_vec();
        let advantage = players.choose(0, board, &rack).equity().points();
        Trial { rack, advantage }
    }));

    // Each is compared with the mean of the others, without itself.
    let sum: f64 = trials.iter().map(|trial| trial.advantage).sum();
    for trial in &mut trials {
        trial.advantage -= (sum - trial.advantage) / (RACKS_ON_A_BOARD - 1) as f64;
    }
    trials
}

/// Least squares, solved one weight at a time.
fn fit(model: &Leaves, trials: Vec<Trial>) -> Vec<i16> {
    let count = model.weights().len();
    let mut together = vec![vec![0.0; count]; count];
    let mut sums = vec![0.0; count];
    let mut random = Rng::with_seed(0);
    let mut features = Vec::new();

    for Trial {
        mut rack,
        advantage,
    } in trials
    {
        for _ in 0..SHUFFLES {
            random.shuffle(&mut rack);
            for kept in 1..RACK_SIZE {
                features.clear();
                model.each_feature(&rack[..kept], |feature| features.push(feature));
                for &one in &features {
                    sums[one] += advantage;
                    features
                        .iter()
                        .for_each(|&other| together[one][other] += 1.0);
                }
            }
        }
    }

    let mut weights = vec![0.0; count];
    for _ in 0..SWEEPS {
        for one in 0..count {
            let explained: f64 = together[one]
                .iter()
                .zip(&weights)
                .map(|(n, weight)| n * weight)
                .sum();
            let unexplained = sums[one] - explained - CAUTION * weights[one];
            weights[one] += unexplained / (together[one][one] + CAUTION);
        }
    }
    weights
        .iter()
        .map(|weight| (100.0 * weight).round() as i16)
        .collect()
}
