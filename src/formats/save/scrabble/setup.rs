//! The setup of a game of Scrabble as it is saved.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::formats::save::SaveError;
use crate::scrabble::game::{EndRule, Keeping, Setup};
use crate::scrabble::{Layout, TileKind, TileSet};
use crate::table::{MAX_PLAYERS, Players, Seat};
use crate::text::join;

/// No alphabet has more kinds of tile.
const MAX_KINDS: usize = 255;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredSetup {
    players: Vec<String>,
    keeping: StoredKeeping,
    ending: StoredEnding,
    set: StoredSet,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    description: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    lexicon: String,
    #[serde(default, skip_serializing_if = "is_default")]
    imported: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    to_play: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredKeeping {
    Sheet,
    Board,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredEnding {
    Box,
    Tournament,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredSet {
    pub id: String,
    pub name: String,
    pub board: String,
    pub bingo: u16,
    pub vowels: String,
    /// The letter, value and count of each kind: `A 1 9,B 3 2`.
    pub tiles: String,
}

impl StoredSetup {
    pub fn of(setup: &Setup) -> Self {
        Self {
            players: setup.players().names().to_vec(),
            keeping: match setup.keeping() {
                Keeping::Sheet => StoredKeeping::Sheet,
                Keeping::Board => StoredKeeping::Board,
            },
            ending: match setup.end_rule() {
                EndRule::Box => StoredEnding::Box,
                EndRule::Tournament => StoredEnding::Tournament,
            },
            set: StoredSet::of(setup.set()),
            title: setup.title().to_owned(),
            description: setup.description().to_owned(),
            lexicon: setup.lexicon().to_owned(),
            imported: setup.is_imported,
            to_play: setup.turn_given_to.map(Seat::index),
        }
    }

    pub fn open(self) -> Result<Setup, SaveError> {
        if !(2..=MAX_PLAYERS).contains(&self.players.len()) {
            return Err(SaveError::Unreadable("its players"));
        }
        let set = self.set.open().ok_or(SaveError::Unreadable("its rules"))?;

        let keeping = match self.keeping {
            StoredKeeping::Sheet => Keeping::Sheet,
            StoredKeeping::Board => Keeping::Board,
        };
        let end_rule = match self.ending {
            StoredEnding::Box => EndRule::Box,
            StoredEnding::Tournament => EndRule::Tournament,
        };
        let mut setup = Setup::new(Players::new(&self.players), set)
            .with_keeping(keeping)
            .with_end_rule(end_rule)
            .with_title(&self.title)
            .with_description(&self.description)
            .with_lexicon(&self.lexicon);
        setup.is_imported = self.imported;
        setup.turn_given_to = self.to_play.and_then(Seat::from_index);
        Ok(setup)
    }
}

impl StoredSet {
    fn of(set: &TileSet) -> Self {
        let row = |kind: &TileKind| format!("{} {} {}", kind.letter, kind.value, kind.count);
        Self {
            id: set.id.clone(),
            name: set.name.clone(),
            board: set.layout.id().to_owned(),
            bingo: set.bingo,
            vowels: set.vowels.clone(),
            tiles: join(set.kinds.iter().map(row), ","),
        }
    }

    pub fn open(self) -> Option<TileSet> {
        let kinds: Vec<TileKind> = self
            .tiles
            .split(',')
            .map(TileKind::read)
            .collect::<Option<_>>()?;
        if kinds.len() > MAX_KINDS {
            return None;
        }

        Some(TileSet {
            id: self.id,
            name: self.name,
            layout: Layout::from_id(&self.board)?,
            bingo: self.bingo,
            vowels: self.vowels,
            kinds,
        })
    }
}
