//! The deal under way, and what each entry does in it.

use super::entry::HEELS;
use super::mark::{Cause, Doubt, Mark};
use super::play::Play;
use super::{Count, Entry, Kind, Refusal};
use crate::cribbage::{Card, Hand, HandKind, Rules};
use crate::table::{BySeat, Players, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Deal {
    rules: Rules,
    pub has_heels: bool,
    pub play: Play,
    /// Whether points were pegged without their cards.
    pub has_pegged_points: bool,
    /// Whose hands have been counted.
    pub counted: BySeat<bool>,
    pub has_crib: bool,
    pub starter: Option<Card>,
    /// The cards of the hands that were counted from their cards.
    pub shown: Vec<Card>,
}

impl Deal {
    pub fn by(dealer: Seat, players: &Players, rules: Rules) -> Self {
        Self {
            rules,
            has_heels: false,
            play: Play::new(rules, players, dealer),
            has_pegged_points: false,
            counted: BySeat::default(),
            has_crib: false,
            starter: None,
            shown: Vec::new(),
        }
    }

    pub fn dealer(&self) -> Seat {
        self.play.turns.dealer
    }

    pub fn is_fresh(&self, players: &Players) -> bool {
        *self == Self::by(self.dealer(), players, self.rules)
    }

    pub fn show_has_begun(&self) -> bool {
        self.has_crib || self.counted != BySeat::default()
    }

    /// Takes in an entry. One that is refused changes nothing.
    pub fn take(&mut self, players: &Players, entry: Entry) -> Result<Vec<Mark>, Refusal> {
        let mark = match entry {
            Entry::Lay { seat, card, given } => return self.play.lay(players, seat, card, given),
            Entry::Go { seat } => return self.play.say_go(players, seat),
            Entry::AllGo => self.play.all_say_go()?,
            Entry::Peg { seat, points } => {
                self.has_pegged_points = true;
                Mark::new(seat, points, Cause::Points(Kind::Pegging))
            }
            Entry::Hand { seat, count } => self.count_hand(seat, count),
            Entry::Crib { count } => self.count_crib(count),
            Entry::Heels if self.has_heels => return Err(Refusal::HeelsTwice),
            Entry::Heels => self.peg_heels(),
            Entry::ForLast => Mark::new(
                players.after(self.dealer()),
                self.rules.for_last(),
                Cause::ForLast,
            ),
            Entry::Muggins { seat, points } => {
                Mark::new(seat, points, Cause::Points(Kind::Muggins))
            }
            Entry::NextDeal { dealer } => return Ok(self.pass(players, dealer)),
            Entry::Dealer { seat } => {
                self.play.turns.dealer = seat;
                Mark::new(seat, 0, Cause::Deals)
            }
            Entry::Award(award) => award.mark_in(self),
        };
        Ok(vec![mark])
    }

    pub fn peg_heels(&mut self) -> Mark {
        self.has_heels = true;
        Mark::new(self.dealer(), HEELS, Cause::Points(Kind::Heels))
    }

    pub fn count_hand(&mut self, seat: Seat, count: Count) -> Mark {
        let doubt = self.counted[seat].then_some(Doubt::CountedTwice);
        self.counted[seat] = true;

        let cause = self.show(Kind::Hand, count);
        Mark::new(seat, count.points(HandKind::Hand), cause).doubted(doubt)
    }

    pub fn count_crib(&mut self, count: Count) -> Mark {
        let doubt = self.has_crib.then_some(Doubt::CountedTwice);
        self.has_crib = true;

        let cause = self.show(Kind::Crib, count);
        Mark::new(self.dealer(), count.points(HandKind::Crib), cause).doubted(doubt)
    }

    fn show(&mut self, kind: Kind, count: Count) -> Cause {
        match count {
            Count::Total(_) => Cause::Points(kind),
            Count::Cards { hand, rules } => {
                self.remember(hand);
                Cause::Cards(kind, hand, rules)
            }
        }
    }

    fn remember(&mut self, hand: Hand) {
        self.starter = hand.starter().or(self.starter);
        self.shown.extend(hand.cards());
    }

    /// The deal passes to the left. After a crib that goes without saying, and has no line.
    fn pass(&mut self, players: &Players, named: Option<Seat>) -> Vec<Mark> {
        let goes_without_saying = self.has_crib;
        *self = Self::by(
            named.unwrap_or(players.after(self.dealer())),
            players,
            self.rules,
        );

        if goes_without_saying {
            Vec::new()
        } else {
            vec![Mark::new(self.dealer(), 0, Cause::Deals)]
        }
    }
}
