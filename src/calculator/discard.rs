//! The Discard calculator.

use super::{Day, Field, Notices, Puzzle, Starters, why_not_the_best_average};
use crate::cribbage::game::Target;
use crate::cribbage::{
    Card, CardError, Crib, Deal, HandKind, HouseRules, Needs, Opponent, Throw, notation,
};
use crate::text::{excerpt, hundredths, join, percent};

const TARGET: Target = Target::TwiceRound;

/// Six cards, and whose crib it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiscardInput {
    /// The cards, as typed.
    pub cards: String,
    pub crib: Crib,
    pub opponent: Opponent,
    /// The two scores, as typed. With both, throws rank by the chance of winning.
    pub me: String,
    pub them: String,
    /// The throw being looked at, if it is not the best.
    pub throw: Option<[Card; 2]>,
    pub puzzle: Puzzle<[Card; 2]>,
    /// The day whose puzzle was last set, and see [`DiscardInput::day`].
    pub day: Option<Day>,
}

impl Default for DiscardInput {
    fn default() -> Self {
        Self {
            cards: String::new(),
            crib: Crib::Mine,
            opponent: Opponent::Skilled,
            me: String::new(),
            them: String::new(),
            throw: None,
            puzzle: Puzzle::Off,
            day: None,
        }
    }
}

/// A deal, analysed.
#[derive(Clone, Debug, PartialEq)]
pub struct DiscardReading {
    pub cards: Vec<Card>,
    pub crib: Crib,
    pub opponent: Opponent,
    /// Best first. Empty until there are six cards.
    pub throws: Vec<Throw>,
    /// My score and theirs, if both were given.
    pub scores: Option<[u32; 2]>,
    /// With the scores, the chance of winning with each of the throws.
    pub chances: Vec<f64>,
    /// With the scores, why the best throw is not the best on average, if it is not.
    pub why: Option<String>,
    /// The place among them of the throw being looked at.
    pub chosen: usize,
    pub puzzle: Puzzle<[Card; 2]>,
    pub notices: Notices,
}

impl DiscardInput {
    pub fn rank(&self) -> DiscardReading {
        let mut notices = Notices::default();
        let mut cards = Vec::new();
        for card in notation::cards(&self.cards) {
            match card.and_then(|card| check(card, &cards)) {
                Ok(card) => cards.push(card),
                Err(error) => notices.ignored(Field::Cards, error.to_string()),
            }
        }

        let needs = self.needs(&mut notices);
        let (throws, chances): (Vec<Throw>, Vec<f64>) = match (Deal::new(&cards), needs) {
            (Ok(deal), Some([me, them])) => {
                let ranked = deal.throws_to_win(self.crib, self.opponent, me, them);
                ranked
                    .iter()
                    .map(|each| (each.throw(), each.chance()))
                    .unzip()
            }
            (Ok(deal), None) => (deal.throws(self.crib, self.opponent), Vec::new()),
            (Err(_), _) => Default::default(),
        };
        let chosen = throws.iter().position(|throw| self.looks_at(throw));
        if chosen.is_none() && !throws.is_empty() {
            let text = "Showing the best throw: the one chosen is not among these cards.";
            notices.ignored(Field::Cards, text.to_owned());
        }

        DiscardReading {
            cards,
            crib: self.crib,
            opponent: self.opponent,
            scores: needs.map(|needs| needs.map(|needs| TARGET.points() - needs.points())),
            why: needs.and_then(|needs| why_not_the_best_average(&throws, needs)),
            throws,
            chances,
            chosen: chosen.unwrap_or(0),
            puzzle: self.puzzle,
            notices,
        }
    }

    /// Sets six cards as a fresh exercise, which is for the best average.
    pub fn set_exercise(&mut self, (cards, crib): ([Card; Deal::SIZE], Crib)) {
        *self = Self {
            cards: join(cards, ","),
            crib,
            opponent: self.opponent,
            puzzle: Puzzle::Asking,
            ..Self::default()
        };
    }

    /// Takes the deal of a day. It is asked about, unless a puzzle is under way.
    pub fn set_day(&mut self, day: Day) {
        let (puzzle, throw) = (self.puzzle, self.throw);
        self.set_exercise(day.deal());
        if puzzle.is_on() {
            (self.puzzle, self.throw) = (puzzle, throw);
        }
        self.day = Some(day);
    }

    /// The day whose puzzle this still is.
    pub fn day(&self) -> Option<Day> {
        let is_asked = self.puzzle.is_on() && self.me.is_empty() && self.them.is_empty();
        self.day.filter(|day| {
            let (cards, crib) = day.deal();
            is_asked && (join(cards, ","), crib) == (self.cards.clone(), self.crib)
        })
    }

    pub fn set_cards(&mut self, cards: &[Card]) {
        self.retype(join(cards, ","));
    }

    /// Other cards have other throws, so the one that was chosen goes.
    pub fn retype(&mut self, cards: String) {
        self.cards = cards;
        self.set_puzzle(self.puzzle.afresh());
    }

    /// A guess is the throw to look at first.
    pub fn set_puzzle(&mut self, puzzle: Puzzle<[Card; 2]>) {
        self.puzzle = puzzle;
        self.throw = puzzle.guess();
    }

    /// What I need and what they do, if both scores can be read.
    fn needs(&self, notices: &mut Notices) -> Option<[Needs; 2]> {
        let scores = [self.me.trim(), self.them.trim()];
        let mut needs = Vec::new();
        for score in scores.into_iter().filter(|score| !score.is_empty()) {
            match read_needs(score) {
                Ok(points) => needs.push(points),
                Err(reason) => notices.ignored(Field::Scores, reason),
            }
        }

        if needs.len() == 1 && scores.contains(&"") {
            let reason = "Give both scores. Until then, the order is by average.";
            notices.ignored(Field::Scores, reason.to_owned());
        }
        needs.try_into().ok()
    }

    fn looks_at(&self, throw: &Throw) -> bool {
        self.throw.is_none_or(|named| is_of(throw, named))
    }
}

impl DiscardReading {
    pub fn throw(&self) -> Option<&Throw> {
        self.throws.get(self.chosen)
    }

    /// The throw to advise, whichever is being looked at.
    pub fn best(&self) -> Option<&Throw> {
        self.throws.first()
    }

    /// Whether six cards await the reader's throw.
    pub fn is_asking(&self) -> bool {
        self.puzzle.is_asking() && !self.throws.is_empty()
    }

    pub fn question(&self) -> String {
        let question = match self.crib {
            Crib::Mine => "What would you throw to your crib?",
            Crib::Theirs => "What would you throw to their crib?",
        };
        match self.scores {
            Some([me, them]) => format!("You have {me}, and they have {them}. {question}"),
            None => question.to_owned(),
        }
    }

    /// What to say of the reader's throw. One that is level with the best is right too.
    pub fn verdict(&self) -> Option<String> {
        let place = self.guessed_place()?;
        Some(match self.is_level_with_best(place) {
            true => "Right!".to_owned(),
            false => format!("Yours is number {} of 15.", place + 1),
        })
    }

    pub(super) fn guessed_place(&self) -> Option<usize> {
        let guess = self.puzzle.guess()?;
        self.throws.iter().position(|throw| is_of(throw, guess))
    }

    pub(super) fn is_level_with_best(&self, place: usize) -> bool {
        let gap = self.throws[0].net() - self.throws[place].net();
        self.merit(0) == self.merit(place)
            || (self.scores.is_none() && hundredths(gap) == hundredths(0.0))
    }

    /// The figure by which the throw at a place is ranked: "43.2%" with scores, or else "20.91".
    pub fn merit(&self, place: usize) -> String {
        match (self.chances.get(place), self.throws.get(place)) {
            (Some(&chance), _) => percent(chance, 1),
            (None, Some(throw)) => hundredths(throw.net()),
            (None, None) => String::new(),
        }
    }

    /// "Wins 43.2% from 96–105", of the throw being looked at.
    pub fn chance_in_words(&self) -> Option<String> {
        let [me, them] = self.scores.filter(|_| !self.throws.is_empty())?;
        Some(format!("Wins {} from {me}–{them}", self.merit(self.chosen)))
    }

    /// The places among the cards of the two that are thrown.
    pub fn thrown_places(&self) -> Vec<usize> {
        let is_thrown = |card| {
            self.throw()
                .is_some_and(|throw| throw.discard().contains(card))
        };
        let places = 0..self.cards.len();
        places
            .filter(|&place| is_thrown(&self.cards[place]))
            .collect()
    }

    /// What each starter would bring to the hand that is kept.
    pub fn starters(&self) -> Starters {
        let Some(throw) = self.throw() else {
            return Starters::default();
        };
        Starters::new(
            &throw.kept(),
            &throw.discard(),
            HandKind::Hand,
            HouseRules::default(),
        )
    }

    /// "16.65 in hand, plus 4.26 in your crib".
    pub fn in_words(&self, throw: &Throw) -> String {
        let [hand, crib] = shown_parts(throw).map(hundredths);
        match self.crib {
            Crib::Mine => format!("{hand} in hand, plus {crib} in your crib"),
            Crib::Theirs => format!("{hand} in hand, less {crib} in their crib"),
        }
    }

    /// How the throw being looked at compares: with the best, or if it is the best, with the next.
    pub fn margin(&self) -> Option<String> {
        let place = self.chosen.max(1);
        let rival = self.throws.get(place)?;
        let gap = hundredths((as_shown(self.best()?.net()) - as_shown(rival.net())).abs());

        Some(match (self.chosen, self.is_level_with_best(place)) {
            (0, true) => "level with the next best".to_owned(),
            (0, false) => format!("{gap} ahead of the next best"),
            (_, true) => "level with the best".to_owned(),
            (_, false) => format!("{gap} behind the best"),
        })
    }

    /// "16.65 hand + 4.26 crib".
    pub fn hand_and_crib(&self, throw: &Throw) -> String {
        let [hand, crib] = shown_parts(throw).map(hundredths);
        match self.crib {
            Crib::Mine => format!("{hand} hand + {crib} crib"),
            Crib::Theirs => format!("{hand} hand − {crib} crib"),
        }
    }

    /// The result as plain text, fit for a message. Empty until there are six cards.
    pub fn summary(&self) -> String {
        let Some(throw) = self.throw() else {
            return String::new();
        };
        let labels = |cards: &[Card]| join(cards.iter().map(|card| card.label()), " ");
        if self.is_asking() {
            return format!("{}: {}", labels(&self.cards), self.question());
        }

        let whose = match self.crib {
            Crib::Mine => "my",
            Crib::Theirs => "their",
        };
        let opponent = match self.opponent {
            Opponent::Skilled => "skilled",
            Opponent::Random => "random",
        };

        let mut summary = format!(
            "From {}, throw {} to {whose} crib\n{} = {} on average, number {} of 15, against a {opponent} opponent",
            labels(&self.cards),
            labels(&throw.discard()),
            self.hand_and_crib(throw),
            hundredths(throw.net()),
            self.chosen + 1,
        );
        if let Some(chance) = self.chance_in_words() {
            summary += &format!("\n{chance}");
        }
        if let Some(best) = self.best().filter(|_| self.chosen > 0) {
            summary += &format!(
                "\nThe best throw is {}, for {}",
                labels(&best.discard()),
                self.merit(0)
            );
        }
        if let Some(why) = &self.why {
            summary += &format!("\n{why}");
        }
        summary
    }
}

/// The averages of the hand and of the crib, rounded so that they make the net as it is shown.
pub fn shown_parts(throw: &Throw) -> [f64; 2] {
    let hand = as_shown(throw.hand());
    [hand, (as_shown(throw.net()) - hand).abs()]
}

fn as_shown(average: f64) -> f64 {
    (average * 100.0).round() / 100.0
}

fn read_needs(score: &str) -> Result<Needs, String> {
    let not_a_score = |_| {
        format!(
            "“{}” is not a score. Type a whole number from 0 to 120.",
            excerpt(score)
        )
    };
    Needs::new(score.parse().map_err(not_a_score)?, TARGET).map_err(|error| error.to_string())
}

fn is_of(throw: &Throw, cards: [Card; 2]) -> bool {
    throw.discard().iter().all(|card| cards.contains(card))
}

fn check(card: Card, earlier: &[Card]) -> Result<Card, CardError> {
    if card.suit().is_none() {
        return Err(CardError::NoSuit(card.rank()));
    }
    card.check_against(earlier)?;
    if earlier.len() == Deal::SIZE {
        return Err(CardError::TooMany(card));
    }
    Ok(card)
}
