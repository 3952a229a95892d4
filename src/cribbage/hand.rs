//! Four cards and the starter.

use std::str::FromStr;

use super::{Card, CardError, HandKind, Rules, notation};

/// Up to four cards and a starter, all from one deck. An unfinished hand scores what it holds so far.
///
/// It parses from a list of cards, of which a fifth is the starter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    pub(super) slots: [Option<Card>; 5],
    /// Whether it is whole with three cards, as in five-card cribbage. Its fourth slot stays empty.
    is_short: bool,
}

impl Hand {
    /// The starter's index in [`Hand::slots`], and so the number of cards held.
    pub const STARTER: usize = 4;

    /// A hand of up to four cards, with or without its starter.
    pub fn new(cards: &[Card], starter: Option<Card>) -> Result<Self, CardError> {
        Self::holding(Self::STARTER, cards, starter)
    }

    /// The same, for a hand that is whole with so many cards.
    pub(crate) fn holding(
        held: usize,
        cards: &[Card],
        starter: Option<Card>,
    ) -> Result<Self, CardError> {
        if let Some(&extra) = cards.get(held) {
            return Err(CardError::TooMany(extra));
        }
        Card::check_all(cards)?;
        if let Some(starter) = starter {
            starter.check_against(cards)?;
        }

        let card = |slot: usize| cards.get(slot).copied();
        Ok(Self {
            slots: [card(0), card(1), card(2), card(3), starter],
            ..Self::empty(held)
        })
    }

    /// The cards held, without the starter.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.slots[..Self::STARTER].iter().flatten().copied()
    }

    /// The starter.
    pub fn starter(&self) -> Option<Card> {
        self.slots[Self::STARTER]
    }

    /// How many cards it has when it is whole, without the starter: four, or in five-card three.
    pub fn size(&self) -> usize {
        Self::STARTER - usize::from(self.is_short)
    }

    /// Whether all its cards and the starter are there.
    pub fn is_complete(&self) -> bool {
        self.slots_in_use().all(|slot| self.slots[slot].is_some())
    }

    /// The indexes of those [`Hand::slots`] that it can fill.
    pub fn slots_in_use(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.size()).chain([Self::STARTER])
    }

    /// A place for each of the four cards, and then one for the starter.
    pub fn slots(&self) -> [Option<Card>; 5] {
        self.slots
    }

    /// Five cards at random: see [`Card::draw`].
    pub fn deal(below: &mut dyn FnMut(usize) -> usize) -> Self {
        Self {
            slots: Card::draw(below).map(Some),
            is_short: false,
        }
    }

    /// The hand that two fields of text describe, and an error for each part that it leaves out.
    pub fn read(cards: &str, starter: &str) -> (Self, Vec<CardError>) {
        Self::empty(Self::STARTER).with_typed(cards, starter)
    }

    fn empty(held: usize) -> Self {
        Self {
            slots: [None; 5],
            is_short: held < Self::STARTER,
        }
    }

    fn with_typed(self, cards: &str, starter: &str) -> (Self, Vec<CardError>) {
        let mut hand = self;
        let mut errors = Vec::new();

        // The starter goes first, so that a fifth card cannot take its place.
        for (text, first_slot) in [(starter, Self::STARTER), (cards, 0)] {
            for card in notation::cards(text) {
                if let Err(error) = card.and_then(|card| hand.add(card, first_slot)) {
                    errors.push(error);
                }
            }
        }
        (hand, errors)
    }

    /// Puts a card in the first free slot from `first_slot` on.
    fn add(&mut self, card: Card, first_slot: usize) -> Result<(), CardError> {
        let held: Vec<Card> = self.slots.into_iter().flatten().collect();
        card.check_against(&held)?;

        let is_free = |&slot: &usize| slot >= first_slot && self.slots[slot].is_none();
        let slot = self
            .slots_in_use()
            .find(is_free)
            .ok_or(CardError::TooMany(card))?;
        self.slots[slot] = Some(card);
        Ok(())
    }
}

impl Rules {
    /// [`Hand::read`], for a hand or crib of this game. A card past those held is the starter.
    pub fn read_hand(self, kind: HandKind, cards: &str, starter: &str) -> (Hand, Vec<CardError>) {
        Hand::empty(self.held(kind)).with_typed(cards, starter)
    }
}

impl FromStr for Hand {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        let (hand, errors) = Self::read(text, "");
        match errors.into_iter().next() {
            Some(error) => Err(error),
            None => Ok(hand),
        }
    }
}
