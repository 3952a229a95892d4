//! Sets ways of pegging against each other, on the same cards.

use std::collections::HashMap;
use std::error::Error;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use tilepeg::cribbage::{Card, Crib, Lookout, Rules};

use crate::play::{self, DEALER, PONE, Pegger, Played, Turn, totals};

/// The ranks laid and held, and whether the holder deals.
type Opening = (Vec<Card>, Vec<Card>, bool);

/// Lays what a [`Lookout`] advises. A player's first card takes longest, and often recurs.
#[derive(Default)]
pub struct LookingAhead {
    openings: Mutex<HashMap<Opening, Option<Card>>>,
    slowest: Mutex<Duration>,
}

impl LookingAhead {
    pub fn lay(&self, turn: &Turn) -> Option<Card> {
        if turn.laid.len() > 1 {
            return self.think(turn);
        }

        let laid = turn.laid.iter().filter_map(|&(_, card)| card).collect();
        let opening = (laid, turn.hold.to_vec(), turn.player == DEALER);
        let known = self.openings.lock().ok()?.get(&opening).copied();
        known.unwrap_or_else(|| {
            let card = self.think(turn);
            self.openings.lock().ok()?.insert(opening, card);
            card
        })
    }

    pub fn slowest(&self) -> Duration {
        self.slowest.lock().map_or(Duration::MAX, |time| *time)
    }

    fn think(&self, turn: &Turn) -> Option<Card> {
        let start = Instant::now();
        let best = lookout(turn)
            .ok()?
            .advise(turn.hold, None)
            .ok()?
            .first()?
            .card();

        let mut slowest = self.slowest.lock().ok()?;
        *slowest = start.elapsed().max(*slowest);
        Some(best)
    }
}

fn lookout(turn: &Turn) -> Result<Lookout, Box<dyn Error>> {
    let crib = if turn.player == DEALER {
        Crib::Mine
    } else {
        Crib::Theirs
    };
    let mut lookout = Lookout::new(Rules::SIX_CARD, crib);
    let mut is_stuck = [false; 2];

    for &(player, card) in turn.laid {
        let is_mine = player == turn.player;
        let ends_count = match card {
            Some(card) if is_mine => lookout.i_lay(card)?.ends_count(),
            Some(card) => lookout.they_lay(card)?.ends_count(),
            None if is_stuck[1 - player] => {
                lookout.end_count();
                true
            }
            None => {
                is_stuck[player] = true;
                if !is_mine {
                    lookout.they_say_go();
                }
                false
            }
        };
        if ends_count {
            is_stuck = [false; 2];
        }
    }
    Ok(lookout)
}

/// What `ours` pegs more than `theirs` in a deal, with its standard error. Each deal is played from
/// both seats.
pub fn margin(deals: &[Played], ours: Pegger, theirs: Pegger) -> Option<(f64, f64)> {
    let margin = |deal: &Played| {
        // Suits play no part in the pegging.
        let mut kept = deal
            .kept
            .map(|cards| cards.map(|card| Card::from(card.rank())));
        kept.iter_mut().for_each(|cards| cards.sort());

        let as_dealer = totals(&play::peg(kept, [ours, theirs]).ok()?);
        let as_pone = totals(&play::peg(kept, [theirs, ours]).ok()?);
        let gained = as_dealer[DEALER] + as_pone[PONE];
        let lost = as_dealer[PONE] + as_pone[DEALER];
        Some((gained as f64 - lost as f64) / 2.0)
    };
    let margins: Vec<f64> = deals.par_iter().map(margin).collect::<Option<_>>()?;

    let count = margins.len() as f64;
    let mean = margins.iter().sum::<f64>() / count;
    let squares = margins.iter().map(|margin| (margin - mean).powi(2));
    let variance = squares.sum::<f64>() / (count - 1.0);
    Some((mean, (variance / count).sqrt()))
}
