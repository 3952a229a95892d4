//! `tilepeg hand`

use clap::builder::BoolishValueParser;
use serde::Serialize;
use tilepeg::calculator::cribbage::HandInput;
use tilepeg::cribbage::{Card, Combination, CombinationKind, HandKind, HouseRules, Rules};
use tilepeg::text::{capitalised, join};
use tilepeg::wording::Language;

use crate::output::{self, Failure, Output};

#[derive(Clone, Copy, clap::Args)]
pub struct GameArg {
    /// The game: six or five, for five-card cribbage
    #[arg(long, value_name = "six|five", default_value = "six", value_parser = game)]
    pub game: Rules,
}

fn game(id: &str) -> Result<Rules, &'static str> {
    Rules::by_id(id).ok_or("it must be six or five")
}

#[derive(clap::Args)]
pub struct Args {
    /// Four cards, such as 5C 10D JS A♥; a fifth is the starter. In five-card a hand has three
    #[arg(required = true)]
    cards: Vec<String>,
    /// The starter
    #[arg(long, value_name = "CARD")]
    starter: Option<String>,
    #[command(flatten)]
    game: GameArg,
    /// Count the cards as the crib
    #[arg(long)]
    crib: bool,
    /// House rule: all four sevens add 11
    #[arg(long)]
    sevens: bool,
    /// House rule: 0 drops his nob from the crib
    #[arg(long, value_name = "0|1", default_value = "1", action = clap::ArgAction::Set,
          value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    cribnobs: bool,
}

#[derive(Serialize)]
struct Json {
    total: u32,
    cards: Vec<String>,
    starter: Option<String>,
    complete: bool,
    combinations: Vec<CombinationJson>,
    spoken: String,
    notices: Vec<String>,
}

#[derive(Serialize)]
struct CombinationJson {
    kind: &'static str,
    cards: Vec<String>,
    points: u32,
}

impl From<&Combination> for CombinationJson {
    fn from(combination: &Combination) -> Self {
        let kind = match combination.kind() {
            CombinationKind::Fifteen => "fifteen",
            CombinationKind::Pair => "pair",
            CombinationKind::Run => "run",
            CombinationKind::Flush => "flush",
            CombinationKind::Nob => "nob",
            CombinationKind::FourSevens => "sevens",
            _ => "other",
        };
        Self {
            kind,
            cards: codes(combination.cards()),
            points: combination.points(),
        }
    }
}

pub fn codes(cards: impl IntoIterator<Item = Card>) -> Vec<String> {
    cards.into_iter().map(|card| card.to_string()).collect()
}

impl Args {
    fn input(&self) -> HandInput {
        let mut rules = HouseRules::default();
        rules.four_sevens = self.sevens;
        rules.no_nob_in_crib = !self.cribnobs;

        HandInput {
            cards: self.cards.join(" "),
            starter: self.starter.clone().unwrap_or_default(),
            kind: if self.crib {
                HandKind::Crib
            } else {
                HandKind::Hand
            },
            rules,
            game: self.game.game,
            ..HandInput::default()
        }
    }
}

fn row(combination: &Combination) -> String {
    let name = capitalised(&combination.kind().to_string());
    let cards = join(combination.cards().map(Card::label), " ");
    format!("\n{:>4}  {name:<12}{cards}", combination.points())
}

pub fn run(args: &Args, output: Output) -> Result<(), Failure> {
    let input = args.input();
    let (hand, errors) = input
        .game
        .read_hand(input.kind, &input.cards, &input.starter);
    if let Some(error) = errors.first() {
        return Err(Failure::unusable(error));
    }
    if hand.cards().next().is_none() {
        return Err(Failure::unusable("No cards were given."));
    }

    let reading = input.count();
    let show = reading.show.clone().unwrap_or_default();
    let text =
        reading.summary(Language::english()) + &join(show.combinations().iter().map(row), "");

    let mut notices = output::notices(&reading.notices);
    let unfinished = format!(
        "A full hand is {} cards and a starter.",
        Language::english().spoken(hand.size() as u32)
    );
    if !hand.is_complete() {
        output::notice(&unfinished);
        notices.push(unfinished);
    }

    let json = Json {
        total: show.total(),
        cards: codes(reading.hand.cards()),
        starter: reading.hand.starter().map(|card| card.to_string()),
        complete: reading.hand.is_complete(),
        combinations: show
            .combinations()
            .iter()
            .map(CombinationJson::from)
            .collect(),
        spoken: show.to_string(),
        notices,
    };
    output.print(&text, &json)
}
