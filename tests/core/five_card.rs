//! Five-card cribbage, and the throws of three and four players.

use itertools::Itertools;
use tilepeg::calculator::Notices;
use tilepeg::calculator::cribbage::{DiscardInput, HandInput, PeggingInput};
use tilepeg::cribbage::census::Rarity;
use tilepeg::cribbage::{Card, Crib, Hand, HandKind, Opponent, Rules};

use crate::discard::{cards, rows};
use crate::{ignored, link};

fn hand(held: &str, starter: &str) -> Hand {
    let (hand, errors) = Rules::FIVE_CARD.read_hand(HandKind::Hand, held, starter);
    assert_eq!(errors, []);
    hand
}

#[test]
fn three_cards_and_the_starter_score_by_the_book() {
    for (held, starter, total) in [
        ("2H 4H 8H", "KS", 3),
        ("2H 4H 8H", "KH", 4),
        ("7C 7D 8H", "9S", 12),
        ("JH 5C 5D", "5H", 15),
        ("5C 5D 5S", "5H", 20),
    ] {
        let hand = hand(held, starter);
        assert_eq!(hand.count(HandKind::Hand), total, "{held} {starter}");
        assert_eq!(hand.show(HandKind::Hand, Default::default()).total(), total);
    }
}

#[test]
fn rarity_is_that_of_every_hand_with_every_starter() {
    let mut census = [0; 30];
    for held in Card::deck().combinations(3) {
        for starter in Card::deck().filter(|card| !held.contains(card)) {
            let hand = hand(&held.iter().join(" "), &starter.to_string());
            census[hand.count(HandKind::Hand) as usize] += 1;
        }
    }

    let rarity = |total| Rarity::of(total, HandKind::Hand, Rules::FIVE_CARD);
    assert_eq!(
        Vec::from_iter((0..30).map(|total| rarity(total).map_or(0, Rarity::deals))),
        census
    );
    assert_eq!((census[0], census[2]), (260_220, 403_032));
}

#[test]
fn each_total_that_has_a_key_can_be_scored() {
    for rules in Rules::FOR_TWO {
        for kind in [HandKind::Hand, HandKind::Crib] {
            for total in rules.common_totals(kind) {
                assert!(rules.is_possible(kind, total), "{total} in {rules:?}");
            }
        }
    }
}

#[test]
fn the_crib_has_four_cards_as_ever() {
    let count = |query: &str| HandInput::read(&link(query), &mut Notices::default()).count();
    let hand = count("view=hand&game=five&cards=2H,4H,8H,QH&starter=KS");
    assert_eq!(ignored(&hand.notices).len(), 1);
    let crib = count("view=hand&game=five&cards=2H,4H,8H,QH&starter=KS&crib=1");
    assert!(ignored(&crib.notices).is_empty());
}

#[test]
fn the_pegging_ends_with_the_first_count() {
    let query = link("view=pegging&game=five&cards=K,Q,5,6,4");
    let reading = PeggingInput::read(&query, &mut Notices::default()).peg();
    assert_eq!(reading.pegging.total(), 2);
    assert_eq!(
        ignored(&reading.notices),
        ["The 4 is not laid: this game has one count."]
    );
}

#[test]
fn a_game_without_tables_shows_no_chances() {
    for game in ["game=five", "players=3", "players=4"] {
        let query = link(&format!(
            "view=discard&{game}&cards=5H,6H,7H,JH,KC&me=50&them=40"
        ));
        let reading = DiscardInput::read(&query, &mut Notices::default()).rank();
        assert_eq!(
            reading.throws.len(),
            if game == "game=five" { 10 } else { 5 }
        );
        assert_eq!((reading.chances.len(), reading.scores), (0, None));
    }
}

#[test]
fn a_throw_has_its_exact_averages() {
    let throws = Rules::FIVE_CARD
        .throws(&cards("5H 6H 7H JH KC"), Crib::Mine, Opponent::Skilled)
        .unwrap();
    let throw = throws
        .iter()
        .find(|throw| throw.thrown() == cards("5H 6H"))
        .unwrap();
    assert_eq!(
        (throw.hand(), throw.crib()),
        (59.0 / 47.0, 342_723.0 / 48_645.0)
    );
}

#[test]
#[ignore = "needs outside data"]
fn every_throw_agrees_with_the_outside_table() {
    let rows = rows("cribbage-five-card-discards.tsv");
    assert!(!rows.is_empty());
    for row in rows {
        let (dealt, thrown) = (cards(&row[0]), cards(&row[1]));
        let (rules, cribs) = match thrown.len() {
            1 => (Rules::SIX_CARD.among(3), 713_460.0),
            _ => (Rules::FIVE_CARD, 48_645.0),
        };
        let throws = rules.throws(&dealt, Crib::Mine, Opponent::Random).unwrap();
        let throw = throws
            .iter()
            .find(|throw| throw.thrown() == thrown)
            .unwrap();

        let sums = [&row[2], &row[3]].map(|sum| sum.parse::<f64>().unwrap());
        assert!((throw.hand() * 47.0 - sums[0]).abs() < 1e-6, "{row:?}");
        assert!((throw.crib() * cribs - sums[1]).abs() < 1e-6, "{row:?}");
    }
}
