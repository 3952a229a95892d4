//! The premiums and blanks that a word on the score sheet was worked out from.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::scrabble::{LetterPremium, Placement};

/// Positions count from 1.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredPremiums {
    #[serde(skip_serializing_if = "is_default")]
    dl: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    tl: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    ql: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    blanks: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    times: Option<u32>,
}

impl StoredPremiums {
    pub fn of(placement: &Placement) -> Self {
        let under = |wanted: LetterPremium| {
            let premiums = placement.premiums.iter().filter(|each| each.1 == wanted);
            premiums.map(|&(position, _)| position).collect()
        };
        Self {
            dl: under(LetterPremium::Double),
            tl: under(LetterPremium::Triple),
            ql: under(LetterPremium::Quadruple),
            blanks: placement.blanks.clone(),
            times: Some(placement.times).filter(|&times| times != 1),
        }
    }

    pub fn open(self) -> Placement {
        let mut placement = Placement::new().times(self.times.unwrap_or(1));
        placement.blanks = self.blanks;

        for (positions, premium) in [
            (self.dl, LetterPremium::Double),
            (self.tl, LetterPremium::Triple),
            (self.ql, LetterPremium::Quadruple),
        ] {
            let placed = positions.into_iter().map(|position| (position, premium));
            placement.premiums.extend(placed);
        }
        placement.premiums.sort_unstable();
        placement
    }
}
