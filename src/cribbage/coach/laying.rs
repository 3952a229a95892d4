//! Which card to lay: its points now, less what the reply is likely to bring.

use std::cmp::Reverse;

use crate::cribbage::pegging::MAX_COUNT;
use crate::cribbage::{Card, CardError, Peg, Pegging, Rank, Suit};

/// What a card pegs in one way of scoring.
type PointsFor = fn(Peg) -> u32;

/// What a reply can make.
#[derive(Clone, Copy)]
pub(crate) enum Threat {
    Count(u32),
    Run,
    Pair,
    AnotherOfAKind,
}

/// A card that can be laid, and what is likely to come of it.
#[derive(Clone, Debug, PartialEq)]
pub struct CardToLay {
    card: Card,
    peg: Peg,
    /// Each reply that fits, best first, with how many unseen cards make it.
    replies: Vec<(Peg, u32)>,
    reply: f64,
}

impl Pegging {
    /// The cards of `hold` that can be laid, best first. Of equals, the higher comes first, since
    /// low cards are worth keeping. It looks one reply ahead: a [`Lookout`](super::Lookout) does better.
    ///
    /// The opponent has `their_cards` left to reply with, which may be any that are not here. That
    /// is 0 once they have said go.
    ///
    /// ```
    /// use tilepeg::cribbage::{Card, Pegging, Rank};
    ///
    /// let mut pegging = Pegging::default();
    /// pegging.lay(Rank::Six.into())?;
    /// pegging.lay(Rank::Seven.into())?;
    /// let ranked = pegging.advise(&[Rank::Two, Rank::Eight].map(Card::from), 3)?;
    /// assert_eq!(ranked[0].card().rank(), Rank::Two);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advise(&self, hold: &[Card], their_cards: u32) -> Result<Vec<CardToLay>, CardError> {
        Ok(self.advise_against(hold, their_cards, &self.unseen_beside(hold)?))
    }

    /// How many cards of each rank are neither laid nor held.
    pub(super) fn unseen_beside(&self, hold: &[Card]) -> Result<[u32; 13], CardError> {
        let mut seen: Vec<Card> = self.cards().collect();
        for &card in hold {
            card.check_against(&seen)?;
            seen.push(card);
        }
        let mut unseen = [Suit::ALL.len() as u32; Rank::ALL.len()];
        for card in seen {
            unseen[card.rank() as usize] -= 1;
        }
        Ok(unseen)
    }

    pub(super) fn advise_against(
        &self,
        hold: &[Card],
        their_cards: u32,
        unseen: &[u32; 13],
    ) -> Vec<CardToLay> {
        let mut ranked: Vec<CardToLay> = Vec::new();
        for &card in hold {
            let Some(peg) = self.peg_of(card) else {
                continue;
            };
            let option = CardToLay::new(self, card, peg, unseen, their_cards);
            let merit = |option: &CardToLay| (option.net(), option.card.rank());
            let place = ranked.partition_point(|better| merit(better) >= merit(&option));
            ranked.insert(place, option);
        }
        ranked
    }
}

impl CardToLay {
    fn new(before: &Pegging, card: Card, peg: Peg, unseen: &[u32; 13], their_cards: u32) -> Self {
        let mut after = before.clone();
        after.add(peg);

        let mut replies = Vec::new();
        if !peg.ends_count() && their_cards > 0 {
            let reply = |(rank, &cards): (Rank, &u32)| Some((after.peg_of(rank.into())?, cards));
            replies.extend(Rank::ALL.into_iter().zip(unseen).filter_map(reply));
            replies.retain(|&(_, cards)| cards > 0);
            replies.sort_by_key(|(peg, _)| Reverse(peg.points()));
        }

        // The opponent makes the best reply that they hold. If they hold none, the go is ours.
        let all = unseen.iter().sum();
        let mut reply = 0.0;
        let mut passed_over = 0;
        for &(peg, cards) in &replies {
            let holds_no_better = chance_of_none(passed_over, all, their_cards);
            passed_over += cards;
            let chance = holds_no_better - chance_of_none(passed_over, all, their_cards);
            reply += chance * f64::from(peg.points());
        }
        if !peg.ends_count() {
            reply -= chance_of_none(passed_over, all, their_cards);
        }

        Self {
            card,
            peg,
            replies,
            reply,
        }
    }

    /// The card.
    pub fn card(&self) -> Card {
        self.card
    }

    /// What it pegs at once.
    pub fn peg(&self) -> Peg {
        self.peg
    }

    /// What the opponent's reply pegs, on average. A go counts as 1 against them, so it can be negative.
    pub fn reply(&self) -> f64 {
        self.reply
    }

    /// Its points, less the reply's.
    pub fn net(&self) -> f64 {
        f64::from(self.peg.points()) - self.reply
    }

    pub(crate) fn has_replies(&self) -> bool {
        !self.replies.is_empty()
    }

    /// Each way that a reply can score, with how many cards would do it.
    pub(crate) fn threats(&self) -> Vec<(Threat, u32)> {
        let count = if self.peg.count() < 15 { 15 } else { MAX_COUNT };
        let pair = if self.peg.for_pairs() > 0 {
            Threat::AnotherOfAKind
        } else {
            Threat::Pair
        };
        let kinds: [(Threat, PointsFor); 3] = [
            (Threat::Count(count), Peg::for_count),
            (Threat::Run, Peg::for_run),
            (pair, Peg::for_pairs),
        ];

        let cards = |(threat, points): (Threat, PointsFor)| {
            let scoring = self.replies.iter().filter(|(peg, _)| points(*peg) > 0);
            (threat, scoring.map(|(_, cards)| cards).sum())
        };
        kinds
            .into_iter()
            .map(cards)
            .filter(|&(_, cards)| cards > 0)
            .collect()
    }
}

/// The chance that so many cards `held`, out of `all`, include none of some `wanted` ones.
fn chance_of_none(wanted: u32, all: u32, held: u32) -> f64 {
    let misses = |drawn| f64::from((all - wanted).saturating_sub(drawn)) / f64::from(all - drawn);
    (0..held.min(all)).map(misses).product()
}
