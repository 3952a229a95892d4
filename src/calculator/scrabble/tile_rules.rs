//! The choice of a tile set, and its house rules.

use crate::calculator::{Field, Notices, RuleError};
use crate::scrabble::TileSet;
use crate::text::{excerpt, join};

/// The tiles that a table plays with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileRules {
    /// The set as it is sold.
    pub standard: TileSet,
    /// Other values for some tiles, as typed: `Q:5, Z:8`.
    pub values: String,
    /// Another bingo bonus, as typed.
    pub bonus: String,
}

impl Default for TileRules {
    fn default() -> Self {
        Self {
            standard: TileSet::english(),
            values: String::new(),
            bonus: String::new(),
        }
    }
}

impl TileRules {
    /// The rules that give a game's set.
    pub fn of(set: &TileSet) -> Self {
        let standard = TileSet::by_id(set.id()).unwrap_or_else(|_| TileSet::english());
        let kinds = set.kinds().iter();
        let changed = kinds.filter(|kind| standard.tile(kind.letter) != kind.tile());
        let bonus = (set.bingo() != standard.bingo()).then_some(set.bingo());

        Self {
            values: join(
                changed.map(|kind| format!("{}:{}", kind.letter, kind.value)),
                ",",
            ),
            bonus: join(bonus, ""),
            standard,
        }
    }

    /// The set under those house rules that can be used.
    pub fn set(&self) -> TileSet {
        self.apply().0
    }

    pub fn notices(&self) -> Notices {
        let mut notices = Notices::default();
        for error in self.apply().1 {
            notices.ignored(Field::TileRules, error);
        }
        notices
    }

    /// The set, and why each house rule that it lacks was ignored.
    pub fn apply(&self) -> (TileSet, Vec<RuleError>) {
        let mut set = self.standard.clone();
        let mut errors = Vec::new();

        for rule in value_rules(&self.values) {
            errors.extend(apply_value(rule, &mut set).err());
        }
        errors.extend(apply_bonus(self.bonus.trim(), &mut set).err());
        (set, errors)
    }
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || ",;:=".contains(c)
}

/// Splits `Q:5,Z:8`, or `q=5 z 8`, after each number.
fn value_rules(text: &str) -> Vec<&str> {
    let mut rules = Vec::new();
    let mut rest = text.trim_matches(is_filler);

    while !rest.is_empty() {
        let digits = first_digit(rest);
        let end = rest[digits..]
            .find(is_filler)
            .map_or(rest.len(), |length| digits + length);
        rules.push(&rest[..end]);
        rest = rest[end..].trim_start_matches(is_filler);
    }
    rules
}

fn first_digit(text: &str) -> usize {
    text.find(|c: char| c.is_ascii_digit())
        .unwrap_or(text.len())
}

fn apply_value(rule: &str, set: &mut TileSet) -> Result<(), RuleError> {
    let (letter, value) = rule.split_at(first_digit(rule));
    let letter = letter.trim_matches(is_filler);

    match value.parse() {
        Ok(value) if !letter.is_empty() => Ok(set.set_value(letter, value)?),
        _ => Err(RuleError::Value(excerpt(rule))),
    }
}

fn apply_bonus(bonus: &str, set: &mut TileSet) -> Result<(), RuleError> {
    if bonus.is_empty() {
        return Ok(());
    }
    let points = bonus
        .parse()
        .map_err(|_| RuleError::Bonus(excerpt(bonus)))?;
    Ok(set.set_bingo(points)?)
}
