//! What is agreed before the first deal.

use super::{BestOf, MatchScore};
use crate::cribbage::Rules;
use crate::table::{BySeat, Players, Seat};
use crate::text::join;

/// The score that ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// 61.
    OnceRound,
    /// 121.
    TwiceRound,
}

impl Target {
    /// The target of so many points, if games are played to it.
    pub fn from_points(points: u32) -> Option<Self> {
        [Self::OnceRound, Self::TwiceRound]
            .into_iter()
            .find(|target| target.points() == points)
    }

    /// The winning score.
    pub fn points(self) -> u32 {
        match self {
            Self::OnceRound => 61,
            Self::TwiceRound => 121,
        }
    }

    /// The scores at or below which a loser is skunked or lurched, and then double skunked.
    pub fn skunk_lines(self) -> &'static [u32] {
        match self {
            Self::OnceRound => &[30],
            Self::TwiceRound => &[90, 60],
        }
    }
}

/// The players, the target and the first dealer.
///
/// Four players are two sides, with partners opposite. A side goes by its first player's seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    players: Players,
    rules: Rules,
    target: Target,
    best_of: Option<BestOf>,
    first_dealer: Seat,
    match_before: Option<BySeat<MatchScore>>,
}

impl Setup {
    /// The first game of a match, in which the first player deals.
    pub fn new(players: Players, target: Target) -> Self {
        Self {
            rules: Rules::SIX_CARD.among(players.count()),
            players,
            target,
            best_of: None,
            first_dealer: Seat::First,
            match_before: None,
        }
    }

    /// With another first dealer. `None` if nobody sits there.
    pub fn with_first_dealer(self, first_dealer: Seat) -> Option<Self> {
        self.players.has(first_dealer).then_some(Self {
            first_dealer,
            ..self
        })
    }

    /// Of another game, as [so many](Rules::among) play it. It may have a target of its own.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        let rules = rules.among(self.players.count());
        Self {
            rules,
            target: rules.target().unwrap_or(self.target),
            ..self
        }
    }

    /// In a match of so many games. Without one, rematches go on for as long as the table likes.
    #[must_use]
    pub fn with_best_of(self, best_of: Option<BestOf>) -> Self {
        Self { best_of, ..self }
    }

    /// The game that is played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How the match is won, if it has an end.
    pub fn best_of(&self) -> Option<BestOf> {
        self.best_of
    }

    pub(crate) fn with_match_before(self, match_before: Option<BySeat<MatchScore>>) -> Self {
        Self {
            match_before,
            ..self
        }
    }

    pub(super) fn renamed(&self, names: &[impl AsRef<str>]) -> Self {
        Self {
            players: self.players.renamed(names),
            ..self.clone()
        }
    }

    /// Who is playing.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The score that ends the game.
    pub fn target(&self) -> Target {
        self.target
    }

    /// Who deals first, unless the log names someone else.
    pub fn first_dealer(&self) -> Seat {
        self.first_dealer
    }

    /// Each side's match score before this game, if it is a rematch.
    pub fn match_before(&self) -> Option<BySeat<MatchScore>> {
        self.match_before
    }

    /// The sides, each with its own pegs.
    pub fn sides(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let sides = if self.is_in_pairs() {
            2
        } else {
            self.players.count()
        };
        self.players.seats().take(sides)
    }

    /// The side that a player is on.
    pub fn side_of(&self, seat: Seat) -> Seat {
        match seat {
            Seat::Third if self.is_in_pairs() => Seat::First,
            Seat::Fourth if self.is_in_pairs() => Seat::Second,
            own => own,
        }
    }

    /// "Ann", or "Ann & Cy".
    pub fn side_name(&self, side: Seat) -> String {
        let members = self
            .players
            .seats()
            .filter(|&seat| self.side_of(seat) == side);
        join(members.map(|seat| self.players.name(seat)), " & ")
    }

    pub(crate) fn is_in_pairs(&self) -> bool {
        self.players.count() == 4
    }
}
