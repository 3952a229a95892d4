//! Joins what two tabs did to one game.

use super::logged::Logged;
use super::stored::StoredGame;
use super::{AnyGame, SavedGame, cribbage};

impl SavedGame {
    /// Joins two games that both came from `base`. If both changed it, this one may only have
    /// added entries, and they go after those of `theirs`. Otherwise they clash, which is `None`.
    /// So do two that each began a new deal, which may be the same deal.
    pub fn merge(&self, base: &Self, theirs: &Self) -> Option<Self> {
        if theirs == base {
            return Some(self.clone());
        }
        if self == base {
            return Some(theirs.clone());
        }
        if self.id() != base.id() || theirs.id() != base.id() {
            return None;
        }

        let changer = |is_unchanged_here: bool| if is_unchanged_here { theirs } else { self };
        Some(Self {
            game: self.merged_game(base, theirs)?,
            is_received: changer(self.is_received == base.is_received).is_received,
            clock: changer(self.clock == base.clock).clock.clone(),
            revision: self.joined_revision(theirs),
            ..*self
        })
    }

    fn merged_game(&self, base: &Self, theirs: &Self) -> Option<AnyGame> {
        if theirs.game == base.game {
            return Some(self.game.clone());
        }
        // The same entry twice is two entries, but the same correction twice is one.
        if self.game == base.game || (self.game == theirs.game && !self.follows(base)) {
            return Some(theirs.game.clone());
        }

        use StoredGame::{Cribbage, Scrabble};
        let [mut merged, mine, base] =
            [theirs, self, base].map(|saved| StoredGame::of(&saved.game));
        match (&mut merged, mine, base) {
            (Scrabble(merged), Scrabble(mine), Scrabble(base)) => merged.take_in(&mine, &base)?,
            (Cribbage(merged), Cribbage(mine), Cribbage(base)) => {
                if deals(&mine) > deals(&base) && deals(merged) > deals(&base) {
                    return None;
                }
                merged.take_in(&mine, &base)?;
            }
            _ => return None,
        }
        merged.open().ok()
    }

    /// Whether this is `earlier`, with or without more entries.
    pub(super) fn follows(&self, earlier: &Self) -> bool {
        use StoredGame::{Cribbage, Scrabble};
        match (StoredGame::of(&self.game), StoredGame::of(&earlier.game)) {
            (Scrabble(game), Scrabble(earlier)) => game.added_to(&earlier).is_some(),
            (Cribbage(game), Cribbage(earlier)) => game.added_to(&earlier).is_some(),
            _ => false,
        }
    }
}

/// How many times the deal has passed.
fn deals(game: &cribbage::Stored) -> usize {
    let passes_the_deal = |entry: &&cribbage::Entry| matches!(entry, cribbage::Entry::NextDeal(_));
    game.log.iter().filter(passes_the_deal).count()
}

impl<Setup: PartialEq, Entry: Clone + PartialEq> Logged<Setup, Entry> {
    /// The entries that this has more than `earlier`, if that is all the difference.
    fn added_to(&self, earlier: &Self) -> Option<&[Entry]> {
        if self.setup != earlier.setup {
            return None;
        }
        self.log.strip_prefix(earlier.log.as_slice())
    }

    /// Adds the entries that `other` added to `base`. Under another setup they could mean
    /// something else, as when the players have changed seats.
    fn take_in(&mut self, other: &Self, base: &Self) -> Option<()> {
        if self.setup != base.setup {
            return None;
        }
        self.log.extend_from_slice(other.added_to(base)?);
        Some(())
    }
}
