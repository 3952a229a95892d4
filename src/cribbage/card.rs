//! Playing cards.

use std::{fmt, str::FromStr};

use super::notation;
use crate::text::excerpt;

/// A card's rank. Aces are low.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// Every rank, lowest first.
    pub const ALL: [Self; 13] = [
        Self::Ace,
        Self::Two,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Eight,
        Self::Nine,
        Self::Ten,
        Self::Jack,
        Self::Queen,
        Self::King,
    ];

    /// What the rank counts towards fifteen: an ace 1, a court card 10.
    pub const fn value(self) -> u32 {
        match self {
            Self::Jack | Self::Queen | Self::King => 10,
            pips => pips as u32 + 1,
        }
    }

    pub(super) fn code(self) -> char {
        b"A23456789TJQK"[self as usize].into()
    }
}

/// A card's suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// Every suit.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The suit's symbol: `♥`.
    pub fn symbol(self) -> char {
        match self {
            Self::Clubs => '♣',
            Self::Diamonds => '♦',
            Self::Hearts => '♥',
            Self::Spades => '♠',
        }
    }

    pub(super) fn code(self) -> char {
        b"CDHS"[self as usize].into()
    }
}

/// A card, whose suit may be unknown. It parses from `5H`, `10d`, `J♠` or `K`, and displays as `5H` or `TD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    rank: Rank,
    suit: Option<Suit>,
}

impl Card {
    /// The card of this rank and suit.
    pub fn new(rank: Rank, suit: Suit) -> Self {
        Self {
            rank,
            suit: Some(suit),
        }
    }

    /// All 52 cards, suit by suit.
    pub fn deck() -> impl Iterator<Item = Self> + Clone {
        (0..52).map(|index| Self::new(Rank::ALL[index % 13], Suit::ALL[index / 13]))
    }

    /// The card's rank.
    pub fn rank(self) -> Rank {
        self.rank
    }

    /// The card's suit, if it was given. A card without one makes no flush or nob.
    pub fn suit(self) -> Option<Suit> {
        self.suit
    }

    /// Different cards drawn with `below`, which gives a random number less than its argument.
    pub fn draw<const N: usize>(below: &mut dyn FnMut(usize) -> usize) -> [Self; N] {
        const { assert!(N <= 52, "a deck has 52 cards") };

        let mut deck: Vec<Self> = Self::deck().collect();
        std::array::from_fn(|_| {
            let place = below(deck.len()) % deck.len();
            deck.swap_remove(place)
        })
    }

    /// Checks that one deck could hold this card as well as `others`.
    pub fn check_against(self, others: &[Self]) -> Result<(), CardError> {
        if self.suit.is_some() && others.contains(&self) {
            return Err(CardError::Duplicate(self));
        }

        let of_this_rank = others.iter().filter(|other| other.rank == self.rank);
        if of_this_rank.count() >= Suit::ALL.len() {
            return Err(CardError::FifthOfRank(self.rank));
        }
        Ok(())
    }

    /// The same as [`Card::check_all`], and that each has its suit.
    pub(super) fn check_deal(cards: &[Self]) -> Result<(), CardError> {
        Self::check_all(cards)?;
        match cards.iter().find(|card| card.suit.is_none()) {
            Some(card) => Err(CardError::NoSuit(card.rank)),
            None => Ok(()),
        }
    }

    /// Checks that one deck could hold all of `cards`.
    pub(super) fn check_all(cards: &[Self]) -> Result<(), CardError> {
        for (index, card) in cards.iter().enumerate() {
            card.check_against(&cards[..index])?;
        }
        Ok(())
    }
}

/// A card of unknown suit.
impl From<Rank> for Card {
    fn from(rank: Rank) -> Self {
        Self { rank, suit: None }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.suit {
            Some(suit) => write!(f, "{}{}", self.rank.code(), suit.code()),
            None => write!(f, "{}", self.rank.code()),
        }
    }
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        match notation::cards(text)[..] {
            [Ok(card)] => Ok(card),
            _ => Err(CardError::Unreadable(excerpt(text))),
        }
    }
}

/// Why a card cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CardError {
    /// This text is not a card.
    Unreadable(String),
    /// This card was given twice.
    Duplicate(Card),
    /// Five cards of this rank were given.
    FifthOfRank(Rank),
    /// There is no room for this card.
    TooMany(Card),
    /// A card of this rank needs a suit.
    NoSuit(Rank),
    /// A deal was given this many cards.
    NotSix(usize),
    /// A deal of this many cards, where it should be five.
    NotFive(usize),
}
