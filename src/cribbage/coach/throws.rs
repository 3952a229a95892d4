//! Each throw's chance of winning the game.
//!
//! For each rank of starter, the deal is followed in the order of counting: his heels, the pegging,
//! pone's hand, and the dealer's hand and crib. If nobody is out by then, the table of chances takes over.

use super::Needs;
use super::spread::{Spread, TheirThrows};
use super::tables::{
    CHANCES, DEALER_OUT_FIRST, HANDS, KIND_OF_HOLDING, MOST_PEGGED, PEGGED, Pegged, chance_of,
    holding, role,
};
use crate::cribbage::discard::scorer;
use crate::cribbage::game::HEELS;
use crate::cribbage::{Crib, Deal, Opponent, Rank, Throw};

/// Chances that differ by less than this are level, and the better average comes first.
const LEVEL: f64 = 1e-4;

/// The tables leave out freak pegging, so nothing is certain that they would call so.
const ALL_BUT_CERTAIN: f64 = 1.0 - 1e-6;

/// Below this the game is lost, and every throw is level. The best average may still save a skunk.
const HOPELESS: f64 = 4e-4;

/// A throw, and how often it wins from some scores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ThrowToWin {
    throw: Throw,
    chance: f64,
}

impl ThrowToWin {
    /// The throw, with its averages.
    pub fn throw(&self) -> Throw {
        self.throw
    }

    /// The chance of winning the game, from 0 to 1.
    pub fn chance(&self) -> f64 {
        self.chance
    }
}

impl Throw {
    /// With the cards kept: what the thrower may peg, what the opponent may, and the chance of that.
    pub(crate) fn pegging(&self) -> impl Iterator<Item = ([u32; 2], f64)> {
        outcomes(self.pegged()).map(|(dealer, pone, chance)| match self.whose {
            Crib::Mine => ([dealer as u32, pone as u32], chance),
            Crib::Theirs => ([pone as u32, dealer as u32], chance),
        })
    }

    fn pegged(&self) -> &'static Pegged {
        let role = role(self.whose);
        &PEGGED[role][usize::from(KIND_OF_HOLDING[role][holding(self.kept())])]
    }
}

impl Deal {
    /// All fifteen throws, by the thrower's chance of winning the game. The likeliest is first.
    pub fn throws_to_win(
        &self,
        crib: Crib,
        opponent: Opponent,
        me: Needs,
        them: Needs,
    ) -> Vec<ThrowToWin> {
        let race = Race::new(self, crib, opponent, me, them);
        let mut ranked: Vec<ThrowToWin> = Vec::new();
        for throw in self.throws(crib, opponent) {
            let chance = race.chance(Plan::of(throw));
            let chance = ((chance / LEVEL).round() * LEVEL).clamp(HOPELESS, ALL_BUT_CERTAIN);
            let place = ranked.partition_point(|better| better.chance >= chance);
            ranked.insert(place, ThrowToWin { throw, chance });
        }
        ranked
    }
}

/// The throw that each part of a deal goes by. They differ only to show what a part is worth.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub pegging: Throw,
    pub hand: Throw,
    pub crib: Throw,
}

impl Plan {
    pub fn of(throw: Throw) -> Self {
        Self {
            pegging: throw,
            hand: throw,
            crib: throw,
        }
    }
}

/// What the dealer and pone need before the cut, and what may come of it.
pub(super) struct Race {
    crib: Crib,
    /// In the order of their ranks.
    starters: Vec<TheirThrows>,
    dealer: usize,
    pone: usize,
    /// What each byte of the table stands for.
    chances: [f64; 256],
}

impl Race {
    pub fn new(deal: &Deal, crib: Crib, opponent: Opponent, me: Needs, them: Needs) -> Self {
        let unseen = deal.unseen();
        let given_starter = |&starter| TheirThrows::new(starter, &unseen, opponent.weights(crib));
        let mut starters: Vec<TheirThrows> = unseen.iter().map(given_starter).collect();
        starters.sort_by_key(|theirs| theirs.starter().rank());

        let [dealer, pone] = match crib {
            Crib::Mine => [me, them],
            Crib::Theirs => [them, me],
        };
        Self {
            crib,
            starters,
            dealer: dealer.points() as usize,
            pone: pone.points() as usize,
            chances: std::array::from_fn(|byte| chance_of(byte as u8)),
        }
    }

    /// What the thrower needs, and what the opponent does.
    pub fn needs(&self) -> [u32; 2] {
        match self.crib {
            Crib::Mine => [self.dealer as u32, self.pone as u32],
            Crib::Theirs => [self.pone as u32, self.dealer as u32],
        }
    }

    /// The thrower's chance of winning the game.
    pub fn chance(&self, plan: Plan) -> f64 {
        let by_rank = self
            .starters
            .chunk_by(|one, next| one.starter().rank() == next.starter().rank());
        let wins: f64 = by_rank
            .map(|starters| self.dealers_wins(plan, starters))
            .sum();
        let dealers = wins / self.starters.len() as f64;
        match self.crib {
            Crib::Mine => dealers,
            Crib::Theirs => 1.0 - dealers,
        }
    }

    /// The chance that the thrower's own points in this deal come to what they need, whatever the opponent does.
    pub fn reach(&self, throw: Throw, with_crib: bool) -> f64 {
        let share = 1.0 / self.starters.len() as f64;
        let mut counted = Spread::EMPTY;
        for theirs in &self.starters {
            let has_heels = self.crib == Crib::Mine && theirs.starter().rank() == Rank::Jack;
            let points =
                (scorer(throw.kept())(theirs.starter()) + HEELS * u32::from(has_heels)) as usize;
            match with_crib {
                true => theirs
                    .cribs(throw.discard())
                    .for_each(|(crib, chance)| counted.add(points + crib, chance * share)),
                false => counted.add(points, share),
            }
        }

        let mut pegged = Spread::EMPTY;
        for ([mine, _], chance) in throw.pegging() {
            pegged.add(mine as usize, chance);
        }
        let totals = counted.plus(&pegged).totals().into_iter();
        let enough = totals.filter(|&(total, _)| total as u32 >= self.needs()[0]);
        enough.map(|(_, chance)| chance).sum()
    }

    /// How many of some starters, all of one rank, the dealer can expect to win with.
    fn dealers_wins(&self, plan: Plan, starters: &[TheirThrows]) -> f64 {
        let rank = starters[0].starter().rank();
        let heels = if rank == Rank::Jack {
            HEELS as usize
        } else {
            0
        };
        let dealer = self.dealer.saturating_sub(heels);
        let pone = self.pone;
        if dealer == 0 {
            return starters.len() as f64;
        }

        let mut show = Show::new(plan, rank, starters, &self.chances);
        let mut wins = 0.0;
        for (by_dealer, by_pone, chance) in outcomes(plan.pegging.pegged()) {
            let dealers_chance = match (by_dealer >= dealer, by_pone >= pone) {
                (true, true) => f64::from(DEALER_OUT_FIRST[dealer - 1][pone - 1]) / 100.0,
                (true, false) => 1.0,
                (false, true) => 0.0,
                (false, false) => {
                    show.dealers_chance(by_dealer, dealer - by_dealer, pone - by_pone)
                }
            };
            wins += chance * dealers_chance;
        }
        wins * starters.len() as f64
    }
}

/// What the dealer and pone may peg, and the chance of that.
fn outcomes(pegged: &Pegged) -> impl Iterator<Item = (usize, usize, f64)> {
    let all: f64 = pegged.as_flattened().iter().copied().map(f64::from).sum();
    let counts = pegged.as_flattened().iter().enumerate();

    counts
        .filter(|&(_, &count)| count > 0)
        .map(move |(place, &count)| {
            let side = MOST_PEGGED + 1;
            (place / side, place % side, f64::from(count) / all)
        })
}

/// The show of one throw, with one rank of starter.
struct Show<'a> {
    pones: Vec<(usize, f64)>,
    /// The hand and the crib together.
    dealers: Vec<(usize, f64)>,
    chances: &'a [f64; 256],
    /// The dealer's chance once pone has counted: by what the dealer pegged, and what pone needs.
    known: Vec<[Option<f64>; MOST_PEGGED + 1]>,
}

impl<'a> Show<'a> {
    fn new(plan: Plan, rank: Rank, starters: &[TheirThrows], chances: &'a [f64; 256]) -> Self {
        let share = 1.0 / starters.len() as f64;
        let mut hand = Spread::EMPTY;
        let mut crib = Spread::EMPTY;
        let mut hand_and_crib = Spread::EMPTY;
        for theirs in starters {
            let points = scorer(plan.hand.kept())(theirs.starter()) as usize;
            hand.add(points, share);
            for (total, chance) in theirs.cribs(plan.crib.discard()) {
                crib.add(total, chance * share);
                hand_and_crib.add(points + total, chance * share);
            }
        }

        let their_hand = |crib| Spread::of_counts(&HANDS[role(crib)][rank as usize]);
        let (pones, dealers) = match plan.hand.whose {
            Crib::Mine => (their_hand(Crib::Theirs), hand_and_crib),
            Crib::Theirs => (hand, their_hand(Crib::Mine).plus(&crib)),
        };
        Self {
            pones: pones.totals(),
            dealers: dealers.totals(),
            chances,
            known: vec![[None; MOST_PEGGED + 1]; CHANCES.len()],
        }
    }

    /// From what each needs after the pegging, in which the dealer had `pegged`.
    fn dealers_chance(&mut self, pegged: usize, dealer: usize, pone: usize) -> f64 {
        let mut wins = 0.0;
        for &(points, chance) in self.pones.iter().take_while(|(points, _)| *points < pone) {
            let pone = pone - points;
            let after_dealers_count = |&(points, chance): &(usize, f64)| {
                if points >= dealer {
                    return chance;
                }
                // Pone deals next.
                let pones = CHANCES[pone - 1][dealer - points - 1];
                chance * (1.0 - self.chances[usize::from(pones)])
            };

            let known = &mut self.known[pone - 1][pegged];
            wins += chance
                * *known.get_or_insert_with(|| self.dealers.iter().map(after_dealers_count).sum());
        }
        wins
    }
}
