//! The tables, as Rust.

use std::error::Error;
use std::fmt::Debug;

use itertools::Itertools;
use tilepeg::cribbage::coach::tables::{
    HAND_TOTALS, HOLDINGS, KINDS, MOST_NEEDED, MOST_PEGGED, Pegged, chance_of, holding,
};
use tilepeg::cribbage::{Card, Rank};

use crate::chances::{chances, dealer_out_first};
use crate::play::{DEALER, PONE, Played, Score, one_reply_ahead, peg, totals};

/// Holdings are parted by what they peg, and each such grade again by what they give away.
const GRADES_BY_GAIN: usize = 5;
/// A rare big score should not grade a holding, since it is the first few points that decide games.
const MOST_GRADED: usize = 5;
/// Counts are scaled to add up to this.
const SCALE: usize = 10_000;

pub fn source(deals: &[Played], opponents: usize) -> Result<String, Box<dyn Error>> {
    let roles = [DEALER, PONE];
    let [dealers, pones] = roles.map(|role| kinds(deals, role, opponents));
    let (dealers, pones) = (dealers?, pones?);

    Ok([
        item(
            "The dealer's chance, by what the dealer needs and what pone does, each from 1.",
            "CHANCES: [[u8; MOST_NEEDED]; MOST_NEEDED]",
            packed_chances(deals),
        ),
        item(
            "How often the dealer's hand, and pone's, makes each total with each rank of starter.",
            "HANDS: [[[u16; HAND_TOTALS]; 13]; 2]",
            roles.map(|role| Rank::ALL.map(|rank| hands(deals, role, rank))),
        ),
        item(
            "For the dealer, and for pone.",
            "KIND_OF_HOLDING: [[u8; HOLDINGS]; 2]",
            [dealers.0, pones.0],
        ),
        item(
            "The pegging when the dealer has each kind of holding, and when pone has.",
            "PEGGED: [[Pegged; KINDS]; 2]",
            [dealers.1, pones.1],
        ),
        item(
            "When both peg what they need, the percentage in which the dealer does so first.",
            "DEALER_OUT_FIRST: [[u8; MOST_PEGGED]; MOST_PEGGED]",
            pegs_out_first(deals),
        ),
    ]
    .concat())
}

fn item(comment: &str, name: &str, table: impl Debug) -> String {
    let rows = format!("{table:?}")
        .replace("], ", "],\n")
        .replace(", ", ",");
    format!("\n/// {comment}\npub static {name} =\n{rows};\n")
}

fn packed_chances(deals: &[Played]) -> Vec<Vec<u8>> {
    // Nothing is certain before a deal, so the two ends are left out.
    let nearest = |&chance: &f64| {
        let error = |byte: &u8| (chance_of(*byte) - chance).abs();
        (1..u8::MAX)
            .min_by(|one, other| error(one).total_cmp(&error(other)))
            .unwrap_or_default()
    };
    let rows = chances(deals).into_iter().skip(1);
    rows.map(|row| row[1..=MOST_NEEDED].iter().map(nearest).collect())
        .collect()
}

fn hands(deals: &[Played], role: usize, starter: Rank) -> [u16; HAND_TOTALS] {
    let mut counts = [0; HAND_TOTALS];
    for deal in deals.iter().filter(|deal| deal.starter.rank() == starter) {
        counts[deal.hands[role]] += 1;
    }
    counts.map(|count| scaled(count, counts.iter().sum()))
}

fn scaled(count: usize, all: usize) -> u16 {
    ((count * SCALE + all / 2) / all.max(1)) as u16
}

fn pegs_out_first(deals: &[Played]) -> Vec<Vec<u8>> {
    let share = |dealer: usize, pone: usize| {
        let pegging = deals.iter().map(|deal| deal.pegging.clone());
        let both_out =
            |scores: &Vec<Score>| totals(scores)[DEALER] >= dealer && totals(scores)[PONE] >= pone;
        let close: Vec<Vec<Score>> = pegging.filter(both_out).collect();
        (100.0 * dealer_out_first(&close)[dealer][pone] / close.len().max(1) as f64).round() as u8
    };
    let row = |dealer| (1..=MOST_PEGGED).map(|pone| share(dealer, pone)).collect();
    (1..=MOST_PEGGED).map(row).collect()
}

/// Four ranks, and what the dealer and pone pegged each time that one of them held those.
struct Trial {
    holding: usize,
    pegged: Vec<[usize; 2]>,
}

impl Trial {
    fn points(&self, player: usize) -> usize {
        self.pegged
            .iter()
            .map(|totals| totals[player].min(MOST_GRADED))
            .sum()
    }
}

/// The kind of each holding when a player in this role has it, and the pegging of each kind.
fn kinds(
    deals: &[Played],
    role: usize,
    opponents: usize,
) -> Result<(Vec<u8>, Vec<Pegged>), Box<dyn Error>> {
    let mut trials = Vec::new();
    for (a, b, c, d) in Rank::ALL
        .into_iter()
        .combinations_with_replacement(4)
        .flat_map(|ranks| ranks.into_iter().collect_tuple())
    {
        trials.push(trial([a, b, c, d].map(Card::from), deals, role, opponents)?);
    }

    trials.sort_by_key(|trial| trial.points(role));
    for grade in trials.chunks_mut(HOLDINGS / GRADES_BY_GAIN) {
        grade.sort_by_key(|trial| trial.points(1 - role));
    }

    let mut kind_of_holding = vec![0; HOLDINGS];
    let mut pegged = Vec::new();
    for (kind, trials) in (0..).zip(trials.chunks(HOLDINGS / KINDS)) {
        let mut counts = [[0; MOST_PEGGED + 1]; MOST_PEGGED + 1];
        for trial in trials {
            kind_of_holding[trial.holding] = kind;
            for totals in &trial.pegged {
                counts[totals[DEALER].min(MOST_PEGGED)][totals[PONE].min(MOST_PEGGED)] += 1;
            }
        }
        pegged.push(counts.map(|row| row.map(|count| scaled(count, trials.len() * opponents))));
    }
    Ok((kind_of_holding, pegged))
}

/// Pegs four cards against the first hands kept in `deals` that one deck could hold with them.
fn trial(
    mine: [Card; 4],
    deals: &[Played],
    role: usize,
    opponents: usize,
) -> Result<Trial, Box<dyn Error>> {
    let fits = |theirs: &[Card; 4]| {
        let ranks = mine.iter().chain(theirs).map(|card| card.rank());
        ranks.counts().into_values().all(|cards| cards <= 4)
    };

    let mut pegged = Vec::new();
    for theirs in deals
        .iter()
        .map(|deal| deal.kept[1 - role])
        .filter(fits)
        .take(opponents)
    {
        let mut kept = [theirs; 2];
        kept[role] = mine;
        pegged.push(totals(&peg(kept, [&one_reply_ahead; 2])?));
    }
    Ok(Trial {
        holding: holding(mine),
        pegged,
    })
}
