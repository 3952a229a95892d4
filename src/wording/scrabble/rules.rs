//! What a game of Scrabble refuses or doubts, and why it ends.

use crate::calculator::scrabble::{EndingError, ReasonToEnd};
use crate::say;
use crate::scrabble::game::clock::Limit;
use crate::scrabble::game::typed_score::{MAX_TYPED, ScoreError};
use crate::scrabble::game::{Doubt, Objection, Refusal, Stalemate};
use crate::scrabble::{Letter, MAX_TILES};
use crate::table::MAX_FIGURE;
use crate::wording::table::{empty_seat, notes_too_long};
use crate::wording::{Language, Say};

display_in_english!(Doubt, Objection, Refusal, ScoreError, Stalemate);

impl Say for Doubt {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::ScoreDiffers { given, counted } => say!(language, doubt_score, given, counted),
            Self::OutOfOrder(objection) => say!(language, doubt_out_of_order, objection),
            Self::NotATile(letter) => say!(language, doubt_not_a_tile, letter),
            Self::Surplus {
                letter: Letter::ANY,
                needed,
                available,
            } => say!(language, doubt_blanks, needed, available),
            Self::Surplus {
                letter,
                needed,
                available,
            } => say!(language, doubt_surplus, needed, letter, available),
            Self::TooManyTiles { tiles, held } => say!(language, doubt_too_many_tiles, tiles, held),
            Self::NotOnRack(letter) => say!(language, not_on_rack, letter),
            Self::EmptyExchange => say!(language, doubt_empty_exchange).into(),
            Self::BagTooLow(0) => say!(language, doubt_bag_empty).into(),
            Self::BagTooLow(left) => say!(language, doubt_bag_low, left),
            Self::NotOut(tiles) => say!(language, doubt_not_out, tiles),
            Self::LeftoverCount { tiles, expected } => {
                say!(language, doubt_leftovers, tiles, expected)
            }
            Self::NoLeftovers => say!(language, doubt_no_leftovers).into(),
        }
    }
}

impl Say for Objection {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Impossible(error) => return error.say(language),
            Self::GameOver => say!(language, game_was_over),
            Self::HasLeft => say!(language, had_left),
            Self::LastPlayer => say!(language, last_player),
            Self::NothingToChallenge => say!(language, nothing_to_challenge),
            Self::ChallengedTwice => say!(language, challenged_twice),
            Self::OwnPlay => say!(language, own_play),
            Self::EndedTwice => say!(language, ended_twice),
        }
        .into()
    }
}

impl Say for Refusal {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::Log(error) => error.say(language),
            Self::Rules(objection) => objection.say(language),
            Self::EmptySeat(seat) => empty_seat(seat, language),
            Self::ForeignTile(letter) => say!(language, foreign_tile, letter),
            Self::TooManyTiles => say!(language, entry_too_many_tiles, most = MAX_TILES),
            Self::TooManyPoints(points) => {
                say!(language, too_many_points, points, limit = MAX_FIGURE)
            }
            Self::NotesTooLong => notes_too_long(language),
        }
    }
}

impl Say for ScoreError {
    fn say(&self, language: Language) -> String {
        say!(language, not_a_turn_score, text = self.0, most = MAX_TYPED)
    }
}

impl Say for Stalemate {
    fn say(&self, language: Language) -> String {
        match self {
            Self::NoOpponent => say!(language, no_opponent),
            Self::TwoPassesEach => say!(language, two_passes_each),
            Self::SixScorelessTurns => say!(language, six_scoreless_turns),
        }
        .into()
    }
}

impl Say for ReasonToEnd {
    fn say(&self, language: Language) -> String {
        match self {
            Self::GoneOut(name) => say!(language, has_gone_out, name),
            Self::Stalemate(stalemate) => stalemate.say(language),
        }
    }
}

impl Say for EndingError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Rack(name, error) => language.labelled(name, &error.say(language)),
            Self::Refused(refusal) => refusal.say(language),
        }
    }
}

impl Say for Limit {
    fn say(&self, language: Language) -> String {
        match self {
            Self::EachPlayer(minutes) => say!(language, minutes_a_player, minutes),
            Self::EachTurn(minutes) => say!(language, minutes_a_turn, minutes),
        }
    }
}
