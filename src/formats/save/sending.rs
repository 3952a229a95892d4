//! A game on its way to someone else: in a link, or in a post.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{AnyGame, Kinship, SaveError, SavedGame};
use crate::scrabble::Rack;
use crate::scrabble::game::{Action, Entry, Exchange};
use crate::{cribbage, scrabble};

/// How the saved game is wrapped. The game has its own format inside.
const VERSION: u32 = 1;
const BEST_COMPRESSION: u8 = 10;
/// Some browsers and messengers cut a longer one.
pub(crate) const MAX_CHARACTERS: usize = 32_000;
/// The most that a link may inflate to.
pub(crate) const MAX_BYTES: usize = 1_000_000;

/// Why a game cannot go into a link, or come out of one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// Its end is missing, or some of it has changed.
    Damaged,
    /// A later release made it.
    Newer,
    /// The game is past a limit.
    TooLong,
    /// It is whole, and what it holds is not a game.
    Game(SaveError),
}

/// What goes into a post besides the plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disclosed {
    /// The racks, and the tiles that were exchanged.
    pub racks: bool,
    /// The notes.
    pub notes: bool,
}

impl SavedGame {
    /// The value of `game` in a link's fragment: a version, a full stop, and the deflated game.
    ///
    /// ```
    /// use tilepeg::formats::save::SavedGame;
    ///
    /// let saved = SavedGame::read(
    ///     "format=1&game=cribbage&started=1&player=Ann&player=Bob&target=121&dealer=0&end=game",
    /// )?;
    /// assert_eq!(SavedGame::unpacked(&saved.packed()?)?, saved);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn packed(&self) -> Result<String, LinkError> {
        let text = self.write();
        if text.len() > MAX_BYTES {
            return Err(LinkError::TooLong);
        }

        let deflated = compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION);
        let packed = format!("{VERSION}.{}", BASE64.encode(deflated));
        match packed.len() {
            ..=MAX_CHARACTERS => Ok(packed),
            _ => Err(LinkError::TooLong),
        }
    }

    /// Reads what [`SavedGame::packed`] gave. A sentence's full stop, or anything else that cannot be
    /// part of it, may follow.
    pub fn unpacked(packed: &str) -> Result<Self, LinkError> {
        let (version, rest) = packed.split_once('.').ok_or(LinkError::Damaged)?;
        match version.parse() {
            Ok(VERSION) => {}
            Ok(later) if later > VERSION => return Err(LinkError::Newer),
            _ => return Err(LinkError::Damaged),
        }

        let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_');
        let digits = rest.split(is_foreign).next().unwrap_or_default();
        if digits.len() > MAX_CHARACTERS {
            return Err(LinkError::TooLong);
        }

        let deflated = BASE64.decode(digits).or(Err(LinkError::Damaged))?;
        let bytes =
            decompress_to_vec_zlib_with_limit(&deflated, MAX_BYTES).map_err(|error| match error
                .status
            {
                TINFLStatus::HasMoreOutput => LinkError::TooLong,
                _ => LinkError::Damaged,
            })?;

        let text = String::from_utf8(bytes).or(Err(LinkError::Damaged))?;
        Self::read(&text).map_err(|error| match error {
            SaveError::Newer(_) => LinkError::Newer,
            error => LinkError::Game(error),
        })
    }

    /// A copy for readers. It is another game than this, so that it never takes this one's place.
    #[must_use]
    pub fn published(&self, disclosed: Disclosed) -> Self {
        let game = match &self.game {
            AnyGame::Scrabble(game) => {
                let log = game
                    .log()
                    .iter()
                    .map(|entry| published(entry.clone(), disclosed));
                scrabble::game::Game::from_log(game.setup().clone(), log.collect())
                    .ok()
                    .map(AnyGame::Scrabble)
            }
            AnyGame::Cribbage(game) if !disclosed.notes => {
                cribbage::game::Game::from_log(game.setup().clone(), game.log().to_vec())
                    .ok()
                    .map(AnyGame::Cribbage)
            }
            whole => Some(whole.clone()),
        };

        // Taking things out of a log cannot make it too long.
        let game = game.unwrap_or_else(|| self.game.rematch());
        Self {
            serial: game.fingerprint(),
            is_received: true,
            ..Self::new(self.started, game)
        }
    }

    /// The nearest to it of some stored games, by its place among them. `None` if none is a copy.
    pub fn nearest_copy(&self, stored: &[Self]) -> Option<(usize, Kinship)> {
        let nearest_first = [
            Kinship::Same,
            Kinship::Earlier,
            Kinship::Later,
            Kinship::Diverged,
        ];
        nearest_first.into_iter().find_map(|kinship| {
            let place = stored
                .iter()
                .position(|copy| self.kinship(copy) == Some(kinship))?;
            Some((place, kinship))
        })
    }
}

fn published(mut entry: Entry, disclosed: Disclosed) -> Entry {
    if !disclosed.notes {
        entry = entry.with_note("");
    }
    if !disclosed.racks {
        if let Action::Exchange(exchange) = &mut entry.action {
            *exchange = Exchange::Count(exchange.count() as u8);
        }
        entry = entry.with_rack(Rack::default());
    }
    entry
}
