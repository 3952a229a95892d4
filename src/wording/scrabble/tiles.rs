//! Tile sets, squares and racks.

use crate::calculator::RuleError;
use crate::say;
use crate::scrabble::{
    Direction, LetterPremium, Position, Premium, RackError, TileSet, TileSetError,
};
use crate::text::join;
use crate::wording::{Language, Say};

display_in_english!(RackError, RuleError, TileSetError);

impl Say for TileSet {
    fn say(&self, language: Language) -> String {
        say!(language, tile_set, id = self.id(), english = self.name())
    }
}

impl Language {
    pub fn house_rules(self, set: &TileSet) -> Vec<String> {
        let language = self;
        let (kinds, bingo) = set.changes();
        let values = kinds.iter().map(|kind| {
            say!(
                language,
                rule_value,
                letter = kind.letter,
                value = kind.value
            )
        });
        values
            .chain(bingo.map(|bonus| say!(language, rule_bingo, bonus)))
            .collect()
    }

    /// The letters on its square, and its name in full.
    pub fn premium(self, premium: Premium) -> (&'static str, &'static str) {
        let language = self;
        match premium {
            Premium::Letter(LetterPremium::Double) => (
                say!(language, double_letter_label),
                say!(language, double_letter),
            ),
            Premium::Letter(LetterPremium::Triple) => (
                say!(language, triple_letter_label),
                say!(language, triple_letter),
            ),
            Premium::Letter(LetterPremium::Quadruple) => (
                say!(language, quadruple_letter_label),
                say!(language, quadruple_letter),
            ),
            Premium::Word(2) => (
                say!(language, double_word_label),
                say!(language, double_word),
            ),
            Premium::Word(3) => (
                say!(language, triple_word_label),
                say!(language, triple_word),
            ),
            Premium::Word(_) => (
                say!(language, quadruple_word_label),
                say!(language, quadruple_word),
            ),
        }
    }

    pub fn direction(self, direction: Direction) -> &'static str {
        let language = self;
        match direction {
            Direction::Across => say!(language, across),
            Direction::Down => say!(language, down),
        }
    }
}

/// Names a set and its house rules, unless they are the usual English tiles.
pub fn tiles_in_words(set: &TileSet, language: Language) -> Option<String> {
    let rules = join(language.house_rules(set), ", ");
    let is_usual = set.id() == "en" && language.tag() == "en";
    let parts = [
        (!is_usual).then(|| say!(language, tiles_named, set)),
        (!rules.is_empty()).then(|| say!(language, house_rules_named, rules)),
    ];
    Some(join(parts.into_iter().flatten(), " ")).filter(|text| !text.is_empty())
}

impl TileSet {
    /// The house rules that change this set, in words: "Q is worth 5", "a bingo is 35".
    pub fn house_rules(&self) -> Vec<String> {
        Language::english().house_rules(self)
    }
}

impl Premium {
    /// The two letters printed on the square.
    pub fn label(self) -> &'static str {
        Language::english().premium(self).0
    }

    /// Its name in full, such as "double letter".
    pub fn name(self) -> &'static str {
        Language::english().premium(self).1
    }
}

impl Direction {
    /// "across" or "down".
    pub fn name(self) -> &'static str {
        Language::english().direction(self)
    }
}

impl Position {
    /// The position as people say it: "D8 across".
    pub fn name(self) -> String {
        self.say(Language::english())
    }
}

impl Say for Position {
    fn say(&self, language: Language) -> String {
        format!("{} {}", self.square(), language.direction(self.direction()))
    }
}

impl Say for TileSetError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::UnknownSet(id) => {
                say!(language, unknown_set, id, all = join(TileSet::ids(), ", "))
            }
            Self::UnknownTile(tile) => say!(language, unknown_tile, tile),
            Self::TooManyPoints { points, limit } => say!(language, too_many_points, points, limit),
        }
    }
}

impl Say for RuleError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Value(text) => say!(language, bad_value_rule, text),
            Self::Bonus(text) => say!(language, bad_bonus_rule, text),
            Self::Set(error) => error.say(language),
        }
    }
}

impl Say for RackError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::TooMany(text) => say!(language, rack_too_many, text),
            Self::NotATile(text) => say!(language, rack_not_a_tile, text),
        }
    }
}
