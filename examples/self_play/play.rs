//! One deal between two players who throw for the best average, and peg by some method.

use std::error::Error;

use tilepeg::cribbage::{Card, Crib, Deal, Hand, HandKind, Opponent, Pegging, Rank};

const SEED: u64 = 121;
pub const DEALER: usize = 0;
pub const PONE: usize = 1;

/// Who scored, and how many.
pub type Score = (usize, usize);

/// Picks a card to lay. `None` is a go.
pub type Pegger<'a> = &'a (dyn Fn(&Turn) -> Option<Card> + Sync);

/// What a player knows when it is their turn to lay.
pub struct Turn<'a> {
    pub player: usize,
    pub pegging: &'a Pegging,
    /// Who laid each card so far, or said go.
    pub laid: &'a [(usize, Option<Card>)],
    pub hold: &'a [Card],
    /// How many cards the opponent can reply with.
    pub their_cards: u32,
}

/// A whole deal. Its pairs have the dealer's first.
pub struct Played {
    pub kept: [[Card; 4]; 2],
    pub starter: Card,
    pub pegging: Vec<Score>,
    pub hands: [usize; 2],
    pub crib: usize,
}

impl Played {
    pub fn heels(&self) -> usize {
        if self.starter.rank() == Rank::Jack {
            2
        } else {
            0
        }
    }

    /// Every score, in the order of counting.
    pub fn scores(&self) -> Vec<Score> {
        let show = [
            (PONE, self.hands[PONE]),
            (DEALER, self.hands[DEALER]),
            (DEALER, self.crib),
        ];
        [&[(DEALER, self.heels())], self.pegging.as_slice(), &show].concat()
    }
}

pub fn totals(scores: &[Score]) -> [usize; 2] {
    let mut totals = [0; 2];
    for &(player, points) in scores {
        totals[player] += points;
    }
    totals
}

/// The first deals of one seeded series.
pub fn deals(count: usize) -> Result<Vec<Played>, Box<dyn Error>> {
    let mut random = fastrand::Rng::with_seed(SEED);
    (0..count)
        .map(|_| deal(Card::draw(&mut |below| random.u32(..below as u32) as usize)))
        .collect()
}

fn deal(cards: [Card; 13]) -> Result<Played, Box<dyn Error>> {
    let starter = cards[12];
    let dealers = Deal::new(&cards[..6])?.throws(Crib::Mine, Opponent::Skilled)[0];
    let pones = Deal::new(&cards[6..12])?.throws(Crib::Theirs, Opponent::Skilled)[0];
    let kept = [dealers.kept(), pones.kept()];

    let count = |cards: &[Card], kind| {
        Hand::new(cards, Some(starter)).map(|hand| hand.count(kind) as usize)
    };
    Ok(Played {
        kept,
        starter,
        pegging: peg(kept, [&one_reply_ahead; 2])?,
        hands: [
            count(&kept[DEALER], HandKind::Hand)?,
            count(&kept[PONE], HandKind::Hand)?,
        ],
        crib: count(
            &[dealers.discard(), pones.discard()].concat(),
            HandKind::Crib,
        )?,
    })
}

/// Lays all eight cards.
pub fn peg(kept: [[Card; 4]; 2], peggers: [Pegger; 2]) -> Result<Vec<Score>, Box<dyn Error>> {
    let mut held = kept.map(Vec::from);
    let mut pegging = Pegging::default();
    let mut scores = Vec::new();
    let mut laid = Vec::new();
    let mut is_stuck = [false; 2];
    let mut last_to_lay = DEALER;
    let mut player = PONE;

    while held.iter().any(|cards| !cards.is_empty()) || pegging.count() > 0 {
        let other = 1 - player;
        let their_cards = if is_stuck[other] {
            0
        } else {
            held[other].len() as u32
        };

        let card = peggers[player](&Turn {
            player,
            pegging: &pegging,
            laid: &laid,
            hold: &held[player],
            their_cards,
        });
        laid.push((player, card));
        match card {
            Some(card) => {
                let place = held[player].iter().position(|&each| each == card);
                held[player].remove(place.ok_or("a card that is not held")?);
                scores.push((player, pegging.lay(card)?.points() as usize));
                last_to_lay = player;
            }
            None if is_stuck[other] => scores.push((last_to_lay, pegging.go().points() as usize)),
            None => is_stuck[player] = true,
        }

        player = other;
        if pegging.count() == 0 {
            is_stuck = [false; 2];
            let has_cards = !held[1 - last_to_lay].is_empty();
            player = if has_cards {
                1 - last_to_lay
            } else {
                last_to_lay
            };
        }
    }
    Ok(scores)
}

/// Weighs each card against the likely reply. It is quick enough to make the tables with.
pub fn one_reply_ahead(turn: &Turn) -> Option<Card> {
    let ranked = turn.pegging.advise(turn.hold, turn.their_cards).ok()?;
    Some(ranked.first()?.card())
}

/// Takes the most points now, and avoids leaving 5 or 21. Of equals it lays the highest.
pub fn plain(turn: &Turn) -> Option<Card> {
    let pegs = turn
        .hold
        .iter()
        .flat_map(|&card| turn.pegging.clone().lay(card));
    let best = pegs.max_by_key(|peg| (peg.points(), !matches!(peg.count(), 5 | 21), peg.card()));
    best?.card()
}
