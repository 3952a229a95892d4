//! Marking answers, the record of practice, and the hand of the day.

use tilepeg::calculator::Notices;
use tilepeg::calculator::cribbage::{DiscardInput, HandInput, Marked, Practice};
use tilepeg::calculator::scrabble::BoardInput;

use crate::english;
use crate::{ignored, link};

/// Two fifteens, a pair and his nob: 7.
const HAND: &str = "view=hand&cards=5C,JH,2D,2S&starter=8H&quiz=1&answer=1";

fn marked(answer: &str) -> Marked {
    let input = HandInput::read(&link(&format!("{HAND}&{answer}")), &mut Notices::default());
    input.count().marked().unwrap()
}

#[test]
fn a_record_keeps_the_streak_the_points_lost_and_what_was_surely_missed() {
    let mut practice = Practice::default();
    let total = HandInput::read(&link(HAND), &mut Notices::default())
        .count()
        .tally()
        .total();
    let guess = |off: u32| marked(&format!("guess={}", total - off));

    practice.take("a", Some(&guess(0)));
    practice.take("b", Some(&guess(0)));
    practice.take("b", Some(&guess(0)));
    assert_eq!(practice.streaks(english()), "Streak 2, best 2");

    assert_eq!(guess(2).missed().count(), 0);
    practice.take("c", Some(&guess(2)));
    practice.take("d", Some(&guess(1)));
    practice.take("e", Some(&marked("fifteens=3")));
    assert_eq!(practice.streaks(english()), "Streak 0, best 2");
    assert_eq!(
        practice.summary(english()),
        "Points lost a hand: 1.20, over 5 hands. Missed most: pairs (1), his nob (1)."
    );
    assert_eq!(
        tilepeg::formats::profile::PracticeRecord::of(&practice).open(),
        practice
    );
}

#[test]
fn giving_up_ends_the_streak_and_nothing_else() {
    let stored = include_str!("../fixtures/format-1/practice.txt").trim();
    let mut practice = crate::older_profile("practice-hand", stored)
        .hand_practice
        .open();
    practice.take("other cards", None);
    assert_eq!(practice.streaks(english()), "Streak 0, best 7");
    assert_eq!(
        practice.summary(english()),
        "Points lost a hand: 0.42, over 20 hands. Missed most: fifteens (4), his nob (2), runs (1)."
    );
}

#[test]
fn a_throw_is_marked_by_the_average_that_it_gives_up() {
    let marked = |guess: &str| {
        let query = format!(
            "view=discard&cards=7C,9H,5H,5C,5D,JS&opponent=random&quiz=1&answer=1&guess={guess}"
        );
        DiscardInput::read(&link(&query), &mut Notices::default())
            .rank()
            .marked()
            .unwrap()
    };
    let mut practice = Practice::default();
    practice.take("a", Some(&marked("7C,9H")));
    assert_eq!((practice.streak, practice.points_lost), (1, 0.0));

    let wrong = marked("9H,JS");
    practice.take("b", Some(&wrong));
    assert_eq!(
        wrong.what_the_best_keeps(english()).unwrap(),
        "The best throw keeps more in fifteens."
    );
    assert_eq!(format!("{:.1}", practice.points_lost), "4.9");
}

/// Links to a day are a promise, so these cards may never change.
#[test]
fn a_day_always_has_the_same_cards_and_hides_their_answer() {
    let notices = &mut Notices::default();
    let hand = HandInput::read(&link("view=hand&day=today").on("2026-12-26"), notices);
    let discard = DiscardInput::read(&link("view=discard&day=2026-12-26"), notices);
    assert_eq!(
        [&hand.cards, &hand.starter, &discard.cards],
        ["QS,AD,3C,7D", "9D", "4D,9H,5H,7S,JS,5C"]
    );
    assert!(hand.count().is_asking() && discard.rank().is_asking());
    assert_ne!(
        HandInput::read(&link("view=hand&day=2026-12-27"), notices),
        hand
    );

    HandInput::read(&link("view=hand&day=26-13"), notices);
    assert_eq!(
        ignored(notices),
        ["Ignored day “26-13”: it must be a date such as 2026-12-26, or today."]
    );
}

#[test]
fn a_day_that_no_calendar_has_is_refused() {
    let days = ["2026-02-29", "2028-02-29", "2100-02-29", "2026-04-31"];
    assert_eq!(
        days.map(|day| tilepeg::calculator::Day::parse(day).is_some()),
        [false, true, false, false]
    );
}

#[test]
fn from_2027_a_days_throw_is_worth_asking_and_never_changes() {
    let deal = |date: &str| {
        DiscardInput::read(
            &link(&format!("view=discard&day={date}")),
            &mut Notices::default(),
        )
    };
    for date in (1..=28).map(|day| format!("2027-02-{day}")) {
        let throws = deal(&date).rank().throws;
        assert!(
            (0.15..=1.0).contains(&(throws[0].net() - throws[1].net())),
            "{date}"
        );
    }
    assert_eq!(
        [deal("2027-01-01").cards, deal("2031-07-15").cards],
        ["3C,5H,KS,8H,QD,TS", "3C,KS,JH,6D,TS,7H"]
    );
}

#[test]
fn a_day_is_in_the_link_only_while_its_puzzle_is() {
    let mut hand = HandInput::read(
        &link("view=hand&day=2026-12-26&quiz=1&guess=0&answer=1"),
        &mut Notices::default(),
    );
    assert_eq!(
        (hand.day().unwrap().to_string(), hand.guess),
        ("2026-12-26".to_owned(), Some(0))
    );
    hand.retype_starter("5H".to_owned());
    assert_eq!(hand.day(), None);
}

#[test]
fn every_day_has_a_sound_board_that_never_changes() {
    let board = |date: &str| {
        BoardInput::read(
            &link(&format!("view=board&day={date}")),
            &mut Notices::default(),
        )
    };
    let mut racks = std::collections::HashSet::new();
    for (month, day) in itertools::iproduct!(1..=12, 1..=28) {
        let input = board(&format!("2027-{month}-{day}"));
        let reading = input.score(&tilepeg::scrabble::TileSet::english());
        assert!(
            input.puzzle.is_asking() && reading.can_search && reading.notices.iter().count() == 0
        );
        racks.insert(input.texts().1.to_owned());
    }
    assert_eq!(
        (racks.len(), board("2027-01-01").texts().1),
        (12 * 28, "EINMRTI")
    );
}
