//! Pegging: what each card scores as it is laid.

use super::{Card, CardError, Rank};

pub(super) const MAX_COUNT: u32 = 31;

/// Whether nobody who has a card could be stuck at this count.
pub(crate) fn any_card_fits(count: u32) -> bool {
    count + Rank::King.value() <= MAX_COUNT
}

/// What one card, or a go, scored. It displays as it is called: "run of three and fifteen, for 5".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peg {
    card: Option<Card>,
    count: u32,
    /// Cards of this rank in a row, this one included.
    pub(crate) of_a_kind: u32,
    /// Cards in the run, or 0.
    run: u32,
}

impl Peg {
    /// For a card laid on a count, whose cards are given latest first. `None` if it would pass 31.
    pub(super) fn laid_on(
        count: u32,
        earlier: impl Iterator<Item = Rank> + Clone,
        card: Card,
    ) -> Option<Self> {
        let count = count + card.rank().value();
        let latest_first = std::iter::once(card.rank()).chain(earlier);
        let of_a_kind = latest_first.clone().take_while(|&rank| rank == card.rank());

        (count <= MAX_COUNT).then(|| Self {
            card: Some(card),
            count,
            of_a_kind: of_a_kind.count() as u32,
            run: longest_run(latest_first),
        })
    }

    /// The card laid. A go has none.
    pub fn card(self) -> Option<Card> {
        self.card
    }

    /// The count with this card, or the count at which the go was called.
    pub fn count(self) -> u32 {
        self.count
    }

    /// What it scored.
    pub fn points(self) -> u32 {
        self.for_run() + self.for_pairs() + self.for_count() + self.for_go()
    }

    /// Two for each pair among the cards of a kind: 2, 6 or 12.
    pub fn for_pairs(self) -> u32 {
        self.of_a_kind * self.of_a_kind.saturating_sub(1)
    }

    /// One for each card of a run.
    pub fn for_run(self) -> u32 {
        self.run
    }

    /// Two for making 15 or 31.
    pub fn for_count(self) -> u32 {
        match (self.card, self.count) {
            (Some(_), 15 | MAX_COUNT) => 2,
            _ => 0,
        }
    }

    /// One for a go.
    pub fn for_go(self) -> u32 {
        match (self.card, self.count) {
            (None, 1..) => 1,
            _ => 0,
        }
    }

    /// Whether the count starts again after this.
    pub fn ends_count(self) -> bool {
        self.card.is_none() || self.count == MAX_COUNT
    }
}

/// Why a card cannot be laid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PeggingError {
    /// The card would take the count past 31.
    #[non_exhaustive]
    PastThirtyOne {
        /// The card.
        card: Card,
        /// The count that it would make.
        count: u32,
    },
    /// One deck cannot hold the card as well as those laid before it.
    Card(#[from] CardError),
}

/// The cards laid in one deal.
///
/// ```
/// use tilepeg::cribbage::{Pegging, Rank};
///
/// let mut pegging = Pegging::default();
/// pegging.lay(Rank::Four.into())?;
/// pegging.lay(Rank::Six.into())?;
/// assert_eq!(pegging.lay(Rank::Five.into())?.to_string(), "run of three and fifteen, for 5");
/// assert_eq!(pegging.go().points(), 1);
/// # Ok::<(), tilepeg::cribbage::PeggingError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pegging {
    pegs: Vec<Peg>,
}

impl Pegging {
    /// Each card and go so far.
    pub fn pegs(&self) -> &[Peg] {
        &self.pegs
    }

    /// The count that the next card adds to. It is 0 after a go or 31.
    pub fn count(&self) -> u32 {
        match self.pegs.last() {
            Some(last) if !last.ends_count() => last.count,
            _ => 0,
        }
    }

    /// All points pegged, by whichever player.
    pub fn total(&self) -> u32 {
        self.pegs.iter().map(|peg| peg.points()).sum()
    }

    /// Lays a card. One that is refused changes nothing.
    pub fn lay(&mut self, card: Card) -> Result<Peg, PeggingError> {
        card.check_against(&self.cards().collect::<Vec<_>>())?;

        let count = self.count() + card.rank().value();
        let peg = self.peg_of(card);
        Ok(self.add(peg.ok_or(PeggingError::PastThirtyOne { card, count })?))
    }

    pub(crate) fn cards(&self) -> impl Iterator<Item = Card> {
        self.pegs.iter().filter_map(|peg| peg.card)
    }

    /// What a card would peg. `None` if it would pass 31.
    pub(super) fn peg_of(&self, card: Card) -> Option<Peg> {
        // No pair or run reaches back across a go or 31.
        let this_count = self.pegs.iter().rev().take_while(|peg| !peg.ends_count());
        let earlier = this_count.filter_map(|peg| peg.card).map(Card::rank);
        Peg::laid_on(self.count(), earlier, card)
    }

    /// Nobody can play, or the last card is down: 1 to whoever laid last. At a count of 0 it scores nothing.
    pub fn go(&mut self) -> Peg {
        self.add(Peg {
            card: None,
            count: self.count(),
            of_a_kind: 0,
            run: 0,
        })
    }

    pub(super) fn add(&mut self, peg: Peg) -> Peg {
        self.pegs.push(peg);
        peg
    }
}

/// The most ranks from the first on that make a run in any order, or 0.
fn longest_run(ranks: impl Iterator<Item = Rank>) -> u32 {
    let mut is_held = [false; Rank::ALL.len()];
    let mut lowest = Rank::King;
    let mut highest = Rank::Ace;
    let mut longest = 0;

    for (length, rank) in (1..).zip(ranks) {
        if is_held[rank as usize] {
            break;
        }
        is_held[rank as usize] = true;
        lowest = lowest.min(rank);
        highest = highest.max(rank);

        let has_no_gap = highest as u32 - lowest as u32 + 1 == length;
        if length >= 3 && has_no_gap {
            longest = length;
        }
    }
    longest
}
