//! An entry of a game of Scrabble as it is saved.

use serde::{Deserialize, Serialize};

use super::is_default;
use super::premiums::StoredPremiums;
use crate::scrabble::game::{Action, Entry, Exchange, Ruling, Setup, UnplacedPlay};
use crate::scrabble::{Letter, Part, Play, Rack, Tile, TileSet};
use crate::table::Seat;

/// The letter of each tile.
type Letters = Vec<String>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredEntry {
    by: usize,
    did: StoredAction,
    #[serde(default, skip_serializing_if = "is_default")]
    given: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    rack: Letters,
    /// The rack instead, if each of its tiles is one character. It makes a link shorter.
    #[serde(default, skip_serializing_if = "is_default")]
    held: String,
    #[serde(default, skip_serializing_if = "is_default")]
    note: String,
    #[serde(default, skip_serializing_if = "is_default")]
    on_record: bool,
    /// Only format 2 has it: the text and points that format 1 showed.
    #[serde(default, skip_serializing)]
    shown: Option<(String, i32)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredAction {
    Play {
        at: String,
        tiles: Letters,
    },
    Score {
        points: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        words: Vec<Letters>,
        #[serde(default, skip_serializing_if = "is_default")]
        premiums: Vec<StoredPremiums>,
        #[serde(default, skip_serializing_if = "is_default")]
        bingo: bool,
    },
    Pass,
    ExchangeCount(u8),
    Exchange(Letters),
    Withdrawn,
    ChallengeFailed,
    ChallengerLosesTurn(usize),
    ChallengerLosesPoints {
        challenger: usize,
        points: u16,
    },
    ChallengeBonus(u16),
    ChallengeBonusEach {
        points: u8,
        words: u8,
    },
    Overtime(u16),
    Adjustment {
        points: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        reason: String,
    },
    Left,
    Out,
    OutGaining(Letters),
    Leftover(Letters),
}

impl StoredEntry {
    pub fn of(entry: &Entry) -> Self {
        let rack = entry.rack().map(write_rack).unwrap_or_default();
        let (rack, held) = match rack.iter().all(|letter| letter.chars().count() == 1) {
            true => (Vec::new(), rack.concat()),
            false => (rack, String::new()),
        };

        Self {
            by: entry.seat.index(),
            did: StoredAction::of(&entry.action),
            given: entry.given,
            rack,
            held,
            note: entry.note.clone(),
            on_record: entry.on_record,
            shown: None,
        }
    }

    pub fn take_older_wording(&mut self) -> Option<String> {
        self.shown.take().map(|(text, _)| text)
    }

    pub fn open(mut self, setup: &Setup) -> Option<Entry> {
        self.rack.extend(self.held.chars().map(String::from));
        let mut entry = Entry::new(read_seat(self.by, setup)?, self.did.open(setup)?)
            .with_rack(read_rack(&self.rack, setup.set())?)
            .with_note(&self.note);

        entry.given = self.given;
        entry.on_record = self.on_record;
        Some(entry)
    }
}

impl StoredAction {
    fn of(action: &Action) -> Self {
        match action {
            Action::Play(play) => Self::Play {
                at: play.position().to_string(),
                tiles: play.parts().iter().map(write_part).collect(),
            },
            Action::Unplaced(play) => Self::Score {
                points: play.points,
                words: play
                    .words
                    .iter()
                    .map(|word| word.iter().map(Letter::to_string).collect())
                    .collect(),
                premiums: play.placements.iter().map(StoredPremiums::of).collect(),
                bingo: play.is_bingo,
            },
            Action::Pass => Self::Pass,
            Action::Exchange(Exchange::Count(count)) => Self::ExchangeCount(*count),
            Action::Exchange(Exchange::Tiles(tiles)) => Self::Exchange(write_rack(tiles)),
            Action::Challenged(ruling) => match *ruling {
                Ruling::Upheld => Self::Withdrawn,
                Ruling::NoPenalty => Self::ChallengeFailed,
                Ruling::LosesTurn(challenger) => Self::ChallengerLosesTurn(challenger.index()),
                Ruling::LosesPoints { challenger, points } => Self::ChallengerLosesPoints {
                    challenger: challenger.index(),
                    points,
                },
                Ruling::Bonus(points) => Self::ChallengeBonus(points),
                Ruling::BonusForEachWord { points, words } => {
                    Self::ChallengeBonusEach { points, words }
                }
            },
            Action::Overtime(minutes) => Self::Overtime(*minutes),
            Action::Adjustment { points, reason } => Self::Adjustment {
                points: *points,
                reason: reason.clone(),
            },
            Action::Left => Self::Left,
            Action::WentOut(None) => Self::Out,
            Action::WentOut(Some(tiles)) => Self::OutGaining(write_rack(tiles)),
            Action::Leftover(tiles) => Self::Leftover(write_rack(tiles)),
        }
    }

    fn open(self, setup: &Setup) -> Option<Action> {
        let set = setup.set();

        Some(match self {
            Self::Play { at, tiles } => {
                let parts = tiles.iter().map(|part| read_part(part, set));
                Action::Play(Play::new(at.parse().ok()?, parts.collect::<Option<_>>()?))
            }
            Self::Score {
                points,
                words,
                premiums,
                bingo,
            } => Action::Unplaced(UnplacedPlay {
                points,
                words: words
                    .iter()
                    .map(|word| read_letters(word))
                    .collect::<Option<_>>()?,
                placements: premiums.into_iter().map(StoredPremiums::open).collect(),
                is_bingo: bingo,
            }),
            Self::Pass => Action::Pass,
            Self::ExchangeCount(count) => Action::Exchange(Exchange::Count(count)),
            Self::Exchange(tiles) => Action::Exchange(Exchange::Tiles(read_rack(&tiles, set)?)),
            Self::Withdrawn => Action::Challenged(Ruling::Upheld),
            Self::ChallengeFailed => Action::Challenged(Ruling::NoPenalty),
            Self::ChallengerLosesTurn(challenger) => {
                Action::Challenged(Ruling::LosesTurn(read_seat(challenger, setup)?))
            }
            Self::ChallengerLosesPoints { challenger, points } => {
                let challenger = read_seat(challenger, setup)?;
                Action::Challenged(Ruling::LosesPoints { challenger, points })
            }
            Self::ChallengeBonus(points) => Action::Challenged(Ruling::Bonus(points)),
            Self::ChallengeBonusEach { points, words } => {
                Action::Challenged(Ruling::BonusForEachWord { points, words })
            }
            Self::Overtime(minutes) => Action::Overtime(minutes),
            Self::Adjustment { points, reason } => Action::Adjustment { points, reason },
            Self::Left => Action::Left,
            Self::Out => Action::WentOut(None),
            Self::OutGaining(tiles) => Action::WentOut(Some(read_rack(&tiles, set)?)),
            Self::Leftover(tiles) => Action::Leftover(read_rack(&tiles, set)?),
        })
    }
}

fn read_seat(index: usize, setup: &Setup) -> Option<Seat> {
    Seat::from_index(index).filter(|&seat| setup.players().has(seat))
}

fn write_part(part: &Part) -> String {
    match part {
        Part::Through(letter) => format!(".{letter}"),
        Part::Tile(tile) if tile.is_blank() => format!("*{}", tile.letter()),
        Part::Tile(tile) => tile.letter().to_owned(),
    }
}

/// `A` is a tile, `*A` a blank, and `.A` a tile that was on the board. Format 1 has the same.
pub fn read_part(text: &str, set: &TileSet) -> Option<Part> {
    if let Some(letter) = text.strip_prefix('.') {
        Some(Part::Through(Letter::new(letter)?))
    } else if let Some(letter) = text.strip_prefix('*') {
        Some(Part::Tile(Tile::blank(Letter::new(letter)?)))
    } else {
        Some(Part::Tile(set.tile(Letter::new(text)?)))
    }
}

fn write_rack(rack: &Rack) -> Letters {
    rack.tiles()
        .iter()
        .map(|tile| tile.letter().to_owned())
        .collect()
}

fn read_rack(letters: &[String], set: &TileSet) -> Option<Rack> {
    let tiles: Vec<Tile> = read_letters(letters)?
        .into_iter()
        .map(|letter| set.tile(letter))
        .collect();
    Some(Rack::new(&tiles))
}

fn read_letters(letters: &[String]) -> Option<Vec<Letter>> {
    letters.iter().map(|letter| Letter::new(letter)).collect()
}
