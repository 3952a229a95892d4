use proptest::prelude::*;
use tilepeg::calculator::cribbage::{PeggingInput, PeggingReading};
use tilepeg::cribbage::turns::Player;
use tilepeg::cribbage::{Card, Pegging, Rank};
use tilepeg::wording::Say;

use crate::english;
use crate::{ignored, link, seeded};

fn read(cards: &str) -> PeggingReading {
    PeggingInput::read(
        &link(&format!("view=pegging&cards={cards}")),
        &mut Default::default(),
    )
    .peg()
}

fn points(cards: &str) -> Vec<u32> {
    read(cards)
        .pegging
        .pegs()
        .iter()
        .map(|peg| peg.points())
        .collect()
}

#[test]
fn each_card_pegs_its_points() {
    assert_eq!(points("4 6 5"), [0, 0, 5]);
    assert_eq!(points("6 5 6 5"), [0, 0, 0, 0]);
    assert_eq!(points("7 7 7 7"), [0, 2, 6, 12]);
    assert_eq!(points("2 3 4 2"), [0, 0, 3, 3]);
    assert_eq!(points("2 3 3 4"), [0, 0, 2, 0]);
    assert_eq!(points("A 2 3 4 5 6 7"), [0, 0, 3, 4, 7, 6, 7]);
    assert_eq!(points("K Q 5 6 6"), [0, 0, 0, 2, 0]);
    assert_eq!(points("K,Q,9,GO,9"), [0, 0, 0, 1, 0]);
    assert_eq!(points("Q K A"), [0, 0, 0]);
    assert_eq!(points("10 J"), [0, 0]);
}

#[test]
fn pegs_are_called_as_at_the_table() {
    let called = |cards| read(cards).pegging.pegs().last().unwrap().to_string();
    assert_eq!(called("4 6 5"), "run of three and fifteen, for 5");
    assert_eq!(called("5 5 5"), "pair royal and fifteen, for 8");
    assert_eq!(
        called("3 7 7 7 7"),
        "double pair royal and thirty-one, for 14"
    );
    assert_eq!(called("9 9"), "pair, for 2");
    assert_eq!(called("9 go"), "go, for 1");
    assert_eq!(called("9"), "no score");
    assert_eq!(
        read("KH 5 go").summary(english()),
        "Pegging K♥ 5 go: 3 in all\n5 makes 15: fifteen, for 2\nAt 15: go, for 1\nPone 0, Dealer 3"
    );
}

#[test]
fn thirty_one_never_scores_a_go_too() {
    assert_eq!(points("K Q 5 6 go"), [0, 0, 0, 2, 0]);
    assert_eq!(
        ignored(&read("K Q 5 6 go").notices),
        ["A go at a count of 0 scores nothing."]
    );
}

#[test]
fn a_german_or_french_queen_is_not_taken_for_diamonds() {
    for cards in ["5 D 5", "K,d,7"] {
        assert!(read(cards).first_fault.is_some(), "{cards}");
    }
    assert!(read("5 of diamonds, 5 ♥").first_fault.is_none());
}

#[test]
fn the_scores_move_on_with_the_cards() {
    let mut input = PeggingInput {
        cards: "7".into(),
        hold: "8 9 2 K".into(),
        me: "100".into(),
        them: "110".into(),
        ..PeggingInput::default()
    };
    input.lay(Rank::Eight.into());
    input.lay(Rank::Six.into());
    assert_eq!([input.me, input.them], ["102", "113"]);
}

#[test]
fn advice_on_part_of_a_hand_says_so() {
    let remarks = |hold: &str| {
        let input = PeggingInput {
            hold: hold.into(),
            ..PeggingInput::default()
        };
        input.peg().notices.iter().count()
    };
    assert_eq!(["", "4 5", "4 5 6 7"].map(remarks), [0, 1, 0]);
}

#[test]
fn a_card_past_31_is_refused_and_can_follow_a_go() {
    let mut input = PeggingInput::read(
        &link("view=pegging&cards=K,oops,Q,5,7"),
        &mut Default::default(),
    );
    let reading = input.peg();
    assert_eq!(
        ignored(&reading.notices)[1],
        "The 7 would make 32, and the count stops at 31."
    );
    input.go_then_play();
    assert_eq!(input.cards, "K,oops,Q,5,go,7");
    assert_eq!(read("K Q 5 7 A").too_high(), None);
}

#[test]
fn one_deck_holds_four_of_a_rank_and_one_of_a_card() {
    assert_eq!(
        ignored(&read("2 2 go 2 2 2").notices),
        ["That is a fifth 2, and a deck has only four."]
    );
    assert_eq!(points("5H 5H"), [0]);
}

/// Each step's player by initial, and each side's total.
fn sides(cards: &str) -> (String, [u32; 2]) {
    let reading = read(cards);
    let initials = reading
        .steps
        .iter()
        .map(|step| step.player.to_string().remove(0));
    (
        initials.collect(),
        Player::ALL.map(|player| reading.total_of(player)),
    )
}

#[test]
fn two_players_lay_in_turn_and_the_go_is_for_the_last_to_lay() {
    assert_eq!(sides("4 6 5"), ("PDP".into(), [5, 0]));
    assert_eq!(sides("K Q 9 go 9 9"), ("PDPPDP".into(), [3, 0]));
    assert_eq!(sides("K Q 5 6 6"), ("PDPDP".into(), [0, 2]));
    assert_eq!(sides("go 5"), ("P".into(), [0, 0]));
}

#[test]
fn after_one_player_says_go_the_other_lays_on() {
    assert_eq!(sides("K Q 7 pass A A go 9"), ("PDPDPPPD".into(), [3, 0]));
    assert_eq!(sides("K Q 7 PASS 4 9"), ("PDPDPD".into(), [2, 0]));
    assert_eq!(sides("K Q 7 pass pass 9"), ("PDPDPD".into(), [1, 0]));
    assert_eq!(points("K Q 7 pass A A go 9"), points("K Q 7 A A go 9"));
    assert_eq!(
        ignored(&read("pass").notices),
        ["A go at a count of 0 scores nothing."]
    );
}

#[test]
fn a_player_with_no_cards_left_is_passed_over() {
    let deal = "K Q 7 pass A A go 9 8 8";
    assert_eq!(sides(deal), ("PDPDPPPDDD".into(), [3, 2]));
    assert_eq!(
        read(deal).prompt().unwrap().say(english()),
        "Tap Go for the last card."
    );
    assert_eq!(read(deal).notices.iter().count(), 0);
    assert_eq!(read(&format!("{deal} 2")).notices.iter().count(), 1);
}

#[test]
fn saying_go_ends_the_count_only_when_the_other_cannot_lay_on() {
    for (before, after) in [
        ("K,Q,7", "K,Q,7,pass"),
        ("K,Q,7,9", "K,Q,7,pass"),
        ("K,Q,7,pass", "K,Q,7,go"),
        ("K,Q,7,pass,A", "K,Q,7,pass,A,go"),
        ("K,Q,A", "K,Q,A,go"),
        ("K,Q,2", "K,Q,2,pass"),
        ("A,2,A,2,K,3,9", "A,2,A,2,K,3,9,go"),
    ] {
        let mut input = PeggingInput {
            cards: before.into(),
            ..PeggingInput::default()
        };
        input.say_go();
        assert_eq!(input.cards, after);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_two_sides_share_all_the_points(words in prop::collection::vec("[A2-9TK]|go|pass", 0..16)) {
        let cards = words.join(",");
        prop_assert_eq!(sides(&cards).1.iter().sum::<u32>(), read(&cards).pegging.total());
    }

    #[test]
    fn a_run_is_the_longest_that_the_latest_cards_sort_into(ranks in prop::collection::vec(0..7_usize, 1..9)) {
        let (mut pegging, mut laid) = (Pegging::default(), Vec::new());
        for rank in ranks {
            let before = pegging.clone();
            let Ok(peg) = pegging.lay(Card::from(Rank::ALL[rank])) else {
                prop_assert_eq!(&pegging, &before);
                continue;
            };
            laid.push(rank);
            let is_run = |size: &usize| {
                let mut latest = laid[laid.len() - size..].to_vec();
                latest.sort_unstable();
                latest.windows(2).all(|pair| pair[1] == pair[0] + 1)
            };
            prop_assert_eq!(peg.for_run() as usize, (3..=laid.len()).rfind(is_run).unwrap_or(0));
            if peg.count() == 31 {
                laid.clear();
            }
        }
    }
}
