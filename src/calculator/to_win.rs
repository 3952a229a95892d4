//! Why the throw that wins most is not the one with the best average.

use crate::cribbage::{Card, Crib, Needs, Throw};
use crate::text::{hundredths, join};

/// A chance must differ by this much to be worth naming.
const NOTABLE_CHANCE: f64 = 0.02;
/// What a hand can usually add to its own points by pegging.
const USUAL_PEGGING: u32 = 2;
/// Pone gets this much from about one deal in ten.
const PONES_REACH: u32 = 17;
/// The dealer gets this much from about one deal in ten.
const DEALERS_REACH: u32 = 26;
/// An average must differ by this much to be worth naming.
const WORTH_NAMING: f64 = 0.1;

/// One sentence, if the first of `throws` is not the best on average. The needs are mine, then theirs.
pub fn why_not_the_best_average(throws: &[Throw], [me, them]: [Needs; 2]) -> Option<String> {
    let winning = *throws.first()?;
    let average = *throws
        .iter()
        .min_by(|one, other| other.net().total_cmp(&one.net()))?;
    let rivals = Rivals {
        winning,
        average,
        crib: winning.whose,
        me,
        them,
    };

    (hundredths(winning.net()) != hundredths(average.net())).then(|| rivals.reason())
}

/// The throw that wins most, beside the one with the best average.
struct Rivals {
    winning: Throw,
    average: Throw,
    crib: Crib,
    me: Needs,
    them: Needs,
}

impl Rivals {
    /// The first that holds.
    fn reason(&self) -> String {
        let reasons = [
            Self::is_certain,
            Self::pegs_out,
            Self::has_more_starters,
            Self::starves_their_crib,
            Self::pegs_better,
            Self::reaches_higher,
            Self::is_safer,
        ];
        let reason = reasons.into_iter().find_map(|reason| reason(self));
        reason.unwrap_or_else(|| {
            let usual = join(self.average.discard().map(Card::label), " ");
            format!("It is close: throwing {usual} has the best average, and wins a little less.")
        })
    }

    /// "You need 12 and count first".
    fn my_need(&self) -> String {
        match self.crib {
            Crib::Mine if self.them.points() <= PONES_REACH => {
                format!("You need {}, if they fall short", self.me.points())
            }
            Crib::Mine => format!("You need {}", self.me.points()),
            Crib::Theirs => format!("You need {} and count first", self.me.points()),
        }
    }

    fn is_certain(&self) -> Option<String> {
        let certain = self.winning.lowest();
        let only_this = (self.average.lowest() + 1..=certain).contains(&self.me.points());
        only_this.then(|| format!("{}: this keeps {certain} for certain.", self.my_need()))
    }

    fn pegs_out(&self) -> Option<String> {
        let [me, them] = [self.me, self.them].map(Needs::points);
        let out_more_often = self.pegging_edge(|[mine, _]| f64::from(mine >= me));
        let beaten_less_often = -self.pegging_edge(|[_, theirs]| f64::from(theirs >= them));

        if out_more_often.max(beaten_less_often) < NOTABLE_CHANCE {
            let reason =
                format!("You need {me}, so only the pegging can stop you: these four peg best.");
            self.is_out_before_their_count().then_some(reason)
        } else if out_more_often >= beaten_less_often {
            Some(format!(
                "You need {me}, and the pegging comes first: these four peg it more often."
            ))
        } else {
            Some(format!(
                "They need {them}, and the pegging comes first: these four give it away less often."
            ))
        }
    }

    /// Whether either hand would put me out before the dealer counts.
    fn is_out_before_their_count(&self) -> bool {
        let certain = self.winning.lowest().min(self.average.lowest());
        self.crib == Crib::Theirs && certain >= self.me.points()
    }

    fn has_more_starters(&self) -> Option<String> {
        let reason = |pegged: u32| {
            let points = self.me.points().saturating_sub(pegged);
            let [ours, other] =
                [self.winning, self.average].map(|throw| starters_making(&throw, points));
            let need = match pegged {
                0 => self.my_need(),
                _ => format!("{}. Peg {pegged}", self.my_need()),
            };
            let odds = format!("{ours} of the 46 starters make this hand {points} or more");
            (ours > other).then(|| format!("{need}: {odds}, against {other}."))
        };
        reason(0).or_else(|| reason(USUAL_PEGGING))
    }

    fn starves_their_crib(&self) -> Option<String> {
        let [ours, other] = [self.winning, self.average].map(|throw| throw.crib());
        let is_threat = self.crib == Crib::Theirs && self.them.points() <= DEALERS_REACH;

        (is_threat && ours + WORTH_NAMING < other).then(|| {
            let (them, ours, other) = (self.them.points(), hundredths(ours), hundredths(other));
            format!("They need {them}: this gives their crib {ours} on average, against {other}.")
        })
    }

    fn pegs_better(&self) -> Option<String> {
        let gain = self.pegging_edge(|[mine, theirs]| f64::from(mine) - f64::from(theirs));
        let cost = self.average.net() - self.winning.net();

        (gain > cost.max(WORTH_NAMING)).then(|| {
            let cost = hundredths(cost);
            format!(
                "These four do about {gain:.1} better in the pegging, which makes up for {cost}."
            )
        })
    }

    fn reaches_higher(&self) -> Option<String> {
        let [ours, other] = [self.winning, self.average].map(|throw| throw.highest());
        let is_behind = self.me.points() > self.them.points();
        (is_behind && ours > other).then(|| {
            format!("You are behind, and need a big hand: this can make {ours}, against {other}.")
        })
    }

    fn is_safer(&self) -> Option<String> {
        let [ours, other] = [self.winning, self.average].map(|throw| throw.lowest());
        let is_ahead = self.me.points() < self.them.points();
        (is_ahead && ours > other).then(|| {
            format!("You are ahead, so play safe: this keeps {ours} for certain, against {other}.")
        })
    }

    /// How much higher a figure of my pegging and theirs is with the winning throw, on average.
    fn pegging_edge(&self, figure: impl Fn([u32; 2]) -> f64) -> f64 {
        let mean = |throw: Throw| -> f64 {
            throw
                .pegging()
                .map(|(pegged, chance)| figure(pegged) * chance)
                .sum()
        };
        mean(self.winning) - mean(self.average)
    }
}

fn starters_making(throw: &Throw, points: u32) -> usize {
    let outcomes = throw.outcomes().into_iter();
    let enough = outcomes.filter(|(total, _)| *total >= points);
    enough.map(|(_, starters)| starters.len()).sum()
}
