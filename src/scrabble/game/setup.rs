//! What is settled before a game starts.

use crate::scrabble::TileSet;
use crate::table::{Players, Seat};
use crate::text::one_line;

/// How the table keeps the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keeping {
    /// Scores alone.
    Sheet,
    /// Every tile, in its place.
    #[default]
    Board,
}

/// Which rule book ends the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EndRule {
    /// Everyone subtracts their leftover tiles, and whoever went out gains them all. A tie goes
    /// to the higher score before that.
    #[default]
    Box,
    /// Whoever went out gains twice the leftover tiles, and nobody loses them. A tie stands.
    Tournament,
}

/// The players, tiles and rules of a game, and what its record says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Setup {
    players: Players,
    /// The set itself, house rules and all, so that no later release can change an old game.
    set: TileSet,
    keeping: Keeping,
    end_rule: EndRule,
    title: String,
    description: String,
    lexicon: String,
    /// Whether the game came from a record, and nobody has played on from it.
    pub(crate) is_imported: bool,
    /// Who has the next turn, if the table has overruled the order of play.
    pub(crate) turn_given_to: Option<Seat>,
}

impl Setup {
    /// A game on the board, under box rules.
    pub fn new(players: Players, set: TileSet) -> Self {
        Self {
            players,
            set,
            keeping: Keeping::default(),
            end_rule: EndRule::default(),
            title: String::new(),
            description: String::new(),
            lexicon: String::new(),
            is_imported: false,
            turn_given_to: None,
        }
    }

    /// Says how the game is kept.
    pub fn with_keeping(mut self, keeping: Keeping) -> Self {
        self.keeping = keeping;
        self
    }

    /// Says how it ends.
    pub fn with_end_rule(mut self, end_rule: EndRule) -> Self {
        self.end_rule = end_rule;
        self
    }

    /// Gives it a title, which becomes one line.
    pub fn with_title(mut self, title: &str) -> Self {
        self.title = one_line(title, usize::MAX);
        self
    }

    /// Describes it. The description becomes one line.
    pub fn with_description(mut self, description: &str) -> Self {
        self.description = one_line(description, usize::MAX);
        self
    }

    /// Names the word list that the players use, such as `CSW21`. It changes no score.
    pub fn with_lexicon(mut self, lexicon: &str) -> Self {
        self.lexicon = one_line(lexicon, usize::MAX);
        self
    }

    /// Without what holds only until the next turn.
    pub(super) fn played_on(mut self) -> Self {
        self.is_imported = false;
        self.turn_given_to = None;
        self
    }

    pub(super) fn with_players(mut self, players: Players) -> Self {
        self.players = players;
        self
    }

    /// The players, in the order of play.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The tiles, with their board and any house rules.
    pub fn set(&self) -> &TileSet {
        &self.set
    }

    /// How the game is kept.
    pub fn keeping(&self) -> Keeping {
        self.keeping
    }

    /// How it ends.
    pub fn end_rule(&self) -> EndRule {
        self.end_rule
    }

    /// Its title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its description, which may be empty.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The name of its word list, which may be empty.
    pub fn lexicon(&self) -> &str {
        &self.lexicon
    }
}
