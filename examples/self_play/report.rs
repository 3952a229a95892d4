//! The figures by which the self-play is judged.

use std::error::Error;

use crate::play::{DEALER, PONE, Played, advised, peg, plain, totals};

pub const MATCH_DEALS: usize = 100_000;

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

/// How many more points a deal the advice pegs than the plain player, and the standard error of
/// that. Each deal is pegged from both seats, which cancels the luck of the cards.
pub fn margin(deals: &[Played]) -> Result<(f64, f64), Box<dyn Error>> {
    let mut margins = Vec::new();
    for deal in deals {
        let dealing = totals(&peg(deal.kept, [advised, plain])?).map(|points| points as f64);
        let as_pone = totals(&peg(deal.kept, [plain, advised])?).map(|points| points as f64);
        margins.push((dealing[DEALER] - dealing[PONE]).midpoint(as_pone[PONE] - as_pone[DEALER]));
    }

    let count = margins.len() as f64;
    let mean = margins.iter().sum::<f64>() / count;
    let squares: f64 = margins.iter().map(|margin| (margin - mean).powi(2)).sum();
    Ok((mean, (squares / (count - 1.0) / count).sqrt()))
}
