//! What the rest of the pegging is worth: points, or with the scores a chance of winning.

use std::cell::RefCell;

use hashbrown::HashMap;

use super::Needs;
use super::spread::Spread;
use super::tables::{CHANCES, HANDS, chance_of, role};
use crate::cribbage::census::CRIBS;
use crate::cribbage::count::Ranks;
use crate::cribbage::{Card, Crib, Rank};

/// Where the chances are level, points still count for something.
const A_POINT: f64 = 1e-5;

pub(super) enum Stakes {
    Points,
    Game(Box<Game>),
}

/// The show that is to come, as far as it can be foreseen without the starter.
pub(super) struct Game {
    crib: Crib,
    /// What I need, and what they do.
    needs: [u32; 2],
    pones: Vec<(usize, f64)>,
    /// The hand and the crib together.
    dealers: Vec<(usize, f64)>,
    known: RefCell<HashMap<[u32; 2], f64>>,
}

impl Stakes {
    /// `mine` are all my cards, laid or not.
    pub fn new(crib: Crib, needs: Option<[Needs; 2]>, mine: &[Card], unseen: &[u32; 13]) -> Self {
        let Some(needs) = needs else {
            return Self::Points;
        };

        let (dealers, pones) = match crib {
            Crib::Mine => (my_hand(crib, mine, unseen), any_hand(Crib::Theirs)),
            Crib::Theirs => (any_hand(Crib::Mine), my_hand(crib, mine, unseen)),
        };
        Self::Game(Box::new(Game {
            crib,
            needs: needs.map(Needs::points),
            pones: pones.totals(),
            dealers: dealers.plus(&Spread::of_counts(&CRIBS)).totals(),
            known: RefCell::default(),
        }))
    }

    /// Whether a peg is out, once I have pegged so much and they so much.
    pub fn is_decided(&self, [mine, theirs]: [u32; 2]) -> bool {
        matches!(self, Self::Game(game) if mine >= game.needs[0] || theirs >= game.needs[1])
    }

    pub fn worth(&self, pegged: [u32; 2]) -> f64 {
        let margin = f64::from(pegged[0]) - f64::from(pegged[1]);
        match self {
            Self::Points => margin,
            Self::Game(game) => {
                let mut known = game.known.borrow_mut();
                *known.entry(pegged).or_insert_with(|| game.chance(pegged)) + A_POINT * margin
            }
        }
    }
}

impl Game {
    fn chance(&self, pegged: [u32; 2]) -> f64 {
        let [me, them] = [0, 1].map(|side| self.needs[side].saturating_sub(pegged[side]) as usize);
        match self.crib {
            _ if me == 0 => 1.0,
            _ if them == 0 => 0.0,
            Crib::Mine => self.dealers_chance(me, them),
            Crib::Theirs => 1.0 - self.dealers_chance(them, me),
        }
    }

    /// From what each needs before the show.
    fn dealers_chance(&self, dealer: usize, pone: usize) -> f64 {
        let mut wins = 0.0;
        for &(by_pone, pones_chance) in self.pones.iter().take_while(|(points, _)| *points < pone) {
            for &(by_dealer, chance) in &self.dealers {
                // Pone deals next.
                let needs_more = dealer.checked_sub(by_dealer + 1);
                let loses =
                    needs_more.map_or(0.0, |place| chance_of(CHANCES[pone - by_pone - 1][place]));
                wins += pones_chance * chance * (1.0 - loses);
            }
        }
        wins
    }
}

/// By rank alone. If some of my cards are not known, it is any hand.
fn my_hand(crib: Crib, mine: &[Card], unseen: &[u32; 13]) -> Spread {
    if mine.len() != 4 {
        return any_hand(crib);
    }

    let all: u32 = unseen.iter().sum();
    let mut spread = Spread::EMPTY;
    for (starter, &cards) in Rank::ALL.into_iter().zip(unseen) {
        let total = Ranks::of(mine).with(starter).points();
        spread.add(total as usize, f64::from(cards) / f64::from(all));
    }
    spread
}

fn any_hand(crib: Crib) -> Spread {
    let by_starter = &HANDS[role(crib)];
    let count = |total: usize| {
        by_starter
            .iter()
            .map(|counts| u32::from(counts[total]))
            .sum()
    };
    Spread::of_counts(&Vec::<u32>::from_iter((0..by_starter[0].len()).map(count)))
}
