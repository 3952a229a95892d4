//! All that a player knows when it is their turn.

use super::{Candidate, Equity, Leaves, Move};
use crate::scrabble::{Board, RACK_SIZE, Rack, TileSet, Unseen};

/// What moves are compared by.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// Their scores and their leaves.
    Leaves(Leaves),
    /// The bag is empty, and the other player has these tiles. Going out gains twice theirs, and any
    /// other move is charged twice its leave. Only an [`Endgame`](crate::scrabble::Endgame) can say more.
    Endgame(Rack),
    /// Points alone, since no leaves have been learnt for the tile set.
    NoModel,
    /// Points alone, since some of the rack is not known.
    PartOfRack,
    /// Points alone, since the bag is empty and several others hold the rest.
    SeveralOpponents,
}

/// A board, the rack of the player to move, and what follows from them about the bag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    board: Board,
    rack: Rack,
    basis: Basis,
    in_bag: usize,
    fewest_to_exchange: usize,
}

impl Situation {
    /// In a game of two. It takes the first seven tiles of the rack.
    pub fn new(set: &TileSet, board: Board, rack: Rack) -> Self {
        Self::among(2, set, board, rack)
    }

    /// In a game of so many players.
    pub fn among(players: usize, set: &TileSet, board: Board, rack: Rack) -> Self {
        Self::valued_by(Leaves::of(set), players, set, board, rack)
    }

    /// With a model in the making, or with none.
    #[doc(hidden)]
    pub fn valued_by(
        leaves: Option<Leaves>,
        players: usize,
        set: &TileSet,
        board: Board,
        rack: Rack,
    ) -> Self {
        let rack = rack.chosen(u8::MAX >> 1);
        let seen = [&board.tiles(), rack.tiles()].concat();
        let in_set: usize = set.kinds().iter().map(|kind| usize::from(kind.count)).sum();
        let unseen = in_set.saturating_sub(seen.len());
        let in_bag = unseen.saturating_sub(players.saturating_sub(1).saturating_mul(RACK_SIZE));

        let basis = match in_bag {
            0 if players == 2 && unseen > 0 => Basis::Endgame(Unseen::of(set, &seen).rack()),
            0 => Basis::SeveralOpponents,
            _ if rack.len() < RACK_SIZE => Basis::PartOfRack,
            _ => leaves.map_or(Basis::NoModel, Basis::Leaves),
        };
        Self {
            board,
            rack,
            basis,
            in_bag,
            fewest_to_exchange: set.fewest_to_exchange(),
        }
    }

    /// The same, where the player is known to hold more tiles than these.
    pub(crate) fn with_part_of_rack(mut self) -> Self {
        self.basis = Basis::PartOfRack;
        self
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The player's tiles.
    pub fn rack(&self) -> &Rack {
        &self.rack
    }

    /// What moves are compared by.
    pub fn basis(&self) -> &Basis {
        &self.basis
    }

    /// How many tiles are in the bag.
    pub fn in_bag(&self) -> usize {
        self.in_bag
    }

    /// What a move of this rack leaves, and what that is worth.
    pub fn weigh(&self, action: Move) -> Candidate {
        let leave = self.rack.without(&action.tiles());
        let leave_value = match (&self.basis, &action) {
            (Basis::Leaves(_), Move::Pass) => self.value_of_passing(),
            _ => self.value_of(&leave),
        };
        Candidate {
            action,
            leave,
            leave_value,
        }
    }

    /// An exchange is worth weighing only where its leave has a value.
    pub(crate) fn most_to_exchange(&self) -> usize {
        match self.basis {
            Basis::Leaves(_) if self.in_bag >= self.fewest_to_exchange => self.in_bag,
            _ => 0,
        }
    }

    /// The worth of each choice of the rack's tiles, with a bit for each.
    pub(crate) fn leave_values(&self) -> [Equity; 1 << RACK_SIZE] {
        match &self.basis {
            Basis::Leaves(leaves) => leaves.value_of_each_choice(&self.rack),
            Basis::Endgame(_) => {
                std::array::from_fn(|choice| self.value_of(&self.rack.chosen(choice as u8)))
            }
            _ => [Equity::ZERO; 1 << RACK_SIZE],
        }
    }

    pub(super) fn value_of(&self, leave: &Rack) -> Equity {
        match &self.basis {
            Basis::Leaves(leaves) => leaves.value(leave),
            Basis::Endgame(opponent) if leave.is_empty() => Equity::from(2 * opponent.value()),
            Basis::Endgame(_) => Equity::ZERO - Equity::from(2 * leave.value()),
            _ => Equity::ZERO,
        }
    }

    /// The model stops at six tiles. Keeping seven counts as exchanging one at random.
    fn value_of_passing(&self) -> Equity {
        let without = |place: usize| self.value_of(&self.rack.chosen(!(1 << place))).0;
        Equity((0..RACK_SIZE).map(without).sum::<i32>() / RACK_SIZE as i32)
    }
}
