//! What the Hand calculator says.

use crate::calculator::Puzzle;
use crate::calculator::cribbage::{HandReading, Starters, Verdict};
use crate::cribbage::census::{Place, Rarity};
use crate::cribbage::game::Kind;
use crate::cribbage::{HandKind, HouseRules};
use crate::say;
use crate::text::{capitalised, join};
use crate::wording::{Language, Say};

impl Say for Rarity {
    fn say(&self, language: Language) -> String {
        let kind = if self.kind == HandKind::Crib {
            "crib"
        } else {
            "hand"
        };
        match self.place() {
            Place::Nothing { one_in } => say!(language, rarity_nothing, one_in, kind),
            Place::Rare { one_in } => say!(language, rarity_rare, one_in, kind),
            Place::Above { percent } => say!(language, rarity_above, percent, kind),
        }
    }
}

impl Say for Verdict {
    fn say(&self, language: Language) -> String {
        let Self { claimed, total, .. } = *self;
        match self.mistakes.is_empty() {
            _ if self.is_guess => Puzzle::Answered(Some(claimed))
                .verdict(total, language)
                .unwrap_or_default(),
            true if self.is_hand_whole => say!(language, counted_right, total),
            true => say!(language, counted_so_far, total),
            false if claimed == total => say!(language, counted_otherwise, total),
            false => say!(language, counted_wrong, claimed, total),
        }
    }
}

impl HandReading {
    pub fn rarity_in_words(&self, language: Language) -> Option<String> {
        let (total, rarity) = self.rarity()?;
        Some(match self.tally().total() == total {
            true => rarity.say(language),
            false => say!(language, rarity_by_the_book, total, rarity),
        })
    }

    /// The result as plain text, fit for a message. It keeps a hidden answer hidden.
    pub fn summary(&self, language: Language) -> String {
        let (hand, tally) = (self.title(language), self.tally());
        let total = tally.total();
        let result = match self.show {
            _ if self.is_asking() => say!(language, hand_question, hand),
            None => say!(language, hand_my_count, hand, total),
            Some(_) if self.hand.is_complete() => say!(language, hand_scores, hand, total),
            Some(_) => say!(language, hand_so_far, hand, total),
        };

        let lines = [
            Some(result),
            (!self.is_asking()).then(|| format!("{}.", capitalised(&tally.say(language)))),
            language
                .unusual_game(self.game)
                .map(|game| format!("{game}.")),
            house_rules_in_words(self.rules, language),
        ];
        join(lines.into_iter().flatten(), "\n")
    }

    /// "Hand 5♣ 5♦ 5♠ J♥, starter 5♥".
    fn title(&self, language: Language) -> String {
        let kind = if self.kind == HandKind::Crib {
            Kind::Crib
        } else {
            Kind::Hand
        };
        let hand = language.with_cards(kind, &Vec::from_iter(self.hand.cards()));
        match self.hand.starter() {
            Some(starter) => say!(
                language,
                hand_with_starter,
                hand,
                starter = language.label(starter)
            ),
            None => hand,
        }
    }
}

impl Starters {
    /// `None` if there are no starters.
    pub fn outlook(&self, language: Language) -> Option<String> {
        let (lowest, highest) = self.range()?;
        Some(match self.average() {
            Some(average) => say!(
                language,
                after_the_cut_on_average,
                lowest,
                highest,
                average = language.tenths(average)
            ),
            None => say!(language, after_the_cut, lowest, highest),
        })
    }
}

/// Names the house rules that are on, if any is.
pub fn house_rules_in_words(rules: HouseRules, language: Language) -> Option<String> {
    let names = [
        rules
            .four_sevens
            .then_some(say!(language, rule_four_sevens)),
        rules.no_nob_in_crib.then_some(say!(language, rule_no_nob)),
    ];
    let rules = join(names.into_iter().flatten(), ", ");
    (!rules.is_empty()).then(|| say!(language, house_rules_named, rules))
}
