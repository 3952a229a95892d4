//! What one of two players knows in the pegging, and the card that they should lay.

use super::lookahead::{Holding, Lookahead, Pile, Position, Prospect};
use super::stakes::Stakes;
use super::{CardToLay, Needs};
use crate::cribbage::{
    Card, CardError, Crib, HandKind, Opponent, Peg, Pegging, PeggingError, Rank, Rules,
};

/// How much less likely a player is to hold a card with which they could have pegged more.
const PASSED_OVER: f64 = 0.1;
/// The same for one that they could have laid, and said go. It is not 0, since a go may be a slip.
const DENIED: f64 = 1e-9;
/// Prospects that differ by less are level.
const LEVEL: f64 = 1e-6;

/// One player's view of the pegging, in a game of two.
///
/// ```
/// use tilepeg::cribbage::{Card, Crib, Lookout, Rank, Rules};
///
/// // I deal. Pone has laid all four cards, and I lead to a new count.
/// let mut lookout = Lookout::new(Rules::SIX_CARD, Crib::Mine);
/// lookout.they_lay(Rank::King.into())?;
/// lookout.i_lay(Rank::Five.into())?;
/// for rank in [Rank::Queen, Rank::Ace, Rank::Two] {
///     lookout.they_lay(rank.into())?;
/// }
/// lookout.end_count();
///
/// let best = &lookout.advise(&[Rank::Seven, Rank::Eight, Rank::King].map(Card::from), None)?[0];
/// assert_eq!((best.card().rank(), best.mine()), (Rank::Seven, 3.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lookout {
    rules: Rules,
    crib: Crib,
    pegging: Pegging,
    laid: Vec<Card>,
    their_cards: usize,
    have_said_go: bool,
    /// For each rank, how what they have done bears on their holding one.
    likelihoods: [f64; 13],
}

/// A card that can be laid, and how the rest of the deal is likely to go.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    now: CardToLay,
    prospect: Prospect,
    has_scores: bool,
}

impl Lookout {
    /// Before any card is laid. The dealer has the crib.
    pub fn new(rules: Rules, crib: Crib) -> Self {
        Self {
            rules,
            crib,
            pegging: Pegging::default(),
            laid: Vec::new(),
            their_cards: rules.held(HandKind::Hand),
            have_said_go: false,
            likelihoods: [1.0; 13],
        }
    }

    /// Takes in a card of mine.
    pub fn i_lay(&mut self, card: Card) -> Result<Peg, PeggingError> {
        let peg = self.pegging.lay(card)?;
        self.laid.push(card);
        self.have_said_go &= !peg.ends_count();
        Ok(peg)
    }

    /// Takes in one of theirs.
    pub fn they_lay(&mut self, card: Card) -> Result<Peg, PeggingError> {
        let before = self.pegging.clone();
        let peg = self.pegging.lay(card)?;

        self.doubt(&before, PASSED_OVER, |other| other.points() > peg.points());
        self.their_cards = self.their_cards.saturating_sub(1);
        Ok(peg)
    }

    /// They cannot lay, and I may lay on.
    pub fn they_say_go(&mut self) {
        self.doubt(&self.pegging.clone(), DENIED, |_| true);
        self.have_said_go = true;
    }

    /// Neither can lay.
    pub fn end_count(&mut self) {
        self.they_say_go();
        self.have_said_go = false;
        self.pegging.go();
    }

    /// The cards of `hold` that can be laid, best first.
    ///
    /// With what I need and what they do, and [tables](Rules::has_tables), the best wins most often.
    /// Otherwise it pegs most more than they do in the rest of the deal.
    pub fn advise(
        &self,
        hold: &[Card],
        needs: Option<[Needs; 2]>,
    ) -> Result<Vec<Outlook>, CardError> {
        let unseen = self.pegging.unseen_beside(hold)?;
        let needs = needs.filter(|_| self.rules.has_tables());
        let stakes = Stakes::new(self.crib, needs, &[&self.laid, hold].concat(), &unseen);
        let lookahead = Lookahead::new(&stakes, self.rules.has_one_count());

        let mut holdings = Holding::all(
            self.their_cards,
            &unseen,
            &self.keeping(),
            &self.likelihoods,
        );
        let position = Position::new(
            Pile::of(&self.pegging),
            hold,
            self.their_cards,
            self.have_said_go,
        );
        let possible =
            std::array::from_fn(|rank| unseen[rank] * u32::from(self.likelihoods[rank] > DENIED));
        let replies = if self.have_said_go {
            0
        } else {
            self.their_cards as u32
        };

        let mut outlooks = Vec::new();
        for now in self.pegging.advise_against(hold, replies, &possible) {
            outlooks.push(Outlook {
                prospect: lookahead.after_laying(position, now.card().rank(), &mut holdings),
                has_scores: needs.is_some(),
                now,
            });
        }

        // With nobody to reply, level cards go from the lowest up, as a player would count them.
        if self.their_cards == 0 {
            outlooks.sort_by_key(|outlook| outlook.card().rank());
        }
        outlooks.sort_by_key(|outlook| -(outlook.prospect.worth / LEVEL).round() as i64);
        Ok(outlooks)
    }

    /// Makes less likely each rank whose card would have fitted `pegging`, and passed a test.
    fn doubt(&mut self, pegging: &Pegging, by: f64, test: impl Fn(Peg) -> bool) {
        for (rank, likelihood) in Rank::ALL.into_iter().zip(&mut self.likelihoods) {
            if pegging.peg_of(rank.into()).is_some_and(&test) {
                *likelihood = f64::max(*likelihood * by, DENIED);
            }
        }
    }

    /// For each rank, the share of such cards that a skilled opponent keeps.
    fn keeping(&self) -> [f64; 13] {
        let opponent = if self.rules.has_tables() {
            Opponent::Skilled
        } else {
            Opponent::Random
        };
        let weights = opponent.weights(self.crib);
        let thrown = weights.map(|row| row.into_iter().map(f64::from).sum::<f64>());
        let mean = thrown.iter().sum::<f64>() / thrown.len() as f64;

        let share_thrown = self.rules.thrown() as f64 / self.rules.dealt() as f64;
        thrown.map(|weight| f64::max(1.0 - share_thrown * weight / mean, 0.1))
    }
}

impl Outlook {
    /// The card.
    pub fn card(&self) -> Card {
        self.now.card()
    }

    /// What it pegs at once, and what it risks in reply.
    pub fn now(&self) -> &CardToLay {
        &self.now
    }

    /// What I peg from here to the end of the deal, on average.
    pub fn mine(&self) -> f64 {
        self.prospect.pegged[0]
    }

    /// What they do.
    pub fn theirs(&self) -> f64 {
        self.prospect.pegged[1]
    }

    /// The chance of winning the game, from 0 to 1, if the scores were given.
    pub fn chance(&self) -> Option<f64> {
        self.has_scores
            .then_some(self.prospect.worth.clamp(0.0, 1.0))
    }
}
