//! A game of cribbage as it is saved.

use serde::{Deserialize, Serialize};

use super::logged::Logged;
use super::{SaveError, is_default};
use crate::cribbage::game::{self, Award, BestOf, Game, MatchScore, Target};
use crate::cribbage::{Card, CardError, Hand, HandKind, HouseRules, Rules};
use crate::table::{BySeat, MAX_FIGURE, MAX_PLAYERS, Players, Seat};
use crate::text::join;

pub type Stored = Logged<Setup, Entry>;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub players: Vec<String>,
    pub target: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dealer: usize,
    /// For each side: game points, games won and spread.
    #[serde(rename = "match", default, skip_serializing_if = "Vec::is_empty")]
    pub match_before: Vec<[i32; 3]>,
    /// Empty for six-card.
    #[serde(default, skip_serializing_if = "is_default")]
    pub game: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub best_of: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub skunk_twice: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Lay(Details),
    Go(Details),
    AllGo(Details),
    Peg(Details),
    Hand(Details),
    Crib(Details),
    Heels(Details),
    ForLast(Details),
    Muggins(Details),
    NextDeal(Details),
    Dealer(Details),
}

/// Every kind of entry has these fields, and uses those that it needs.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    #[serde(skip_serializing_if = "is_default")]
    by: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    points: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    cards: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    four_sevens: bool,
    #[serde(skip_serializing_if = "is_default")]
    no_nob_in_crib: bool,
    /// `by` and `points` stand, whatever the rules give.
    #[serde(skip_serializing_if = "is_default")]
    awarded: bool,
    #[serde(skip_serializing_if = "is_default")]
    note: String,
}

pub fn store(game: &Game) -> Stored {
    let stored = |(index, &entry)| Entry::of(entry, game.note(index));
    Stored {
        setup: Setup::of(game.setup()),
        log: game.log().iter().enumerate().map(stored).collect(),
    }
}

pub fn open(stored: Stored) -> Result<Game, SaveError> {
    let setup = stored.setup.open()?;

    let mut log = Vec::new();
    let mut notes = Vec::new();
    for (number, entry) in (1..).zip(&stored.log) {
        log.push(checked(entry.open(setup.rules()), &setup, number)?);
        notes.push(entry.details().note.clone());
    }

    let mut game = replay(setup, log)?;
    game.set_notes(&notes)
        .or(Err(SaveError::Unreadable("its notes")))?;
    Ok(game)
}

/// The entry with this number, if it could be read and fits the table.
pub fn checked(
    entry: Option<game::Entry>,
    setup: &game::Setup,
    number: usize,
) -> Result<game::Entry, SaveError> {
    entry
        .filter(|entry| entry.check(setup).is_ok())
        .ok_or(SaveError::Entry(number))
}

/// With every entry [`checked`], only their number can be refused.
pub fn replay(setup: game::Setup, log: Vec<game::Entry>) -> Result<Game, SaveError> {
    Game::from_log(setup, log).or(Err(SaveError::TooManyEntries))
}

impl Setup {
    fn of(setup: &game::Setup) -> Self {
        let figures = |score: MatchScore| [score.game_points, score.wins, score.spread];
        let match_before = match setup.match_before() {
            Some(scores) => setup.sides().map(|side| figures(scores[side])).collect(),
            None => Vec::new(),
        };

        Self {
            players: setup.players().names().to_vec(),
            target: setup.target().points(),
            dealer: setup.first_dealer().index(),
            match_before,
            game: if setup.rules().is_usual() {
                ""
            } else {
                setup.rules().id()
            }
            .to_owned(),
            best_of: setup.best_of().map(BestOf::games),
            skunk_twice: setup.best_of().is_some_and(BestOf::counts_a_skunk_twice),
        }
    }

    pub fn open(&self) -> Result<game::Setup, SaveError> {
        if !(2..=MAX_PLAYERS).contains(&self.players.len()) {
            return Err(SaveError::Unreadable("its players"));
        }
        self.rules().ok_or(SaveError::Unreadable("its rules"))
    }

    fn rules(&self) -> Option<game::Setup> {
        let rules = match self.game.as_str() {
            "" => Rules::default(),
            id => Rules::by_id(id)?,
        };
        let best_of = match self.best_of {
            Some(games) => Some(BestOf::new(games, self.skunk_twice)?),
            None => None,
        };
        let setup = game::Setup::new(
            Players::new(&self.players),
            Target::from_points(self.target)?,
        )
        .with_rules(rules)
        .with_best_of(best_of)
        .with_first_dealer(Seat::from_index(self.dealer)?)?;
        if self.match_before.is_empty() {
            return Some(setup);
        }

        let mut scores = BySeat::default();
        for (side, &figures) in setup.sides().zip(&self.match_before) {
            if figures
                .iter()
                .any(|figure| figure.unsigned_abs() > MAX_FIGURE)
            {
                return None;
            }
            let [game_points, wins, spread] = figures;
            scores[side] = MatchScore {
                game_points,
                wins,
                spread,
            };
        }
        Some(setup.with_match_before(Some(scores)))
    }
}

impl Entry {
    fn of(entry: game::Entry, note: &str) -> Self {
        let details = Details {
            by: entry.seat().map(Seat::index),
            note: note.to_owned(),
            ..Details::default()
        };
        Self::with_details(entry, details)
    }

    fn with_details(entry: game::Entry, details: Details) -> Self {
        use game::Entry as Done;

        match entry {
            Done::Lay { card, given, .. } => Self::Lay(Details {
                cards: Some(card.to_string()),
                points: given.or(details.points),
                ..details
            }),
            Done::Go { .. } => Self::Go(details),
            Done::AllGo => Self::AllGo(details),
            Done::Peg { points, .. } => Self::Peg(details.with_points(points)),
            Done::Hand { count, .. } => Self::Hand(details.with_count(count)),
            Done::Crib { count } => Self::Crib(details.with_count(count)),
            Done::Heels => Self::Heels(details),
            Done::ForLast => Self::ForLast(details),
            Done::Muggins { points, .. } => Self::Muggins(details.with_points(points)),
            Done::NextDeal { .. } => Self::NextDeal(details),
            Done::Dealer { .. } => Self::Dealer(details),
            Done::Award(award) => {
                let awarded = Details {
                    awarded: true,
                    ..details.with_points(award.points)
                };
                Self::with_details(award.by_the_rules(), awarded)
            }
        }
    }

    fn details(&self) -> &Details {
        match self {
            Self::Lay(details)
            | Self::Go(details)
            | Self::AllGo(details)
            | Self::Peg(details)
            | Self::Hand(details)
            | Self::Crib(details)
            | Self::Heels(details)
            | Self::ForLast(details)
            | Self::Muggins(details)
            | Self::NextDeal(details)
            | Self::Dealer(details) => details,
        }
    }

    fn open(&self, game: Rules) -> Option<game::Entry> {
        use game::{Entry as Done, Reason};

        Some(match self {
            Self::Lay(details) if details.awarded => {
                details.award(Reason::Card(details.card()?))?
            }
            Self::AllGo(details) if details.awarded => details.award(Reason::Go)?,
            Self::Hand(details) if details.awarded => {
                details.award(Reason::Hand(details.hand().ok()?))?
            }
            Self::Crib(details) if details.awarded => {
                details.award(Reason::Crib(details.hand().ok()?))?
            }
            Self::Heels(details) if details.awarded => details.award(Reason::Heels)?,

            Self::Lay(details) => Done::Lay {
                seat: details.seat()?,
                card: details.card()?,
                given: details.points,
            },
            Self::Go(details) => Done::Go {
                seat: details.seat()?,
            },
            Self::AllGo(_) => Done::AllGo,
            Self::Peg(details) => Done::Peg {
                seat: details.seat()?,
                points: details.points?,
            },
            Self::Hand(details) => Done::Hand {
                seat: details.seat()?,
                count: details.count(game, HandKind::Hand)?,
            },
            Self::Crib(details) => Done::Crib {
                count: details.count(game, HandKind::Crib)?,
            },
            Self::Heels(_) => Done::Heels,
            Self::ForLast(_) => Done::ForLast,
            Self::Muggins(details) => Done::Muggins {
                seat: details.seat()?,
                points: details.points?,
            },
            Self::NextDeal(details) if details.by.is_none() => Done::NextDeal { dealer: None },
            Self::NextDeal(details) => Done::NextDeal {
                dealer: Some(details.seat()?),
            },
            Self::Dealer(details) => Done::Dealer {
                seat: details.seat()?,
            },
        })
    }
}

impl Details {
    fn with_points(self, points: u32) -> Self {
        Self {
            points: Some(points),
            ..self
        }
    }

    fn with_count(self, count: game::Count) -> Self {
        match count {
            game::Count::Total(points) => self.with_points(points),
            game::Count::Cards { hand, rules } => Self {
                cards: Some(join(hand.cards().chain(hand.starter()), " ")),
                four_sevens: rules.four_sevens,
                no_nob_in_crib: rules.no_nob_in_crib,
                ..self
            },
        }
    }

    fn seat(&self) -> Option<Seat> {
        Seat::from_index(self.by?)
    }

    fn card(&self) -> Option<Card> {
        self.cards.as_ref()?.parse().ok()
    }

    fn hand(&self) -> Result<Option<Hand>, CardError> {
        self.cards.as_deref().map(str::parse).transpose()
    }

    fn count(&self, game: Rules, kind: HandKind) -> Option<game::Count> {
        let rules = HouseRules {
            four_sevens: self.four_sevens,
            no_nob_in_crib: self.no_nob_in_crib,
        };

        match self
            .cards
            .as_ref()
            .map(|cards| game.read_hand(kind, cards, ""))
        {
            Some((hand, errors)) => errors
                .is_empty()
                .then_some(game::Count::Cards { hand, rules }),
            None => self.points.map(game::Count::Total),
        }
    }

    fn award(&self, reason: game::Reason) -> Option<game::Entry> {
        Some(game::Entry::Award(Award {
            seat: self.seat()?,
            points: self.points?,
            reason,
        }))
    }
}
