//! The dealer's chance from every two scores, if each deal to come is one of those that were played.

use std::collections::BTreeMap;

use tilepeg::cribbage::coach::tables::MOST_NEEDED;

use crate::play::{DEALER, PONE, Played, Score, totals};

/// By what the dealer needs, and then by what pone does. Row and column 0 are not used.
pub type Grid = Vec<[f64; MOST_NEEDED + 1]>;

fn grid() -> Grid {
    vec![[0.0; MOST_NEEDED + 1]; MOST_NEEDED + 1]
}

pub fn first_dealers(deals: &[Played]) -> f64 {
    chances(deals)[MOST_NEEDED][MOST_NEEDED]
}

pub fn chances(deals: &[Played]) -> Grid {
    let scores: Vec<Vec<Score>> = deals.iter().map(Played::scores).collect();
    let out_first = dealer_out_first(&scores);
    let mut deals_by_totals = BTreeMap::new();
    for scores in &scores {
        *deals_by_totals.entry(totals(scores)).or_insert(0.0) += 1.0;
    }

    // The dealer always pegs, so a deal leads only to scores that need less in all.
    let mut chances = grid();
    for sum in 2..=2 * MOST_NEEDED {
        for dealer in
            (1..=MOST_NEEDED).filter(|dealer| (dealer + 1..=dealer + MOST_NEEDED).contains(&sum))
        {
            let pone = sum - dealer;
            let mut wins = out_first[dealer][pone];
            for (totals, count) in &deals_by_totals {
                if totals[DEALER] < dealer && totals[PONE] < pone {
                    wins += count * (1.0 - chances[pone - totals[PONE]][dealer - totals[DEALER]]);
                }
            }
            chances[dealer][pone] = wins / deals.len() as f64;
        }
    }
    chances
}

/// In how many of some series of scores the dealer gets what they need before pone does.
pub fn dealer_out_first(series: &[Vec<Score>]) -> Grid {
    let mut counts = grid();
    for scores in series {
        let mut so_far = [0; 2];
        for &(player, points) in scores {
            if player == DEALER {
                for row in &mut counts[so_far[DEALER] + 1..][..points] {
                    row[so_far[PONE] + 1] += 1.0;
                }
            }
            so_far[player] += points;
        }
    }

    // A win against a pone who needs one more than they have is one against any who needs more.
    for row in &mut counts {
        for pone in 1..=MOST_NEEDED {
            row[pone] += row[pone - 1];
        }
    }
    counts
}
