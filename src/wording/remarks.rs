//! What the calculators say of their inputs, and of a guess.

use std::cmp::Ordering;

use super::{Language, Say};
use crate::calculator::scrabble::ComparisonFull;
use crate::calculator::{Day, Expected, GuessError, Notice, Puzzle, Remark};
use crate::say;
use crate::scrabble::{Letter, WordNotice};
use crate::text::join;

display_in_english!(GuessError, Notice, Remark);

impl Say for Notice {
    fn say(&self, language: Language) -> String {
        self.remark.say(language)
    }
}

impl Say for Remark {
    fn say(&self, language: Language) -> String {
        match self {
            Self::AndMore => say!(language, more_unusable).into(),
            Self::BadValue {
                key,
                text,
                expected,
            } => say!(language, bad_value, key, text, expected),

            Self::Rule(error) => error.say(language),
            Self::UnknownTiles(name) => say!(language, unknown_tiles, name),
            Self::ComparisonFull => ComparisonFull.say(language),
            Self::WordRefused(error) => error.say(language),
            Self::Word(notice) => notice.say(language),
            Self::NotAPosition(text) => say!(language, not_a_position, text),
            Self::ScoredAsOneWord => say!(language, scored_as_one_word).into(),
            Self::AccentsLost(changes) => {
                let change =
                    |(letter, plain): &(char, char)| say!(language, counts_as, letter, plain);
                say!(
                    language,
                    accents_lost,
                    changes = language.and_list(&Vec::from_iter(changes.iter().map(change)))
                )
            }

            Self::Board(error) => error.say(language),
            Self::EmptyCentre => say!(language, empty_centre).into(),
            Self::CutOff { tiles, first } => say!(language, cut_off, tiles, first),
            Self::ShortOnBoard(notice @ WordNotice::Shortage { letter, .. })
                if letter == Letter::ANY.as_str() =>
            {
                say!(language, blanks_short_on_board, notice)
            }
            Self::ShortOnBoard(notice) => say!(language, short_on_board, notice),
            Self::ShortOnRack {
                notice,
                with_board: true,
            } => say!(language, short_on_rack_and_board, notice),
            Self::ShortOnRack { notice, .. } => say!(language, short_on_rack, notice),
            Self::Rack(error) => error.say(language),
            Self::MarkLeftOut(mark) => say!(language, mark_left_out, mark),
            Self::ReadAsOneTile(tile) => say!(
                language,
                read_as_one_tile,
                tile,
                parted = join(tile.chars(), "-")
            ),
            Self::NotOnRack {
                letter: Letter::ANY,
                ..
            } => say!(language, no_blank_on_rack).into(),
            Self::NotOnRack {
                letter,
                has_blank: true,
            } => say!(language, not_on_rack_but_blank, letter),
            Self::NotOnRack { letter, .. } => say!(language, not_on_rack, letter),
            Self::Notation(error) => error.say(language),
            Self::CannotStand {
                word,
                position,
                error,
            } => say!(language, cannot_stand, word, position, error),
            Self::NoPlace(reason) => reason.say(language),
            Self::UnlistedOnBoard { words, list } => say!(
                language,
                unlisted_on_board,
                list,
                words = language.and_list(words)
            ),
            Self::Unlisted { words, list } => say!(
                language,
                not_in_list,
                list,
                words = language.and_list(words)
            ),
            Self::NoLegalPlay { list } => say!(language, no_legal_play, list),
            Self::TurnScore(error) => error.say(language),
            Self::PremiumsUnknown(points) => say!(language, premiums_unknown, points),

            Self::Card(error) => error.say(language),
            Self::NoSuit => say!(language, no_suit).into(),
            Self::Claim(fault) => fault.say(language),
            Self::FourSevensIsOff => say!(language, four_sevens_is_off).into(),
            Self::Pegging(error) => error.say(language),
            Self::GoAtZero => say!(language, go_at_zero).into(),
            Self::TooManyCalls(most) => say!(language, too_many_calls, most),
            Self::PastTheDeal { cards } => {
                say!(language, past_the_deal, cards = language.spoken(*cards))
            }
            Self::AfterOneCount(card) => say!(language, after_one_count, card),
            Self::HoldsFewer {
                holder,
                left,
                given,
            } => say!(language, holds_fewer, holder, left, given),
            Self::NoSuchThrow => say!(language, no_such_throw).into(),
            Self::NotAScore(text) => say!(language, not_a_score, text),
            Self::Score(error) => error.say(language),
            Self::OneScore => say!(language, one_score).into(),
            Self::NoChances => say!(language, no_chances).into(),
        }
    }
}

impl Say for Expected {
    fn say(&self, language: Language) -> String {
        match self {
            Self::OneOf(names) => {
                let (last, others) = names.split_last().unwrap_or((&"", &[]));
                say!(language, expected_one_of, last, others = join(others, ", "))
            }
            Self::YesOrNo => say!(language, expected_yes_or_no).into(),
            Self::Number => say!(language, expected_number).into(),
            Self::Between(least, most) => say!(language, expected_between, least, most),
            Self::View => say!(language, expected_view).into(),
            Self::Date => say!(language, expected_date).into(),
            Self::Card => say!(language, expected_card).into(),
            Self::Throw => say!(language, expected_throw).into(),
        }
    }
}

impl Say for GuessError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Empty => say!(language, guess_empty).into(),
            Self::NotANumber(text) => say!(language, not_a_whole_number, text),
        }
    }
}

impl Puzzle {
    /// What to say of the guess, given the true `total`.
    pub fn verdict(self, total: u32, language: Language) -> Option<String> {
        let guess = self.guess()?;
        let off = guess.abs_diff(total);
        Some(match guess.cmp(&total) {
            Ordering::Equal => say!(language, right).into(),
            Ordering::Less => say!(language, guess_too_few, guess, off),
            Ordering::Greater => say!(language, guess_too_many, guess, off),
        })
    }
}

impl Day {
    /// How a player did, in words that give nothing away.
    pub fn result(self, is_right: bool, language: Language) -> String {
        let day = self.to_string();
        match is_right {
            true => say!(language, day_solved, day),
            false => say!(language, day_unsolved, day),
        }
    }
}
