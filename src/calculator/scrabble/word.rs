//! The Word calculator.

use serde::{Deserialize, Serialize};

use super::{Positions, accents_remark};
use crate::calculator::{Field, Notices, Remark};
use crate::scrabble::{LetterPremium, MAX_TILES, Placement, TileSet, WordNotice, WordScore};
use crate::text::{excerpt, words};

/// A word and where it lies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordInput {
    pub word: String,
    pub double_letters: Positions,
    pub triple_letters: Positions,
    pub quadruple_letters: Positions,
    pub blanks: Positions,
    /// The product of the word premiums.
    pub times: u32,
    pub bingo: bool,
    /// What was set before the first letter, which outlasts a slip in the typing.
    pub set_ahead: Option<Box<WordInput>>,
}

impl Default for WordInput {
    fn default() -> Self {
        Self::plain("")
    }
}

/// A word, scored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordReading {
    /// Empty if the word was refused.
    pub score: WordScore,
    pub notices: Notices,
}

impl WordInput {
    /// A word on plain squares.
    pub fn plain(word: &str) -> Self {
        Self {
            word: word.to_owned(),
            double_letters: Positions::default(),
            triple_letters: Positions::default(),
            quadruple_letters: Positions::default(),
            blanks: Positions::default(),
            times: 1,
            bingo: false,
            set_ahead: None,
        }
    }

    /// A word as it was placed.
    pub(super) fn placed(word: &str, placement: &Placement) -> Self {
        let mut input = Self::plain(word);
        input.times = placement.times;
        for &position in &placement.blanks {
            input.blanks.set(position, true);
        }
        for &(position, premium) in &placement.premiums {
            let positions = match premium {
                LetterPremium::Double => &mut input.double_letters,
                LetterPremium::Triple => &mut input.triple_letters,
                LetterPremium::Quadruple => &mut input.quadruple_letters,
            };
            positions.set(position, true);
        }
        input
    }

    pub fn score(&self, set: &TileSet) -> WordReading {
        let mut notices = Notices::default();
        let placement = self.placement(&mut notices);

        let score = set.score(&self.word, &placement).unwrap_or_else(|error| {
            notices.ignored(Field::Word, error);
            WordScore::default()
        });
        for notice in score.notices() {
            if notice.ignores_input() {
                notices.ignored(field_of(notice), notice.clone());
            } else {
                notices.remark(field_of(notice), notice.clone());
            }
        }
        if !score.tiles().is_empty() {
            let joined = joined_remark(set, &self.word);
            for remark in joined.into_iter().chain(accents_remark(set, &self.word)) {
                notices.remark(Field::Word, remark);
            }
        }
        WordReading { score, notices }
    }

    /// Moves a tile on one step: plain, each letter premium of the board, blank, and plain again.
    pub fn cycle_tile(&mut self, position: usize, set: &TileSet) {
        let score = self.score(set).score;
        let Some(scored) = score.tiles().get(position.wrapping_sub(1)) else {
            return;
        };

        let on_board = set.layout().letter_premiums().iter().copied();
        let mut higher = on_board.filter(|&premium| Some(premium) > scored.premium());
        let premium = if self.blanks.contains(position) {
            None
        } else {
            higher.next()
        };
        let blank = premium.is_none() && !scored.tile().is_blank();

        self.double_letters
            .set(position, premium == Some(LetterPremium::Double));
        self.triple_letters
            .set(position, premium == Some(LetterPremium::Triple));
        self.quadruple_letters
            .set(position, premium == Some(LetterPremium::Quadruple));
        self.blanks.set(position, blank);
    }

    fn placement(&self, notices: &mut Notices) -> Placement {
        let premiums = [
            (&self.double_letters, LetterPremium::Double),
            (&self.triple_letters, LetterPremium::Triple),
            (&self.quadruple_letters, LetterPremium::Quadruple),
        ];
        let mut placement = Placement::new().times(self.times);

        for position in readable(&self.blanks, notices) {
            placement = placement.blank(position);
        }
        for (positions, premium) in premiums {
            for position in readable(positions, notices) {
                placement = placement.premium(position, premium);
            }
        }
        if self.bingo {
            placement.bingo()
        } else {
            placement
        }
    }
}

impl WordReading {
    pub fn has_word(&self) -> bool {
        !self.score.tiles().is_empty()
    }
}

/// Several words are scored as one, which needs saying unless they are letters spaced out.
fn joined_remark(set: &TileSet, text: &str) -> Option<Remark> {
    let spellings = words(text).filter_map(|word| set.spell(word, MAX_TILES));
    let mut lengths: Vec<usize> = spellings.map(|spelling| spelling.tiles.len()).collect();
    lengths.retain(|&length| length > 0);

    let is_several = lengths.len() > 1 && lengths.iter().any(|&length| length > 1);
    is_several.then_some(Remark::ScoredAsOneWord)
}

fn readable(positions: &Positions, notices: &mut Notices) -> Vec<usize> {
    let mut numbers = Vec::new();
    for item in positions.read() {
        match item {
            Ok(position) => numbers.push(position),
            Err(text) => notices.ignored(Field::Positions, Remark::NotAPosition(excerpt(text))),
        }
    }
    numbers
}

fn field_of(notice: &WordNotice) -> Field {
    match notice {
        WordNotice::OutsideWord { .. } | WordNotice::NoQuadruples => Field::Positions,
        WordNotice::ShortBingo(_) => Field::Bingo,
        _ => Field::Word,
    }
}
