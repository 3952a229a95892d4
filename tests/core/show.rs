use proptest::prelude::*;
use tilepeg::calculator::Notices;
use tilepeg::calculator::cribbage::{HandInput, HandReading};
use tilepeg::cribbage::census::Rarity;
use tilepeg::cribbage::tally::Tally;
use tilepeg::cribbage::{
    Card, CardError, Combination, Hand, HandKind, HouseRules, Rank, Rules, Show, Suit,
};
use tilepeg::text::join;

use crate::english;
use crate::{ignored, link, seeded};

/// How many of the 12,994,800 deals score each total from 0 to 29.
#[rustfmt::skip]
const HAND_CENSUS: [u32; 30] = [
    1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224, 388740, 51680, 317340, 19656,
    90100, 9168, 58248, 11196, 2708, 0, 8068, 2496, 444, 356, 3680, 0, 0, 0, 76, 4,
];
#[rustfmt::skip]
const CRIB_CENSUS: [u32; 30] = [
    1022208, 99792, 2839800, 508908, 2868960, 703496, 1787176, 755320, 1118336, 358368, 378240, 43880, 310956, 16548,
    88132, 9072, 57288, 11196, 2264, 0, 7828, 2472, 444, 356, 3680, 0, 0, 0, 76, 4,
];

fn show(cards: &str, kind: HandKind) -> Show {
    cards
        .parse::<Hand>()
        .unwrap()
        .show(kind, HouseRules::default())
}

fn read(query: &str) -> HandReading {
    let mut notices = Notices::default();
    let mut reading = HandInput::read(&link(&format!("view=hand&{query}")), &mut notices).count();
    reading.notices.extend(notices);
    reading
}

fn census(kind: HandKind) -> [u32; 30] {
    let deck: Vec<Card> = Card::deck().collect();
    let mut counts = [0; 30];
    for a in 0..52 {
        for b in 0..a {
            for c in 0..b {
                for d in 0..c {
                    let cards = [deck[a], deck[b], deck[c], deck[d]];
                    for hand in deck
                        .iter()
                        .filter_map(|&starter| Hand::new(&cards, Some(starter)).ok())
                    {
                        let total = hand.show(kind, HouseRules::default()).total();
                        assert_eq!(hand.count(kind), total, "the fast count of {hand:?}");
                        counts[total as usize] += 1;
                    }
                }
            }
        }
    }
    counts
}

#[test]
fn every_deal_as_a_hand_matches_the_census() {
    assert_eq!(census(HandKind::Hand), HAND_CENSUS);
}

#[test]
fn every_deal_as_a_crib_matches_the_census() {
    assert_eq!(census(HandKind::Crib), CRIB_CENSUS);
}

#[test]
fn the_possible_totals_are_those_of_the_census() {
    for total in 0..40 {
        assert_eq!(
            Show::is_possible(total),
            HAND_CENSUS
                .get(total as usize)
                .is_some_and(|&deals| deals > 0)
        );
    }
}

#[test]
fn rarity_comes_from_the_census() {
    for (kind, census) in [(HandKind::Hand, HAND_CENSUS), (HandKind::Crib, CRIB_CENSUS)] {
        let deals =
            (0..30).map(|total| Rarity::of(total, kind, Rules::SIX_CARD).map_or(0, Rarity::deals));
        assert_eq!(Vec::from_iter(deals), census);
    }
}

#[test]
fn known_hands_score_as_hand_and_as_crib() {
    for (cards, hand, crib) in [
        ("AS 5C 5D KS 5H", 14, 14),
        ("2C 3D 4H 8C 5S", 8, 8),
        ("5C 5D 5S JH 5H", 29, 29),
        ("3C 4D 4H 5S 6C", 14, 14),
        ("4C 4D 4H 5S 6C", 21, 21),
        ("4C 4D 5H 5S 6C", 24, 24),
        ("5H 6H 7H 8H 4H", 14, 14),
        ("2H 4H 6H 8H QS", 4, 0),
        ("2C 4D 6H JS 8S", 1, 1),
        ("2C 4D 6H 8S JH", 0, 0),
        ("7C 7D 7H 7S KC", 12, 12),
        ("QC KD AH 8S 8C", 2, 2),
        ("2H 4H 6H 8H", 4, 0),
        ("2H 4H 6H", 0, 0),
    ] {
        assert_eq!(
            (
                show(cards, HandKind::Hand).total(),
                show(cards, HandKind::Crib).total()
            ),
            (hand, crib),
            "{cards}"
        );
    }
}

#[test]
fn house_rules_apply_only_when_on() {
    for (query, total) in [
        ("cards=7C,7D,7H,7S&starter=KC&sevens=1", 23),
        ("cards=7C,7D,7H,KC&starter=7S&sevens=1", 23),
        ("cards=7C,7D,7H,KC&starter=QS&sevens=1", 6),
        ("cards=2C,4D,6H,JS&starter=8S&cribnobs=0&crib=1", 0),
        ("cards=2C,4D,6H,JS&starter=8S&cribnobs=0", 1),
    ] {
        assert_eq!(read(query).tally().total(), total, "{query}");
    }
}

#[test]
fn the_count_is_said_as_at_the_table() {
    for (cards, said) in [
        (
            "3C 4D 4H 5S 6C",
            "fifteen two, fifteen four, and a double run of four is fourteen",
        ),
        ("2C 4D 6H JS 8S", "one for his nob"),
        ("2C 4D 6H 8S JH", "no score"),
        ("5C KD QH 2S 7C", "fifteen two, fifteen four"),
        (
            "9C TD JH 2S 2H",
            "a pair is two, a run of three is five, and one for his nob is six",
        ),
        ("QC QD QH JS KC", "a triple run of three is fifteen"),
        ("QC QD KH JS KC", "a double-double run of three is sixteen"),
        (
            "2H 4H 6H 8H 8S",
            "a pair is two, and a flush of four is six",
        ),
        ("2H 2C 2D 8H 8S", "a pair royal with a pair is eight"),
        ("2H 2C 4D 8H 8S", "two pairs is four"),
    ] {
        assert_eq!(show(cards, HandKind::Hand).to_string(), said);
    }
    let best = show("5C 5D 5S JH 5H", HandKind::Hand).to_string();
    assert!(best.ends_with(
        "fifteen sixteen, a double pair royal is twenty-eight, and one for his nob is twenty-nine"
    ));
}

#[test]
fn cards_are_read_however_they_are_typed() {
    let clean: Hand = "5C TD JS 5H AH".parse().unwrap();
    for typed in [
        "5c,10d;js  5♥ ah",
        "5c10dJs5hAh",
        "5 ♣ T♦\u{fe0f} J♠ 5♡ A h",
        "5C-TD-JS-5H + AH",
    ] {
        assert_eq!(typed.parse(), Ok(clean), "{typed}");
    }
}

#[test]
fn one_is_an_ace_and_nought_a_ten() {
    for typed in ["1C 0H 10S 1 0", "1c0h10s,1,0", "1 ♣ 0 h 10 s 1 0"] {
        assert_eq!(typed.parse::<Hand>(), "AC TH TS A T".parse(), "{typed}");
    }
    for number in ["11", "12", "13H", "11H", "01", "21"] {
        assert_eq!(
            number.parse::<Hand>(),
            Err(CardError::Unreadable(number.to_owned()))
        );
    }
}

#[test]
fn errors_name_the_card() {
    let card = |text: &str| text.parse::<Card>().unwrap();
    assert_eq!(
        "5H 5h".parse::<Hand>(),
        Err(CardError::Duplicate(card("5H")))
    );
    assert_eq!(
        "5 5 5 5 5".parse::<Hand>(),
        Err(CardError::FifthOfRank(Rank::Five))
    );
    assert_eq!(
        "A 2 3 4 5 6".parse::<Hand>(),
        Err(CardError::TooMany(card("6")))
    );
    assert_eq!(
        "5H 11X".parse::<Hand>(),
        Err(CardError::Unreadable("11X".to_owned()))
    );
    assert_eq!(
        Hand::new(&[card("5H"); 2], None),
        Err(CardError::Duplicate(card("5H")))
    );
}

#[test]
fn a_hand_without_suits_has_no_flush_or_nob_and_says_so() {
    let reading = read("cards=5 5 J K 4");
    assert_eq!(reading.tally().total(), 10);
    assert_eq!(
        ignored(&reading.notices),
        ["A card without a suit makes no flush or nob."]
    );
}

#[test]
fn a_claim_is_totalled_and_doubted() {
    for (query, total, message) in [
        ("fifteens=2&pairs=1&run=4&runs=2", 14, None),
        ("flush=5&nob=1&pairs=6&foursevens=1&sevens=1", 29, None),
        (
            "pairs=6&foursevens=1",
            23,
            Some("Four sevens is a house rule, and its switch below is off."),
        ),
        (
            "run=3&runs=3&pairs=2",
            13,
            Some("Count the pairs too: a triple run of three holds 3 pairs."),
        ),
        (
            "run=5&runs=2&pairs=1",
            12,
            Some("Five cards cannot make a double run of five."),
        ),
        (
            "run=4&runs=4&pairs=2",
            20,
            Some("Five cards cannot make a double-double run of four."),
        ),
        ("pairs=5", 10, Some("Five cards cannot make five pairs.")),
        ("fifteens=8&run=3", 19, Some("No hand scores 19.")),
        (
            "crib=1&flush=4",
            0,
            Some("The flush is not counted: in the crib it takes all five cards."),
        ),
    ] {
        let reading = read(&format!("quiz=1&{query}"));
        let messages = Vec::from_iter(reading.notices.iter().map(|notice| notice.to_string()));
        assert_eq!(
            (reading.tally().total(), messages),
            (total, Vec::from_iter(message.map(str::to_owned))),
            "{query}"
        );
    }
}

#[test]
fn the_answer_is_hidden_until_asked_for() {
    let query = "cards=2C,3D,4H,8C&starter=5S&quiz=1&fifteens=3&run=3";
    assert_eq!(
        read(query).summary(english()),
        "Hand 2♣ 3♦ 4♥ 8♣, starter 5♠: my count is 9\nFifteen two, fifteen four, fifteen six, and a run of three is nine."
    );
    let asked = read(&format!("{query}&answer=1"));
    assert_eq!(
        english().each(&asked.claim.unwrap().mistakes(&asked.tally())),
        [
            "Overclaimed 2 points for fifteens: the cards give 4, and your count gave 6.",
            "Missed 1 point for runs: the cards give 4, and your count gave 3."
        ]
    );
}

pub fn cards(count: usize) -> impl Strategy<Value = Vec<Card>> {
    proptest::sample::subsequence(Vec::from_iter(Card::deck()), count).prop_shuffle()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_parts_add_up_and_card_order_never_matters(cards in cards(5), order in Just([0, 1, 2, 3]).prop_shuffle()) {
        let count = |held: &[Card]| Hand::new(held, Some(cards[4])).unwrap().show(HandKind::Hand, HouseRules::default());
        let (dealt, shuffled) = (count(&cards[..4]), count(&order.map(|index| cards[index])));
        prop_assert_eq!(Tally::of(&dealt), Tally::of(&shuffled));
        prop_assert_eq!(Tally::of(&dealt).parts().iter().map(|part| part.points).sum::<u32>(), dealt.total());
        let combinations = dealt.combinations().iter().map(|each| (each.kind(), each.points()));
        prop_assert_eq!(Tally::of(&dealt).combinations(), Vec::from_iter(combinations));
        prop_assert_eq!(Tally::of(&dealt).doubt(Rules::SIX_CARD, HandKind::Hand), None);
    }
}

#[test]
fn cards_can_be_written_in_words() {
    assert_eq!(
        "5H Ace jack of Spades ten king".parse::<Hand>(),
        "5H A JS T K".parse()
    );
}

/// The census proves this on every deal. This quick form also has unfinished hands and cards without suits.
#[test]
fn the_fast_count_equals_the_show() {
    let mut random = fastrand::Rng::with_seed(121);
    for round in 0..4000 {
        // Drawing from few cards makes flushes, runs and fours of a kind common.
        let keep = |card: &Card| {
            [
                true,
                card.rank() as usize / 4 == 1,
                card.suit() == Some(Suit::Hearts),
            ][round % 3]
        };
        let mut cards = Vec::from_iter(Card::deck().filter(keep));
        random.shuffle(&mut cards);
        if round % 7 == 0 {
            cards = cards.iter().map(|card| card.rank().into()).collect();
        }
        let hand = Hand::new(&cards[..4], (round % 11 > 0).then_some(cards[4])).unwrap();
        for kind in [HandKind::Hand, HandKind::Crib] {
            assert_eq!(
                hand.count(kind),
                hand.show(kind, HouseRules::default()).total(),
                "{hand:?}"
            );
        }
    }
}

#[test]
fn each_combination_names_its_cards_and_their_slots() {
    let named = |combination: &Combination| {
        let slots = (0..9).filter(|&slot| combination.uses(slot));
        format!(
            "{} {} {}",
            combination.kind(),
            join(combination.cards(), ","),
            join(slots, "")
        )
    };
    let combinations = Vec::from_iter(
        show("2C 2D 9H JS 6S", HandKind::Hand)
            .combinations()
            .iter()
            .map(named),
    );
    assert_eq!(
        combinations,
        ["fifteen 9H,6S 24", "pair 2C,2D 01", "his nob JS 3"]
    );
}

#[test]
fn four_of_a_kind_makes_no_run_with_its_neighbours() {
    for (cards, total) in [
        ("AC AD AH AS 2C", 12),
        ("2C 2D 2H 2S AC", 12),
        ("QC QD QH QS KC", 12),
    ] {
        assert_eq!(cards.parse::<Hand>().unwrap().count(HandKind::Hand), total);
    }
}
