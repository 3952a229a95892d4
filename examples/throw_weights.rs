//! Derives what a skilled opponent throws to the crib, and writes it into the library:
//!
//! ```sh
//! cargo run --release --example throw_weights
//! ```
//!
//! A player is dealt each of the 18,395 combinations of six ranks, and makes the throw with the best average
//! against the opponent's habits. How often each pair of ranks goes becomes the habits for the next round.

use std::error::Error;

use tilepeg::cribbage::crib_odds::ThrowWeights;
use tilepeg::cribbage::discard::throws_against;
use tilepeg::cribbage::{Card, CardError, Crib, Deal, Rank, Suit};
use tilepeg::text::join;

const FILE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/cribbage/data/throw_weights.rs"
);
const ROUNDS: usize = 4;
/// The weight of two cards that are thrown as often as chance would have it.
const AVERAGE_WEIGHT: u64 = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    Ok(std::fs::write(FILE, source()?)?)
}

fn source() -> Result<String, CardError> {
    let mut deals = Vec::new();
    add_deals(&mut Vec::new(), 1, &Rank::ALL, &mut deals)?;

    // Both players start by throwing at random.
    let mut to_opponent = [[1; 13]; 13];
    let mut to_self = [[1; 13]; 13];
    for _ in 0..ROUNDS {
        to_opponent = habits(&deals, Crib::Theirs, &to_self);
        to_self = habits(&deals, Crib::Mine, &to_opponent);
    }

    let table = |weights: ThrowWeights| join(weights.map(|row| format!("        {row:5?},\n")), "");
    let tables = format!(
        "[\n    [\n{}    ],\n    [\n{}    ],\n]",
        table(to_opponent),
        table(to_self)
    );
    Ok(format!(
        "// Written by `cargo run --release --example throw_weights`. Rows and columns run ace to king.\n{tables}\n"
    ))
}

/// Adds each way to complete `cards` from `ranks`, with the number of real deals that it stands for.
fn add_deals(
    cards: &mut Vec<Card>,
    ways: u64,
    ranks: &[Rank],
    deals: &mut Vec<(Deal, u64)>,
) -> Result<(), CardError> {
    if cards.len() == Deal::SIZE {
        deals.push((Deal::new(cards)?, ways));
    } else if let [rank, higher @ ..] = ranks {
        let before = cards.len();
        for choices_of_suit in [1, 4, 6, 4, 1].into_iter().take(Deal::SIZE - before + 1) {
            add_deals(cards, ways * choices_of_suit, higher, deals)?;
            // Taking the suits in turn leaves no flush to sway the choice.
            cards.push(Card::new(*rank, Suit::ALL[cards.len() % 4]));
        }
        cards.truncate(before);
    }
    Ok(())
}

/// How often each two cards are the best throw.
fn habits(deals: &[(Deal, u64)], crib: Crib, opponent: &ThrowWeights) -> ThrowWeights {
    let mut thrown = [[0; 13]; 13];
    for (deal, ways) in deals {
        let best = throws_against(deal, crib, opponent)[0];
        let [a, b] = best.discard().map(|card| card.rank() as usize);
        thrown[a.min(b)][a.max(b)] += ways;
    }

    let all_deals: u64 = deals.iter().map(|deal| deal.1).sum();
    let weight = |a: usize, b: usize| {
        let all_pairs = 52 * 51 / 2;
        let these_pairs = if a == b { 6 } else { 16 };
        let times = thrown[a.min(b)][a.max(b)];
        let weight = times * all_pairs * AVERAGE_WEIGHT / (these_pairs * all_deals);

        // No throw is ruled out altogether.
        weight.max(1) as u16
    };
    std::array::from_fn(|a| std::array::from_fn(|b| weight(a, b)))
}

#[test]
fn the_library_has_the_current_weights() {
    assert_eq!(std::fs::read_to_string(FILE).unwrap(), source().unwrap());
}
