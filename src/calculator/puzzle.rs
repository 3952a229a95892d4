//! A calculator that asks before it tells.

use crate::text::excerpt;

/// How far a puzzle has got. `Guess` is what the reader answers with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Puzzle<Guess = u32> {
    /// There is no puzzle: the answer is on show.
    #[default]
    Off,
    Asking,
    /// The reader has guessed, or has given up.
    Answered(Option<Guess>),
}

impl<Guess: Copy> Puzzle<Guess> {
    /// A puzzle that has just been switched on or off.
    pub fn switched(is_on: bool) -> Self {
        if is_on { Self::Asking } else { Self::Off }
    }

    pub fn is_asking(self) -> bool {
        matches!(self, Self::Asking)
    }

    pub fn is_on(self) -> bool {
        !matches!(self, Self::Off)
    }

    pub fn guess(self) -> Option<Guess> {
        match self {
            Self::Answered(guess) => guess,
            Self::Off | Self::Asking => None,
        }
    }

    /// The same puzzle as the next reader should meet it.
    #[must_use]
    pub fn afresh(self) -> Self {
        Self::switched(self.is_on())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GuessError {
    Empty,
    NotANumber(String),
}

/// A guess as it is typed.
pub fn read_guess(text: &str) -> Result<u32, GuessError> {
    match text.trim().trim_end_matches(['.', '!', '?']) {
        "" => Err(GuessError::Empty),
        digits => digits
            .parse()
            .map_err(|_| GuessError::NotANumber(excerpt(text))),
    }
}
