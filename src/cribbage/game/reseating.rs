//! A card that was laid in turn belongs to whoever's turn it was, so it follows a correction.

use super::deal::Deal;
use super::{Entry, Game};

impl Game {
    /// The log with `removed` entries at `index` giving way to `new`. Each later card and go that
    /// was in turn is given to whoever's turn it then is.
    pub(super) fn spliced(&self, index: usize, removed: usize, new: Option<Entry>) -> Vec<Entry> {
        let players = self.players();
        let mut log = self.log[..index].to_vec();

        // An entry that is refused leaves its deal as it was.
        let mut as_it_was = Deal::by(self.setup.first_dealer(), players, self.setup.rules());
        for &entry in &log {
            as_it_was.take(players, entry).ok();
        }
        let mut as_it_is = as_it_was.clone();
        for &entry in &self.log[index..index + removed] {
            as_it_was.take(players, entry).ok();
        }
        if let Some(entry) = new {
            as_it_is.take(players, entry).ok();
            log.push(entry);
        }

        for &old in &self.log[index + removed..] {
            let mut entry = old;
            if let Entry::Lay { seat, .. } | Entry::Go { seat } = &mut entry
                && as_it_was.play.turns.to_lay().is_none_or(|due| due == *seat)
            {
                *seat = as_it_is.play.turns.to_lay().unwrap_or(*seat);
            }
            as_it_was.take(players, old).ok();
            as_it_is.take(players, entry).ok();
            log.push(entry);
        }
        log
    }
}
