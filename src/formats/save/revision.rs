//! Which of two copies of a game is the later.
//!
//! Each sitting that changes a game counts its changes in it. So a copy that has all the changes of
//! another has no lower count for any sitting, and no device's clock is relied on.

use std::collections::BTreeMap;

use super::{AnyGame, SavedGame};

/// How one copy of a game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    /// Neither has anything that the other lacks.
    Same,
    /// The other went on from this one.
    Earlier,
    /// This one went on from the other.
    Later,
    /// Each has changes that the other lacks.
    Diverged,
}

/// For each sitting, how many changes it made.
type Edits = BTreeMap<u32, u32>;

/// Changes that leave the game itself as it was, such as to its clock, are all counted under this.
/// So pausing a game that has been sent does not set it apart from the copy that comes back.
const BESIDE_THE_GAME: u32 = 0;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Revision {
    pub edits: Edits,
    /// When the last was made.
    pub changed: Option<u64>,
}

impl SavedGame {
    /// The game after a change, which is counted. `None` if it changes nothing. `sitting` is a
    /// random number, drawn when the game was opened.
    pub fn revised<E>(
        &self,
        sitting: u32,
        now: u64,
        change: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<Option<Self>, E> {
        let mut after = self.clone();
        change(&mut after)?;
        if after == *self {
            return Ok(None);
        }

        let mut edits = self.edits();
        let sitting = if after.game == self.game {
            BESIDE_THE_GAME
        } else {
            sitting
        };
        let count = edits.entry(sitting).or_default();
        *count = count.saturating_add(1);
        let changed = self.changed().max(Some(now));

        after.revision = Revision { edits, changed };
        Ok(Some(after))
    }

    /// When it was last [revised](Self::revised), in milliseconds since 1970.
    pub fn changed(&self) -> Option<u64> {
        self.revision.changed
    }

    /// How it stands to another copy. `None` if that is of another game.
    ///
    /// ```
    /// use tilepeg::formats::save::{Kinship, SaveError, SavedGame};
    ///
    /// let backed_up = SavedGame::read(
    ///     "format=1&game=cribbage&started=1&player=Ann&player=Bob&target=121&dealer=0&end=game",
    /// )?;
    /// let corrected = backed_up.revised(7, 1798228800000, |saved| {
    ///     saved.game.rename(&["Anne".to_owned()]);
    ///     Ok::<(), SaveError>(())
    /// })?;
    /// assert_eq!(corrected.and_then(|game| game.kinship(&backed_up)), Some(Kinship::Later));
    /// # Ok::<(), SaveError>(())
    /// ```
    pub fn kinship(&self, other: &Self) -> Option<Kinship> {
        (self.id() == other.id()).then(|| match (self.supersedes(other), other.supersedes(self)) {
            (true, false) => Kinship::Later,
            (false, true) => Kinship::Earlier,
            _ if self.game.apart_from_match() == other.game.apart_from_match() => Kinship::Same,
            _ => Kinship::Diverged,
        })
    }

    /// Whether every change that made `other` has been made to this.
    pub(super) fn has_edits_of(&self, other: &Self) -> bool {
        let edits = self.edits();
        let is_made = |(sitting, count)| edits.get(&sitting) >= Some(&count);
        other.edits().into_iter().all(is_made)
    }

    /// The revision of a game that has the changes of both.
    pub(super) fn joined_revision(&self, other: &Self) -> Revision {
        let mut edits = self.revision.edits.clone();
        for (&sitting, &count) in &other.revision.edits {
            let joined = edits.entry(sitting).or_default();
            *joined = count.max(*joined);
        }

        let changed = self.changed().max(other.changed());
        Revision { edits, changed }
    }

    fn supersedes(&self, other: &Self) -> bool {
        let differs_only_in_date = self.game == other.game && self.changed() > other.changed();
        // A game from an earlier format counted no changes, so only its entries can tell.
        let goes_on_from_it = other.changed().is_none() && self.follows(other);

        let edits = self.edits();
        let is_made = |(sitting, count)| {
            edits.get(&sitting) >= Some(&count)
                || (sitting == BESIDE_THE_GAME && self.game != other.game)
        };

        other.edits().into_iter().all(is_made) || differs_only_in_date || goes_on_from_it
    }

    /// A game that has never been changed counts as one sitting, named by what it holds.
    fn edits(&self) -> Edits {
        if !self.revision.edits.is_empty() {
            return self.revision.edits.clone();
        }

        Edits::from([(self.game.fingerprint(), 1)])
    }
}

impl AnyGame {
    /// The match score follows from other games, so it is no change to this one.
    fn apart_from_match(&self) -> Self {
        match self {
            Self::Cribbage(game) => Self::Cribbage(game.without_match_score()),
            other => other.clone(),
        }
    }
}
