//! Positions and plays.

use super::tiles_in_words;
use crate::calculator::scrabble::{Attempt, BoardReading, Grade, Ranking};
use crate::say;
use crate::scrabble::places::NoPlace;
use crate::scrabble::{BoardError, MAX_TILES, NotationError, PlayError, PlayScore, TileSet};
use crate::text::join;
use crate::wording::{Language, Say};

display_in_english!(BoardError, NoPlace, NotationError, PlayError);

/// Each word with its points, and the bingo: "DICH 42 + HI 9".
pub fn working(score: &PlayScore, language: Language) -> String {
    let words = score
        .words()
        .iter()
        .map(|word| format!("{} {}", word.word(), word.total()));
    let bingo =
        (score.bonus() > 0).then(|| format!("{} {}", say!(language, a_bingo), score.bonus()));
    join(words.chain(bingo), " + ")
}

impl BoardReading {
    /// A play as plain text, fit for a message. `source` says in what order and list it is the best.
    pub fn summary(
        &self,
        set: &TileSet,
        score: &PlayScore,
        source: Option<(Ranking, String)>,
        language: Language,
    ) -> String {
        let (word, position) = (score.play().word(), score.play().position());
        let mut lines = vec![
            say!(language, play_scores, word, position, total = score.total()),
            working(score, language),
        ];

        let rack = self.rack.text(set);
        lines.extend(source.map(|(ranking, list)| match ranking {
            Ranking::Points => say!(language, best_play_of, rack, list),
            Ranking::Equity => say!(language, strongest_play_of, rack, list),
        }));
        lines.extend(tiles_in_words(set, language));
        lines.join("\n")
    }

    /// The puzzle as plain text, which gives nothing away. Empty if there is nothing to ask.
    pub fn question(&self, set: &TileSet, ranking: Ranking, language: Language) -> String {
        let rack = self.rack.text(set);
        let question = match (&self.play, ranking) {
            (_, Ranking::Points) if self.is_rack_given => say!(language, find_best_with, rack),
            (_, Ranking::Equity) if self.is_rack_given => say!(language, find_strongest_with, rack),
            (Some(score), _) => say!(
                language,
                play_question,
                word = score.play().word(),
                position = score.play().position()
            ),
            (None, _) => return String::new(),
        };
        join(
            [question].into_iter().chain(tiles_in_words(set, language)),
            "\n",
        )
    }
}

impl Attempt<'_> {
    /// What to say while the puzzle is still asking. It gives nothing of the best play away.
    pub fn hint(&self, language: Language) -> String {
        match self.grade() {
            Grade::Right => self.verdict(language),
            Grade::Unlisted(words) => say!(
                language,
                unlisted_try_again,
                words = language.and_list(words)
            ),
            _ => say!(
                language,
                try_can_be_beaten,
                word = self.tried.play().word(),
                points = self.tried.total()
            ),
        }
    }

    /// What to say beside the answer.
    pub fn verdict(&self, language: Language) -> String {
        let (word, points) = (self.tried.play().word(), self.tried.total());
        match self.grade() {
            Grade::Unlisted(words) => say!(language, unlisted, words = language.and_list(words)),
            Grade::Right => say!(language, try_right, word),
            Grade::WrongPlace => say!(language, try_wrong_place, points),
            Grade::Short(short) => say!(language, try_short, word, points, short),
            Grade::Weaker(short) => say!(language, try_weaker, word, points, short),
            Grade::NotALeader => say!(language, try_not_a_leader, word, points),
        }
    }
}

impl Say for BoardError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::TooLong => say!(language, position_too_long).into(),
            Self::Rows { rows, size } => say!(language, position_rows, rows, size),
            Self::Squares { row, squares, size } => {
                say!(language, position_squares, row, squares, size)
            }
            Self::NotTiles { row, text, set } => say!(language, position_not_tiles, row, text, set),
        }
    }
}

impl Say for NotationError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::NotASquare(text) => say!(language, not_a_square, text),
            Self::Incomplete(text) => say!(language, not_a_play, text),
            Self::CannotSpell { word, set } => say!(language, cannot_spell, word, set),
            Self::TooLong => say!(language, play_too_long, most = MAX_TILES),
        }
    }
}

impl Say for PlayError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::OffBoard => say!(language, play_off_board).into(),
            Self::Gap(square) => say!(language, play_gap, square),
            Self::Clash {
                square,
                wanted,
                there,
            } => say!(language, play_clash, wanted, there, square),
            Self::NotTouching => say!(language, play_not_touching).into(),
            Self::MissesCentre => say!(language, play_misses_centre).into(),
            Self::OneTile => say!(language, play_one_tile).into(),
            Self::NothingPlaced => say!(language, play_places_nothing).into(),
            Self::TooManyTiles(tiles) => say!(language, play_too_many_tiles, tiles),
        }
    }
}

impl Say for NoPlace {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Nowhere => say!(language, fits_nowhere).into(),
            Self::From(position, reason) => say!(language, not_from_there, position, reason),
            Self::BareBlank => say!(language, bare_blank).into(),
            Self::Never(error) => error.say(language),
        }
    }
}
