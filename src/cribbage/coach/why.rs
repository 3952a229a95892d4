//! Why the throw that wins most is not the one with the best average.
//!
//! The gain is split into parts by changing one thing at a time: first the four cards that peg, then
//! the hand, then the crib. The reason names the largest part, and gives figures that bear it out.

use super::throws::{Plan, Race};
use super::{Needs, ThrowToWin};
use crate::cribbage::{Crib, Deal, Opponent, Throw};
use crate::text::hundredths;

/// A gain in the chance of winning that is smaller than this is called close.
pub const CLOSE: f64 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Pegging,
    Hand,
    Crib,
}

/// A figure that speaks for the throw that wins most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The chance that I peg what I need.
    PegsOut,
    /// The chance that they do.
    LetsThemPegOut,
    /// What I peg on average.
    Pegs,
    /// What they do.
    LetsThemPeg,
    /// The hand's lowest total, which is enough.
    IsEnough,
    /// The chance that the pegging and the hand come to what I need.
    OutOnTheHand,
    Hand,
    Lowest,
    Highest,
    /// The chance that the pegging, the hand and my crib come to what I need.
    OutOnTheCrib,
    MyCrib,
    TheirCrib,
    /// The chance of winning itself, where nothing simpler shows it.
    Wins,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Why {
    /// What each [`Part`] adds to the chance of winning.
    pub gains: [f64; 3],
    pub part: Part,
    pub measure: Measure,
    /// The measure of the throw that wins most, and of the one with the best average.
    pub figures: [f64; 2],
    pub me: Needs,
    pub them: Needs,
    pub crib: Crib,
}

impl Deal {
    /// `ranked` are its throws to win. `None` if the first of them has the best average too.
    #[doc(hidden)]
    pub fn why_to_win(
        &self,
        ranked: &[ThrowToWin],
        opponent: Opponent,
        [me, them]: [Needs; 2],
    ) -> Option<Why> {
        let winning = ranked.first()?.throw();
        let throws = ranked.iter().map(ThrowToWin::throw);
        let average = throws.min_by(|one, other| other.net().total_cmp(&one.net()))?;
        if hundredths(winning.net()) == hundredths(average.net()) {
            return None;
        }

        let race = Race::new(self, winning.whose, opponent, me, them);
        let (from, to) = (Plan::of(average), Plan::of(winning));
        let steps = [
            from,
            Plan {
                pegging: winning,
                ..from
            },
            Plan {
                crib: average,
                ..to
            },
            to,
        ];
        let chances = steps.map(|plan| race.chance(plan));
        let gains = [0, 1, 2].map(|step| chances[step + 1] - chances[step]);

        let parts = [Part::Pegging, Part::Hand, Part::Crib]
            .into_iter()
            .zip(gains);
        let (part, gain) = parts.max_by(|one, other| one.1.total_cmp(&other.1))?;
        let shown = |&measure: &Measure| {
            let figures = [winning, average].map(|throw| measure.of(throw, &race));
            measure
                .bears_out(figures, gain, me)
                .then_some((measure, figures))
        };
        let found = part.measures(winning.whose).iter().find_map(shown);
        let (measure, figures) = found.unwrap_or((Measure::Wins, [chances[3], chances[0]]));

        Some(Why {
            gains,
            part,
            measure,
            figures,
            me,
            them,
            crib: winning.whose,
        })
    }
}

impl Part {
    /// The most telling first.
    fn measures(self, crib: Crib) -> &'static [Measure] {
        use Measure::*;
        match (self, crib) {
            (Self::Pegging, _) => &[PegsOut, LetsThemPegOut, Pegs, LetsThemPeg],
            (Self::Hand, _) => &[IsEnough, OutOnTheHand, Hand, Lowest, Highest],
            (Self::Crib, Crib::Mine) => &[OutOnTheCrib, MyCrib],
            (Self::Crib, Crib::Theirs) => &[TheirCrib],
        }
    }
}

impl Measure {
    fn of(self, throw: Throw, race: &Race) -> f64 {
        let [me, them] = race.needs();
        let pegging = |figure: &dyn Fn([u32; 2]) -> f64| {
            throw
                .pegging()
                .map(|(pegged, chance)| figure(pegged) * chance)
                .sum()
        };

        match self {
            Self::PegsOut => pegging(&|[mine, _]| f64::from(mine >= me)),
            Self::LetsThemPegOut => pegging(&|[_, theirs]| f64::from(theirs >= them)),
            Self::Pegs => pegging(&|[mine, _]| mine.into()),
            Self::LetsThemPeg => pegging(&|[_, theirs]| theirs.into()),
            Self::IsEnough | Self::Lowest => throw.lowest().into(),
            Self::OutOnTheHand => race.reach(throw, false),
            Self::Hand => throw.hand(),
            Self::Highest => throw.highest().into(),
            Self::OutOnTheCrib => race.reach(throw, true),
            Self::MyCrib | Self::TheirCrib => throw.crib(),
            Self::Wins => race.chance(Plan::of(throw)),
        }
    }

    /// A chance must be able to account for half of the `gain`, and any figure must differ as it is shown.
    fn bears_out(self, [ours, other]: [f64; 2], gain: f64, me: Needs) -> bool {
        let notable_chance = f64::max(gain / 2.0, 0.01);
        match self {
            Self::PegsOut | Self::OutOnTheHand | Self::OutOnTheCrib => {
                ours - other >= notable_chance
            }
            Self::LetsThemPegOut => other - ours >= notable_chance,
            Self::IsEnough => other < f64::from(me.points()) && f64::from(me.points()) <= ours,
            Self::LetsThemPeg | Self::TheirCrib => other - ours >= 0.1,
            Self::Pegs | Self::Hand | Self::Lowest | Self::Highest | Self::MyCrib => {
                ours - other >= 0.1
            }
            Self::Wins => true,
        }
    }
}

impl Why {
    pub fn is_close(&self) -> bool {
        self.gains.iter().sum::<f64>() < CLOSE
    }
}
