//! What one word scores, and whether it is in the list.

use super::tiles_in_words;
use crate::calculator::scrabble::{ComparisonFull, MAX_COMPARED, WordReading};
use crate::say;
use crate::scrabble::real_plays::{GAMES, Standing};
use crate::scrabble::word_list::MAX_CHECKED;
use crate::scrabble::{
    CheckError, Letter, ListTooLarge, MAX_TILES, MAX_TIMES, Premium, ScoredTile, TileSet, Verdict,
    WordError, WordNotice,
};
use crate::text::join;
use crate::wording::{Language, Say};

display_in_english!(
    CheckError,
    ComparisonFull,
    ListTooLarge,
    WordError,
    WordNotice
);

impl WordReading {
    /// The premiums and blanks: "Q on a double letter, word × 3".
    pub fn placement(&self, language: Language) -> String {
        let tiles = self.score.tiles().iter();
        let mut parts = Vec::from_iter(tiles.filter_map(|tile| tile_in_words(tile, language)));
        if self.score.times() > 1 {
            parts.push(say!(language, word_times, times = self.score.times()));
        }
        if self.score.bonus() > 0 {
            parts.push(say!(language, a_bingo).into());
        }
        join(parts, ", ")
    }

    /// Why the word scores what it does, short enough for one line beside the total.
    pub fn reason(&self, language: Language) -> String {
        const MOST_TERMS: usize = 4;

        let score = &self.score;
        let sum = match score.times() {
            _ if score.tiles().len() <= MOST_TERMS => score.sum(),
            1 => say!(language, for_the_tiles, points = score.subtotal()),
            times => format!("{} × {times}", score.subtotal() / times),
        };
        match score.bonus() {
            0 => sum,
            bonus => say!(language, plus_bingo, sum, bonus),
        }
    }

    /// The result as plain text, fit for a message. `set` is the one that it was scored with.
    pub fn summary(&self, set: &TileSet, language: Language) -> String {
        let (word, total) = (self.score.word(), self.score.total());
        let result = say!(
            language,
            word_scores,
            word,
            total,
            lying = self.lying(language)
        );
        let lines = [result, self.score.to_string()].into_iter();
        join(lines.chain(tiles_in_words(set, language)), "\n")
    }

    /// The same as a puzzle, which gives nothing away.
    pub fn question(&self, set: &TileSet, language: Language) -> String {
        let question = say!(
            language,
            word_question,
            word = self.score.word(),
            lying = self.lying(language)
        );
        join(
            [question].into_iter().chain(tiles_in_words(set, language)),
            "\n",
        )
    }

    fn lying(&self, language: Language) -> String {
        match self.placement(language) {
            plain if plain.is_empty() => plain,
            placement => format!(" ({placement})"),
        }
    }
}

/// What there is to say of a tile that is a blank, or lies on a premium.
fn tile_in_words(scored: &ScoredTile, language: Language) -> Option<String> {
    let is_blank = scored.tile().is_blank();
    let tile = match scored.tile().letter {
        Letter::ANY => say!(language, a_blank).into(),
        letter if is_blank => say!(language, a_blank_for, letter),
        letter => letter.to_string(),
    };
    match scored.premium() {
        Some(premium) => Some(say!(
            language,
            tile_on_premium,
            tile,
            premium = language.premium(Premium::Letter(premium)).1
        )),
        None => is_blank.then_some(tile),
    }
}

impl Say for Standing {
    fn say(&self, language: Language) -> String {
        let games = GAMES;
        match 100 * self.beaten / self.plays.max(1) {
            percent @ 0..25 => say!(language, standing_low, percent, games),
            percent @ 25..75 => say!(language, standing_ordinary, percent, games),
            100 => say!(language, standing_highest, games),
            percent => say!(language, standing_high, percent, games),
        }
    }
}

impl Say for WordNotice {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Strays(text) => say!(language, word_strays, text),
            Self::UnknownLetter(letter) => say!(language, word_unknown_letter, letter),
            Self::OutsideWord { positions, tiles } => say!(
                language,
                word_outside,
                tiles,
                positions = join(positions, ", ")
            ),
            Self::ShortBingo(tiles) => say!(language, word_short_bingo, tiles),
            Self::LongerThanBoard(size) => say!(language, word_longer_than_board, size),
            Self::Shortage {
                letter,
                needed,
                available,
            } if letter == Letter::ANY.as_str() => {
                say!(language, word_short_of_blanks, needed, available)
            }
            Self::Shortage {
                letter,
                needed,
                available,
            } => say!(language, word_short_of_tiles, needed, letter, available),
            Self::NoQuadruples => say!(language, word_no_quadruples).into(),
        }
    }
}

impl Say for WordError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::TooLong => say!(language, word_too_long, most = MAX_TILES),
            Self::Multiplier(times) => say!(language, bad_multiplier, times, most = MAX_TIMES),
        }
    }
}

impl Say for ComparisonFull {
    fn say(&self, language: Language) -> String {
        say!(language, comparison_full, most = MAX_COMPARED)
    }
}

impl Language {
    pub fn word_verdict(self, verdict: &Verdict, list: &str) -> String {
        let language = self;
        let all = Vec::from_iter(verdict.words().map(str::to_owned));
        let words = language.and_list(&all);
        match (verdict.all_listed(), all.len()) {
            (true, 1) if words.contains('?') => say!(language, pattern_is_listed, words, list),
            (true, 1) => say!(language, word_is_listed, words, list),
            (true, _) => say!(language, words_are_listed, words, list),
            (false, 1) => say!(language, word_is_unlisted, words, list),
            (false, _) => say!(language, some_word_is_unlisted, words, list),
        }
    }
}

impl Verdict {
    /// The verdict as a sentence about `list`, such as "CAT is in the club list."
    pub fn sentence(&self, list: &str) -> String {
        Language::english().word_verdict(self, list)
    }
}

impl Say for CheckError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::NoWords => say!(language, check_no_words).into(),
            Self::TooMany => say!(language, check_too_many, most = MAX_CHECKED),
            Self::NotAWord(text) => say!(language, check_not_a_word, text),
        }
    }
}

impl Say for ListTooLarge {
    fn say(&self, language: Language) -> String {
        say!(language, list_too_large).into()
    }
}
