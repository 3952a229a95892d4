//! The Word calculator.

use serde::{Deserialize, Serialize};

use super::{Field, Notices, Positions, accents_remark, tiles_in_words};
use crate::scrabble::{
    LetterPremium, MAX_TILES, Placement, Premium, ScoredTile, TileSet, WordNotice, WordScore,
};
use crate::text::{excerpt, join, words};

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
            notices.ignored(Field::Word, error.to_string());
            WordScore::default()
        });
        for notice in score.notices() {
            if notice.ignores_input() {
                notices.ignored(field_of(notice), notice.to_string());
            } else {
                notices.remark(field_of(notice), notice.to_string());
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

    /// The premiums and blanks in words: "Q on a double letter, word × 3".
    pub fn placement(&self) -> String {
        let mut parts: Vec<String> = self
            .score
            .tiles()
            .iter()
            .filter_map(tile_in_words)
            .collect();
        if self.score.times() > 1 {
            parts.push(format!("word × {}", self.score.times()));
        }
        if self.score.bonus() > 0 {
            parts.push("bingo".to_owned());
        }
        join(parts, ", ")
    }

    /// Why the word scores what it does, short enough for one line beside the total.
    pub fn reason(&self) -> String {
        const MOST_TERMS: usize = 4;
        let score = &self.score;

        let mut reason = match score.times() {
            _ if score.tiles().len() <= MOST_TERMS => score.sum(),
            1 => format!("{} for the tiles", score.subtotal()),
            times => format!("{} × {times}", score.subtotal() / times),
        };
        if score.bonus() > 0 {
            reason += &format!(" + {} bingo", score.bonus());
        }
        reason
    }

    /// The result as plain text, fit for a message. `set` is the one that it was scored with.
    pub fn summary(&self, set: &TileSet) -> String {
        let score = &self.score;
        let lying = self.placement_in_brackets();
        with_tiles(
            format!("{} scores {}{lying}\n{score}", score.word(), score.total()),
            set,
        )
    }

    /// The same as a puzzle, which gives nothing away.
    pub fn question(&self, set: &TileSet) -> String {
        let lying = self.placement_in_brackets();
        with_tiles(
            format!("What does {} score{lying}?", self.score.word()),
            set,
        )
    }

    fn placement_in_brackets(&self) -> String {
        match self.placement() {
            plain if plain.is_empty() => plain,
            placement => format!(" ({placement})"),
        }
    }
}

/// Several words are scored as one, which needs saying unless they are letters spaced out.
fn joined_remark(set: &TileSet, text: &str) -> Option<String> {
    let spellings = words(text).filter_map(|word| set.spell(word, MAX_TILES));
    let mut lengths: Vec<usize> = spellings.map(|spelling| spelling.tiles.len()).collect();
    lengths.retain(|&length| length > 0);

    let is_several = lengths.len() > 1 && lengths.iter().any(|&length| length > 1);
    is_several.then(|| "This is scored as one word.".to_owned())
}

fn with_tiles(text: String, set: &TileSet) -> String {
    match tiles_in_words(set) {
        Some(tiles) => format!("{text}\n{tiles}"),
        None => text,
    }
}

fn readable(positions: &Positions, notices: &mut Notices) -> Vec<usize> {
    let mut numbers = Vec::new();
    for item in positions.read() {
        match item {
            Ok(position) => numbers.push(position),
            Err(text) => notices.ignored(
                Field::Positions,
                format!(
                    "Ignored “{}”: positions are numbers, counted from 1.",
                    excerpt(text)
                ),
            ),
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

/// What there is to say of a tile that is a blank, or lies on a premium.
fn tile_in_words(scored: &ScoredTile) -> Option<String> {
    let tile = scored.tile();
    let name = match tile.letter() {
        "?" => "a blank".to_owned(),
        letter if tile.is_blank() => format!("a blank for {letter}"),
        letter => letter.to_owned(),
    };

    match scored.premium() {
        Some(premium) => Some(format!("{name} on a {}", Premium::Letter(premium).name())),
        None => tile.is_blank().then_some(name),
    }
}
