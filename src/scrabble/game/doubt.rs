//! What cannot be right about an entry that counts all the same.

use super::{Action, Entry, Objection, Outcome, State};
use crate::scrabble::{Letter, PlayScore, RACK_SIZE, Rack, Tile, TileSet};

/// Something that cannot have happened as it was entered. The entry counts all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Doubt {
    /// The score that was given is not ours.
    #[non_exhaustive]
    ScoreDiffers {
        /// The table's score, which stands.
        given: i32,
        /// Ours.
        counted: i32,
    },
    /// The rules do not allow it here, but a record counted it.
    OutOfOrder(Objection),
    /// The set has no such tile.
    NotATile(Letter),
    /// With the board, it needs more of a tile than the set has.
    #[non_exhaustive]
    Surplus {
        /// The letter, or [`Letter::ANY`] for blanks.
        letter: Letter,
        /// How many it needs.
        needed: usize,
        /// How many the set has.
        available: usize,
    },
    /// It has more tiles than the player can have held.
    #[non_exhaustive]
    TooManyTiles {
        /// How many it has.
        tiles: usize,
        /// The most that were on the rack.
        held: usize,
    },
    /// It uses this tile, which is not on the rack and for which the rack has no room.
    NotOnRack(Letter),
    /// It exchanges no tiles.
    EmptyExchange,
    /// It is an exchange with no more than this many tiles in the bag.
    BagTooLow(usize),
    /// The player went out, though the board leaves them this many tiles.
    NotOut(usize),
    /// The leftover tiles are not as many as the board leaves.
    #[non_exhaustive]
    LeftoverCount {
        /// How many were entered.
        tiles: usize,
        /// How many there should be.
        expected: usize,
    },
    /// A player who did not go out has no tiles.
    NoLeftovers,
}

/// Checks a turn's tiles and rack against each other, the board and the bag.
pub(super) fn about_turn(
    set: &TileSet,
    before: &State,
    entry: &Entry,
    score: Option<&PlayScore>,
) -> Vec<Doubt> {
    let used = match score {
        Some(score) => Rack::new(&score.play().tiles()),
        None => entry.tiles_used(),
    };
    let rack = entry.rack.clone().unwrap_or_default();
    let held = before.held(entry.seat).unwrap_or(RACK_SIZE);
    let mut doubts = Vec::new();

    let mut tiles = rack.len().max(used.len());
    if let Action::Exchange(exchange) = &entry.action {
        tiles = tiles.max(exchange.count());
        if exchange.count() == 0 {
            doubts.push(Doubt::EmptyExchange);
        }
        if before.bag.left < set.fewest_to_exchange() {
            doubts.push(Doubt::BagTooLow(before.bag.left));
        }
    }

    // A rack may be only partly known, so a tile that it lacks matters only if it has no room.
    let in_hand = rack.including(&used);
    if tiles > held {
        doubts.push(Doubt::TooManyTiles { tiles, held });
    } else if let Some(tile) = used.without(&rack).tiles().first()
        && in_hand.len() > held
    {
        doubts.push(Doubt::NotOnRack(tile.letter));
    }

    doubts.extend(about_tiles(set, &in_hand, &before.board.tiles()));
    doubts
}

/// Checks that the set has `tiles`, as well as those that are `elsewhere`.
pub(super) fn about_tiles(set: &TileSet, tiles: &Rack, elsewhere: &[Tile]) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    if let Some(unknown) = tiles
        .tiles()
        .iter()
        .find(|tile| set.kind(tile.letter).is_none())
    {
        doubts.push(Doubt::NotATile(unknown.letter));
    }

    for (kind, needed) in set.shortages(tiles.tiles(), elsewhere) {
        doubts.push(Doubt::Surplus {
            letter: kind.letter,
            needed,
            available: kind.count.into(),
        });
    }
    doubts
}

/// Flags a score that the table gave, where the rules give another.
pub(super) fn check_given_score(entry: &Entry, outcome: &mut Outcome) {
    let Some(given) = entry.given else { return };
    let counted = outcome.by_the_rules;

    // Records give the tiles for going out once or doubled, and do not say by which rules.
    let gained = outcome.gained.value() as i32;
    let is_either_rule =
        matches!(entry.action, Action::WentOut(Some(_))) && [gained, 2 * gained].contains(&given);

    if given != counted && !is_either_rule && outcome.stranded.is_none() {
        outcome
            .doubts
            .insert(0, Doubt::ScoreDiffers { given, counted });
    }
}
