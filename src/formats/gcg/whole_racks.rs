//! Once the bag is empty, other programs take an emptied rack for going out. So from there on a
//! rack must be whole: it is the player's later plays, and what they are left with.

use crate::scrabble::game::{Action, Game, Ruling};
use crate::scrabble::{Rack, Unseen};
use crate::table::BySeat;

/// What each player holds after the last entry, if the bag is empty. Where their leftovers and the
/// tiles that they are known to have `kept` leave a gap, the unseen tiles fill it.
pub fn final_racks(game: &Game, kept: &BySeat<Rack>) -> BySeat<Rack> {
    let state = game.state();
    let mut racks: BySeat<Rack> = BySeat::default();
    if state.tiles_in_bag() != Some(0) {
        return racks;
    }

    let mut unseen = Unseen::of(game.set(), &state.board().tiles()).rack();
    for seat in state.playing() {
        let leftover = game.log().iter().find_map(|entry| match entry.action() {
            Action::Leftover(tiles) if entry.seat() == seat => Some(tiles),
            _ => None,
        });
        racks[seat] = leftover.unwrap_or(&kept[seat]).clone();
        unseen = unseen.without(&racks[seat]);
    }

    for seat in state.playing() {
        let held = state.held(seat).unwrap_or(0);
        let gap = held.saturating_sub(racks[seat].len()).min(unseen.len());
        let filling = Rack::new(&unseen.tiles()[..gap]);
        unseen = unseen.without(&filling);
        racks[seat] = racks[seat].plus(&filling);
    }
    racks
}

/// The whole rack for each entry that comes with the bag empty. Any other entry has an empty one.
pub fn whole_racks(game: &Game, mut held: BySeat<Rack>) -> Vec<Rack> {
    let mut racks = vec![Rack::default(); game.log().len()];

    for (index, (entry, outcome)) in game.log().iter().zip(game.outcomes()).enumerate().rev() {
        let action = entry.action();
        let has_own_rack = !action.is_ending() && *action != Action::Challenged(Ruling::Upheld);
        if outcome.in_bag != Some(0) || outcome.stranded().is_some() || !has_own_rack {
            continue;
        }

        let rack = &mut held[outcome.seat()];
        if let Some(score) = outcome.score().filter(|_| !outcome.is_withdrawn()) {
            *rack = Rack::new(&score.play().tiles()).plus(rack);
        }
        if Some(rack.len()) == outcome.held {
            racks[index] = rack.clone();
        }
    }
    racks
}
