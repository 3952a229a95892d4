//! How a game ended, and the match that it belongs to.

use super::{Game, Setup, Target};
use crate::table::{BySeat, Seat};

const POINTS_FOR_A_WIN: i32 = 2;
const POINTS_FOR_A_SKUNK: i32 = 3;

/// One side's record in a match, as clubs keep it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchScore {
    /// 2 for a win, and 3 for a skunk.
    pub game_points: i32,
    /// Games won.
    pub wins: i32,
    /// The margins of its wins, less those of its losses.
    pub spread: i32,
}

impl MatchScore {
    /// How many of its wins were skunks.
    pub fn skunks(self) -> i32 {
        (self.game_points - POINTS_FOR_A_WIN * self.wins) / (POINTS_FOR_A_SKUNK - POINTS_FOR_A_WIN)
    }
}

/// How badly a side lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Defeat {
    /// Past the skunk line.
    Plain,
    /// On 30 or less, in a game to 61.
    Lurch,
    /// On 90 or less, in a game to 121.
    Skunk,
    /// On 60 or less, in a game to 121.
    DoubleSkunk,
}

impl Defeat {
    fn on(score: u32, target: Target) -> Self {
        let lines_short = target
            .skunk_lines()
            .iter()
            .filter(|&&line| score <= line)
            .count();

        match (lines_short, target) {
            (0, _) => Self::Plain,
            (_, Target::OnceRound) => Self::Lurch,
            (1, Target::TwiceRound) => Self::Skunk,
            (_, Target::TwiceRound) => Self::DoubleSkunk,
        }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    winner: Seat,
    /// The side that came last.
    last: Seat,
    defeats: BySeat<Option<Defeat>>,
    earned: BySeat<MatchScore>,
}

impl Outcome {
    pub(super) fn new(setup: &Setup, winner: Seat, scores: BySeat<u32>) -> Self {
        let losers = setup.sides().filter(|&side| side != winner);
        let margin_over = |side: Seat| (scores[winner] - scores[side]) as i32;

        let mut defeats = BySeat::default();
        let mut earned = BySeat::<MatchScore>::default();
        for side in losers.clone() {
            defeats[side] = Some(Defeat::on(scores[side], setup.target()));
            earned[side].spread = -margin_over(side);
        }

        let skunked_all = losers
            .clone()
            .all(|side| defeats[side] != Some(Defeat::Plain));
        earned[winner] = MatchScore {
            game_points: if skunked_all {
                POINTS_FOR_A_SKUNK
            } else {
                POINTS_FOR_A_WIN
            },
            wins: 1,
            spread: losers.clone().map(margin_over).min().unwrap_or(0),
        };

        let last = losers.min_by_key(|&side| scores[side]).unwrap_or(winner);
        Self {
            winner,
            last,
            defeats,
            earned,
        }
    }

    /// The side that won.
    pub fn winner(&self) -> Seat {
        self.winner
    }

    /// How a side lost. `None` for the winner.
    pub fn defeat(&self, side: Seat) -> Option<Defeat> {
        self.defeats[side]
    }

    /// What this game adds to a side's match score.
    pub fn earned(&self, side: Seat) -> MatchScore {
        self.earned[side]
    }
}

/// The match score after a game. One that is unfinished adds nothing.
pub(super) fn match_after(
    before: Option<BySeat<MatchScore>>,
    outcome: Option<&Outcome>,
) -> Option<BySeat<MatchScore>> {
    let Some(outcome) = outcome else {
        return before;
    };

    let mut scores = before.unwrap_or_default();
    for side in Seat::ALL {
        let earned = outcome.earned(side);
        scores[side].game_points += earned.game_points;
        scores[side].wins += earned.wins;
        scores[side].spread += earned.spread;
    }
    Some(scores)
}

impl Game {
    /// Each side's match score, with this game once it is over. `None` until any game is.
    pub fn match_score(&self) -> Option<BySeat<MatchScore>> {
        match_after(self.setup.match_before(), self.state().outcome())
    }

    /// The side that has won the match, if it has an end and has reached it.
    pub fn match_winner(&self) -> Option<Seat> {
        self.setup.best_of()?.winner(self.match_score()?)
    }

    /// What the next game starts from. After a match that has been won, it begins another.
    fn carried(&self, before: Option<BySeat<MatchScore>>) -> Option<BySeat<MatchScore>> {
        let is_won = |scores| {
            self.setup
                .best_of()
                .and_then(|best_of| best_of.winner(scores))
                .is_some()
        };
        match_after(before, self.state().outcome()).filter(|&scores| !is_won(scores))
    }

    /// The next game of the match, in which the side that came last deals first.
    #[must_use]
    pub fn rematch(&self) -> Self {
        let setup = self
            .setup
            .clone()
            .with_match_before(self.carried(self.setup.match_before()));
        let last = self.state().outcome().map(|outcome| outcome.last);
        let with_new_dealer = last.and_then(|last| setup.clone().with_first_dealer(last));

        Self::new(with_new_dealer.unwrap_or(setup))
    }

    pub(crate) fn without_match_score(&self) -> Self {
        self.under(self.setup.clone().with_match_before(None))
    }

    /// This game, with the match score counted again from the games before it, oldest first. The
    /// oldest brings whatever it carried from games before that.
    #[must_use]
    pub fn following(&self, earlier: &[&Self]) -> Self {
        let oldest = earlier.first().copied().unwrap_or(self);
        let mut before = oldest.setup.match_before();
        for game in earlier {
            before = game.carried(before);
        }

        if before == self.setup.match_before() {
            return self.clone();
        }
        self.under(self.setup.clone().with_match_before(before))
    }
}
