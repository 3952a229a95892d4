//! Joins what two tabs did to one game.

use super::stored::{Logged, Stored, StoredGame};
use super::{SavedGame, cribbage};

impl SavedGame {
    /// Joins two games that both came from `base`. If both changed it, this one may only have
    /// added entries, and they go after those of `theirs`. Otherwise they clash, which is `None`.
    /// So do two that each began a new deal, which may be the same deal.
    pub fn merge(&self, base: &Self, theirs: &Self) -> Option<Self> {
        if theirs == base {
            return Some(self.clone());
        }
        // The same entry twice is two entries, but the same correction twice is one.
        if self == base || (self == theirs && !self.follows(base)) {
            return Some(theirs.clone());
        }
        if self.started != base.started || theirs.started != base.started {
            return None;
        }

        use StoredGame::{Cribbage, Scrabble};
        let mut merged = Stored::of(theirs);
        match (
            &mut merged.game,
            Stored::of(self).game,
            Stored::of(base).game,
        ) {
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
    fn follows(&self, earlier: &Self) -> bool {
        use StoredGame::{Cribbage, Scrabble};
        let only_adds = match (Stored::of(self).game, Stored::of(earlier).game) {
            (Scrabble(game), Scrabble(earlier)) => game.added_to(&earlier).is_some(),
            (Cribbage(game), Cribbage(earlier)) => game.added_to(&earlier).is_some(),
            _ => false,
        };
        only_adds && self.started == earlier.started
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
