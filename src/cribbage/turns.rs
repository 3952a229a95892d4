//! Whose turn it is in the pegging, when two play and only the cards and goes are known.

use std::fmt;

use super::Peg;
use super::pegging::{CARDS_EACH, any_card_fits};

/// One of two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The dealer's opponent, who leads.
    Pone,
    /// The player who has the crib.
    Dealer,
}

impl Player {
    /// Both, in the order that they begin.
    pub const ALL: [Self; 2] = [Self::Pone, Self::Dealer];

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::Pone => Self::Dealer,
            Self::Dealer => Self::Pone,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pone => "Pone",
            Self::Dealer => "Dealer",
        })
    }
}

/// The players lay in turn, passing over one who has said go or has no cards left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turns {
    last_to_lay: Option<Player>,
    /// Who has said go since the count began.
    said_go: Option<Player>,
    laid: [u32; 2],
}

impl Turns {
    /// Who lays next. If neither can, more cards than a deal has are taken turn about.
    pub fn to_lay(&self) -> Player {
        let next = self.last_to_lay.map_or(Player::Pone, Player::other);
        if !self.can_lay(next) && self.can_lay(next.other()) {
            return next.other();
        }
        next
    }

    /// Whether all eight cards are down.
    pub fn all_are_laid(&self) -> bool {
        self.laid.iter().all(|&laid| laid >= CARDS_EACH)
    }

    /// Whether there were more cards than two players hold.
    pub fn is_past_the_deal(&self) -> bool {
        self.laid.iter().any(|&laid| laid > CARDS_EACH)
    }

    /// Whether the other player could lay on, if the one whose turn it is said go.
    pub fn other_can_lay(&self) -> bool {
        self.can_lay(self.to_lay().other())
    }

    /// How many cards a player has yet to lay.
    pub fn cards_left(&self, player: Player) -> u32 {
        CARDS_EACH.saturating_sub(self.laid[player as usize])
    }

    /// How many cards the other player can answer the next one with.
    pub fn cards_to_reply(&self) -> u32 {
        match self.other_can_lay() {
            true => self.cards_left(self.to_lay().other()),
            false => 0,
        }
    }

    /// Whether a go at this count is one player's alone. While any card would fit, nobody is stuck:
    /// a go can only mean that the cards have run out.
    pub fn go_is_for_one(&self, count: u32) -> bool {
        !any_card_fits(count) && self.other_can_lay()
    }

    /// The player whose turn it is says go, and is given back.
    pub fn say_go(&mut self) -> Player {
        let player = self.to_lay();
        self.said_go = Some(player);
        player
    }

    /// Takes in a card or the end of a count, and gives whose points they are.
    pub fn take(&mut self, peg: Peg) -> Player {
        if peg.card().is_some() {
            let player = self.to_lay();
            self.laid[player as usize] += 1;
            self.last_to_lay = Some(player);
        }
        if peg.ends_count() {
            self.said_go = None;
        }
        self.last_to_lay.unwrap_or(Player::Pone)
    }

    fn can_lay(&self, player: Player) -> bool {
        self.laid[player as usize] < CARDS_EACH && self.said_go != Some(player)
    }
}
