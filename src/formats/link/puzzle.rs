//! A puzzle, in a link.

use super::values::Values;
use super::{Key, Link, TODAY};
use crate::calculator::{Day, Expected, Notices, Puzzle, read_guess};

impl Link {
    /// Whether it asks before it tells, or has asked. A count without cards asks nothing.
    pub fn is_puzzle(&self) -> bool {
        let has = |key| !self.get(key).is_empty();
        let subjects = [Key::Word, Key::Rack, Key::Play, Key::Cards, Key::Day];
        has(Key::Quiz) && subjects.into_iter().any(has)
    }

    /// As a puzzle for the next reader, with no trace of the answer or of a try at it.
    #[must_use]
    pub fn posed(&self) -> Self {
        let mut link = self.untried().with(Key::Quiz, "1").with(Key::Kept, "");
        if !self.get(Key::Rack).is_empty() || !self.get(Key::Day).is_empty() {
            link.set(Key::Play, "");
        }
        link
    }

    /// With the answer on show, and no question.
    #[must_use]
    pub fn solved(&self) -> Self {
        match self.is_puzzle() {
            // A day is a puzzle even without `quiz`.
            true if !self.get(Key::Day).is_empty() => self.untried().with(Key::Answer, "1"),
            true => self.untried().with(Key::Quiz, ""),
            false => self.clone(),
        }
    }

    /// If it is the puzzle of a day: the link to that of whichever day it is opened on.
    pub fn each_day(&self) -> Option<Self> {
        let game = self.rules().with(Key::Players, self.get(Key::Players));
        (!self.get(Key::Day).is_empty()).then(|| game.with(Key::Day, TODAY).with(Key::Quiz, "1"))
    }

    fn untried(&self) -> Self {
        let mut link = self.clone();
        link.params.retain(|(key, _)| !key.answers_puzzle());
        link
    }
}

impl Values<'_> {
    pub(super) fn day(&mut self) -> Option<Day> {
        self.read(Key::Day, Expected::Date, Day::parse)
    }

    pub(super) fn guessed_total(&mut self) -> Option<u32> {
        self.read(Key::Guess, Expected::Number, |text| read_guess(text).ok())
    }
}

impl Day {
    pub(super) fn write(day: Option<Self>, link: &mut Link) {
        link.set(
            Key::Day,
            &day.map(|day| day.to_string()).unwrap_or_default(),
        );
    }
}

impl Puzzle {
    pub fn read(link: &Link, notices: &mut Notices) -> Self {
        let mut values = Values { link, notices };
        let guess = values.guessed_total();
        Self::read_with(&mut values, guess)
    }

    pub fn write(self, link: &mut Link) {
        self.write_stage(link);
        link.set(
            Key::Guess,
            &self
                .guess()
                .map(|guess| guess.to_string())
                .unwrap_or_default(),
        );
    }
}

impl<Guess: Copy> Puzzle<Guess> {
    pub(super) fn read_with(values: &mut Values, guess: Option<Guess>) -> Self {
        match (values.is_on(Key::Quiz), values.is_on(Key::Answer)) {
            (false, _) => Self::Off,
            (true, false) => Self::Asking,
            (true, true) => Self::Answered(guess),
        }
    }

    pub(super) fn write_stage(self, link: &mut Link) {
        link.set_if(self.is_on(), Key::Quiz, "1");
        link.set_if(matches!(self, Self::Answered(_)), Key::Answer, "1");
    }
}
