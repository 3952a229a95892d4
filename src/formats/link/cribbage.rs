//! The cribbage calculators' inputs, in a link.

use super::values::Values;
use super::{Key, Link};
use crate::calculator::cribbage::{DiscardInput, HandInput, PeggingInput, Thrown};
use crate::calculator::{Day, Expected, Notices, Puzzle};
use crate::cribbage::{
    Card, Crib, HandKind, HouseRules, Opponent, Rules, notation, tally::Tally, turns::Player,
};
use crate::text::join;

const CRIBS: [(&str, Crib); 2] = [("mine", Crib::Mine), ("theirs", Crib::Theirs)];
const HOLDERS: [(&str, Player); 2] = [("pone", Player::Pone), ("dealer", Player::Dealer)];
const OPPONENTS: [(&str, Opponent); 2] =
    [("skilled", Opponent::Skilled), ("random", Opponent::Random)];

impl HandInput {
    pub fn read(link: &Link, notices: &mut Notices) -> Self {
        let mut values = Values { link, notices };
        let is_crib = values.is_on(Key::Crib);
        let is_counting = values.is_on(Key::Quiz);
        let answered = values.is_on(Key::Answer);
        let guess = values.guessed_total();

        let mut input = Self {
            cards: values.text(Key::Cards),
            starter: values.text(Key::Starter),
            game: read_game(&mut values),
            kind: if is_crib {
                HandKind::Crib
            } else {
                HandKind::Hand
            },
            rules: HouseRules {
                four_sevens: values.is_on(Key::SevensRule),
                no_nob_in_crib: values.switch(Key::CribNobsRule) == Some(false),
            },
            claim: is_counting.then(|| read_claim(&mut values)),
            answered,
            guess: guess.filter(|_| is_counting && answered),
            day: None,
        };
        if let Some(day) = values.day() {
            input.set_day(day);
        }
        input
    }

    pub fn write(&self, link: &mut Link) {
        link.set(Key::Cards, &self.cards);
        write_game(self.game, link);
        link.set(Key::Starter, &self.starter);
        link.set_if(self.kind == HandKind::Crib, Key::Crib, "1");
        link.set_if(self.rules.four_sevens, Key::SevensRule, "1");
        link.set_if(self.rules.no_nob_in_crib, Key::CribNobsRule, "0");
        self.puzzle().write(link);
        link.set_if(self.answered, Key::Answer, "1");
        Day::write(self.day(), link);
        write_claim(self.claim.unwrap_or_default(), link);
    }
}

fn read_claim(values: &mut Values) -> Tally {
    let run_length = values.number(Key::RunLength, 3..=5).unwrap_or(0);
    let runs = values.number(Key::Runs, 1..=4).unwrap_or(1);

    Tally {
        fifteens: values
            .number(Key::Fifteens, 0..=Tally::MOST_FIFTEENS)
            .unwrap_or(0),
        pairs: values
            .number(Key::Pairs, 0..=Tally::MOST_PAIRS)
            .unwrap_or(0),
        run_length,
        runs: if run_length > 0 { runs } else { 0 },
        flush: values.number(Key::Flush, 3..=5).unwrap_or(0),
        nob: values.is_on(Key::Nob),
        four_sevens: values.is_on(Key::FourSevens),
    }
}

fn write_claim(claim: Tally, link: &mut Link) {
    let numbers = [
        (Key::Fifteens, claim.fifteens),
        (Key::Pairs, claim.pairs),
        (Key::RunLength, claim.run_length),
        (Key::Runs, claim.runs),
        (Key::Flush, claim.flush),
        (Key::Nob, claim.nob.into()),
        (Key::FourSevens, claim.four_sevens.into()),
    ];
    for (key, number) in numbers {
        link.set_if(number > 0, key, &number.to_string());
    }
}

impl PeggingInput {
    pub fn read(link: &Link, notices: &mut Notices) -> Self {
        let mut values = Values { link, notices };
        let guess = values.read(Key::Guess, Expected::Card, |text| text.parse().ok());
        Self {
            game: read_game(&mut values),
            me: values.text(Key::Me),
            them: values.text(Key::Them),
            puzzle: Puzzle::read_with(&mut values, guess),
            cards: values.text(Key::Cards),
            hold: values.text(Key::Hold),
            holder: values.choice(Key::Holder, &HOLDERS),
        }
    }

    pub fn write(&self, link: &mut Link) {
        link.set(Key::Cards, &self.cards);
        write_game(self.game, link);
        link.set(Key::Hold, &self.hold);
        let holder = HOLDERS
            .iter()
            .find(|(_, player)| self.holder == Some(*player));
        link.set(Key::Holder, holder.map_or("", |(name, _)| name));
        link.set(Key::Me, &self.me);
        link.set(Key::Them, &self.them);
        self.puzzle.write_stage(link);
        link.set(Key::Guess, &join(self.puzzle.guess(), ""));
    }
}

impl DiscardInput {
    pub fn read(link: &Link, notices: &mut Notices) -> Self {
        let mut values = Values { link, notices };
        let guess = values.read(Key::Guess, Expected::Throw, thrown);
        let mut input = Self {
            game: read_game(&mut values),
            players: values.number(Key::Players, 2..=4).unwrap_or(2) as usize,
            me: values.text(Key::Me),
            them: values.text(Key::Them),
            puzzle: Puzzle::read_with(&mut values, guess),
            cards: values.text(Key::Cards),
            crib: values.choice(Key::Crib, &CRIBS).unwrap_or(Crib::Mine),
            opponent: values
                .choice(Key::Opponent, &OPPONENTS)
                .unwrap_or(Opponent::Skilled),
            throw: values.read(Key::Throw, Expected::Throw, thrown),
            day: None,
        };
        if let Some(day) = values.day() {
            input.set_day(day);
        }
        input
    }

    pub fn write(&self, link: &mut Link) {
        link.set(Key::Cards, &self.cards);
        write_game(self.game, link);
        link.set_if(self.crib == Crib::Theirs, Key::Crib, "theirs");
        link.set_if(self.players > 2, Key::Players, &self.players.to_string());
        link.set_if(self.opponent == Opponent::Random, Key::Opponent, "random");
        link.set(Key::Me, &self.me);
        link.set(Key::Them, &self.them);
        link.set(Key::Throw, &cards_of(self.throw));
        self.puzzle.write_stage(link);
        Day::write(self.day(), link);
        link.set(Key::Guess, &cards_of(self.puzzle.guess()));
    }
}

fn read_game(values: &mut Values) -> Rules {
    values
        .read(
            Key::Game,
            Expected::OneOf(Rules::FOR_TWO.map(Rules::id).into()),
            Rules::by_id,
        )
        .unwrap_or_default()
}

fn write_game(game: Rules, link: &mut Link) {
    link.set_if(game != Rules::default(), Key::Game, game.id());
}

fn thrown(text: &str) -> Option<Thrown> {
    let cards: Result<Vec<Card>, _> = notation::cards(text).into_iter().collect();
    Thrown::of(&cards.ok()?)
}

fn cards_of(thrown: Option<Thrown>) -> String {
    join(thrown.into_iter().flat_map(Thrown::cards), ",")
}
