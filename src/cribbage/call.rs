//! What a player calls in the pegging: a card, or "go".

use std::fmt;

use super::{Card, CardError, Peg, Pegging, PeggingError, notation};

/// One item in a list of pegging.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// A card is laid.
    Card(Card),
    /// Nobody can play.
    Go,
}

impl Call {
    /// Each call in the text, and an error for each word that is not one.
    pub fn list(text: &str) -> Vec<Result<Self, CardError>> {
        let call = |card| match card {
            Err(CardError::Unreadable(word)) if word.eq_ignore_ascii_case("go") => Ok(Self::Go),
            card => card.map(Self::Card),
        };
        notation::cards(text).into_iter().map(call).collect()
    }

    /// The call that made `peg`.
    pub fn of(peg: Peg) -> Self {
        peg.card().map_or(Self::Go, Self::Card)
    }

    /// Lays the card, or ends the count.
    pub fn make(self, pegging: &mut Pegging) -> Result<Peg, PeggingError> {
        match self {
            Self::Card(card) => pegging.lay(card),
            Self::Go => Ok(pegging.go()),
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Card(card) => card.fmt(f),
            Self::Go => f.write_str("go"),
        }
    }
}
