//! The Scrabble calculators' inputs, in a link.

use super::values::Values;
use super::{Key, Link, View};
use crate::calculator::scrabble::ComparisonFull;
use crate::calculator::scrabble::{
    BoardInput, Compared, Comparison, Positions, Ranking, TileRules, WordInput,
};
use crate::calculator::{Day, Field, Notices, Puzzle, Remark, RuleError};
use crate::scrabble::{MAX_TIMES, TileSet};

const RANKINGS: [(&str, Ranking); 2] = [("points", Ranking::Points), ("equity", Ranking::Equity)];

impl WordInput {
    pub fn read(link: &Link, notices: &mut Notices) -> Self {
        let mut values = Values { link, notices };
        Self {
            word: values.text(Key::Word),
            double_letters: Positions(values.text(Key::DoubleLetters)),
            triple_letters: Positions(values.text(Key::TripleLetters)),
            quadruple_letters: Positions(values.text(Key::QuadrupleLetters)),
            blanks: Positions(values.text(Key::Blanks)),
            times: values.number(Key::Times, 1..=MAX_TIMES).unwrap_or(1),
            bingo: values.is_on(Key::Bingo),
            set_ahead: None,
        }
    }

    pub fn write(&self, link: &mut Link) {
        link.set(Key::Word, &self.word);
        link.set(Key::DoubleLetters, &self.double_letters.0);
        link.set(Key::TripleLetters, &self.triple_letters.0);
        link.set(Key::QuadrupleLetters, &self.quadruple_letters.0);
        link.set(Key::Blanks, &self.blanks.0);
        link.set_if(self.times != 1, Key::Times, &self.times.to_string());
        link.set_if(self.bingo, Key::Bingo, "1");
    }
}

impl BoardInput {
    pub fn read(link: &Link, notices: &mut Notices) -> Self {
        let puzzle = Puzzle::read(link, notices);
        let mut values = Values { link, notices };
        let day = values.day();
        let unless_a_day = |key| day.map_or(link.get(key), |_| "").to_owned();

        Self {
            board: unless_a_day(Key::Board),
            rack: unless_a_day(Key::Rack),
            play: values.text(Key::Play),
            puzzle: if puzzle.is_on() {
                puzzle
            } else {
                Puzzle::switched(day.is_some())
            },
            attempt: values.text(Key::Attempt),
            ranking: values.choice(Key::Ranking, &RANKINGS).unwrap_or_default(),
            day,
        }
    }

    pub fn write(&self, link: &mut Link) {
        link.set(Key::Board, &self.board);
        link.set(Key::Rack, &self.rack);
        link.set(Key::Play, &self.play);
        self.puzzle.write(link);
        link.set(Key::Attempt, &self.attempt);
        Day::write(self.day, link);
        link.set_if(self.ranking == Ranking::Equity, Key::Ranking, "equity");
    }
}

impl TileRules {
    pub fn read(link: &Link, notices: &mut Notices) -> Self {
        let standard = match link.get(Key::Tiles).trim() {
            "" => TileSet::english(),
            id => TileSet::by_id(id).unwrap_or_else(|error| {
                notices.ignored(Field::Link, RuleError::Set(error));
                TileSet::english()
            }),
        };
        Self {
            standard,
            values: link.get(Key::Values).to_owned(),
            bonus: link.get(Key::Bonus).to_owned(),
        }
    }

    pub fn write(&self, link: &mut Link) {
        let id = self.standard.id();
        link.set_if(id != "en", Key::Tiles, id);
        link.set(Key::Values, &self.values);
        link.set(Key::Bonus, &self.bonus);
    }
}

/// Each compared word is a link of its own, encoded once more.
impl Comparison {
    pub fn read(link: &Link, notices: &mut Notices) -> Self {
        let mut comparison = Self::default();
        for query in link.all(Key::Kept) {
            let link = Link::read(View::Word, query);
            let word = Compared {
                input: WordInput::read(&link, notices),
                rules: TileRules::read(&link, notices),
            };
            if let Err(ComparisonFull) = comparison.add(word) {
                notices.ignored(Field::Link, Remark::ComparisonFull);
                break;
            }
        }
        comparison
    }

    pub fn write(&self, link: &mut Link) {
        link.set(Key::Kept, "");
        for word in self.words() {
            let mut own = Link::new(View::Word);
            word.input.write(&mut own);
            word.rules.write(&mut own);
            link.add(Key::Kept, &own.query());
        }
    }
}
