//! The figures by which the self-play is judged.

use crate::play::{DEALER, PONE, Played, totals};

pub fn averages(deals: &[Played]) -> Vec<String> {
    let mean = |points: &dyn Fn(&Played) -> usize| {
        deals.iter().map(points).sum::<usize>() as f64 / deals.len() as f64
    };
    let of = |(name, player): (&str, usize)| {
        format!(
            "{name}: pegs {:.2}, hand {:.2}, in all {:.2}",
            mean(&|deal| totals(&deal.pegging)[player]),
            mean(&|deal| deal.hands[player]),
            mean(&|deal| totals(&deal.scores())[player]),
        )
    };
    let extras = format!(
        "Crib: {:.2}, his heels {:.2}",
        mean(&|deal| deal.crib),
        mean(&Played::heels)
    );
    vec![of(("Dealer", DEALER)), of(("Pone", PONE)), extras]
}
