//! What a Game view's link says: a game that was sent, and the turn that is on show.

use super::values::Values;
use super::{Key, Link, View};
use crate::calculator::{Expected, Notices};
use crate::formats::save::{LinkError, SavedGame};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameInput {
    /// A whole game, packed. Without one, the view has the game on this device.
    pub sent: String,
    /// After how many entries the game is shown, while it is stepped through.
    pub turn: Option<usize>,
    /// Whether a sent game's turns are judged.
    pub is_reviewed: bool,
}

impl GameInput {
    pub fn read(link: &Link, notices: &mut Notices) -> Self {
        let mut values = Values { link, notices };
        Self {
            sent: values.text(Key::SentGame),
            turn: values.read(Key::Turn, Expected::Number, |text| text.parse().ok()),
            is_reviewed: values.is_on(Key::Review),
        }
    }

    pub fn write(&self, link: &mut Link) {
        let turn = self.turn.map(|turn| turn.to_string());
        link.set(Key::Turn, &turn.unwrap_or_default());
        link.set_if(self.is_reviewed, Key::Review, "1");
        link.set(Key::SentGame, &self.sent);
    }
}

impl Link {
    pub fn of_game(saved: &SavedGame) -> Result<Self, LinkError> {
        Ok(Self::new(View::of(saved.game.kind())).with(Key::SentGame, &saved.packed()?))
    }

    /// The game's link in some pasted text, which mail may have broken into lines.
    pub fn of_pasted_game(text: &str) -> Option<Result<Self, LinkError>> {
        let (_, packed) = text.rsplit_once(SENT_GAME)?;
        let without = |marks: &[char]| SavedGame::unpacked(&packed.replace(marks, ""));
        // A field of one line turns each break into a space.
        let saved = without(&['\r', '\n']).or_else(|_| without(&['\r', '\n', ' ']));
        Some(saved.and_then(|saved| Self::of_game(&saved)))
    }
}

/// What a game follows in an address.
pub(super) const SENT_GAME: &str = "#game=";

/// The game in an address. WordPress may have added a fragment of its own.
pub(super) fn sent_game(address: &str) -> &str {
    let Some((_, rest)) = address.split_once(SENT_GAME) else {
        return "";
    };
    match rest.split(['#', '?', '&']).next().unwrap_or_default() {
        // It was cut short, and must be refused rather than ignored.
        "" => ".",
        packed => packed,
    }
}
