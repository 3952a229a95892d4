//! What the Hand calculator says about a count.

use tilepeg::calculator::Notices;
use tilepeg::calculator::cribbage::{HandInput, HandReading};
use tilepeg::cribbage::tally::Tally;
use tilepeg::text::join;
use tilepeg::wording::Say;

use crate::english;
use crate::link;

fn input(query: &str) -> HandInput {
    HandInput::read(
        &link(&format!("view=hand&{query}")),
        &mut Notices::default(),
    )
}

fn read(query: &str) -> HandReading {
    input(query).count()
}

#[test]
fn a_hand_and_its_parts_go_by_their_names() {
    for (cards, name, parts) in [
        ("2C,4D,6H,8S,JH", "no score", ""),
        (
            "4C,4D,5H,5S,6C",
            "four fifteens and a double-double run of three",
            "four fifteens 8, two pairs 4, four runs of three 12",
        ),
        (
            "2H,3H,4H,QH,8S",
            "two fifteens, a run of three and a flush of four",
            "two fifteens 4, a run of three 3, a flush of four 4",
        ),
        (
            "5C,JD,2H,4S,7D",
            "a fifteen and his nob",
            "a fifteen 2, his nob 1",
        ),
        (
            "7C,7D,7H,7S,KC&sevens=1",
            "a double pair royal and four sevens",
            "a double pair royal 12, four sevens 11",
        ),
    ] {
        let tally = read(&format!("cards={cards}")).tally();
        let titles = tally
            .parts()
            .into_iter()
            .map(|part| format!("{} {}", tally.title(part.kind, english()), part.points));
        assert_eq!(tally.name(english()), name);
        assert_eq!(join(titles, ", "), parts);
    }
}

#[test]
fn one_line_says_how_rare_the_total_is() {
    for (query, line) in [
        (
            "5C,5D,5S,JH,5H",
            Some("1 in 3,248,700 random hands is this good"),
        ),
        (
            "4C,4D,5H,5S,6C",
            Some("1 in 3,456 random hands is this good"),
        ),
        ("2C,3D,4H,8C,5S", Some("Better than 81% of random hands")),
        (
            "2H,4H,6H,8H,QS&crib=1",
            Some("1 in 13 random cribs scores nothing"),
        ),
        (
            "7C,7D,7H,7S,KC&sevens=1",
            Some("By the book it is 12. 1 in 25 random hands is this good"),
        ),
        ("5C,5D,5S,JH", None),
        ("5C,5D,5S,JH,5H&quiz=1", None),
    ] {
        assert_eq!(
            read(&format!("cards={query}"))
                .rarity_in_words(english())
                .as_deref(),
            line,
            "{query}"
        );
    }
}

#[test]
fn four_cards_show_what_each_starter_would_bring() {
    let starters = read("cards=5C,5D,5S,JH").starters();
    let best = &starters.outcomes()[0];
    assert_eq!(starters.totals.len(), 48);
    assert_eq!(
        (best.total, join(&best.shown, " ").as_str(), best.count),
        (29, "5H", 1)
    );
    assert_eq!(
        starters.outlook(english()).unwrap(),
        "After the cut: 14 to 29, average 16.5"
    );
    assert_eq!(
        read("cards=5,5,5,J").starters().outlook(english()).unwrap(),
        "After the cut: 14 to 28"
    );

    for other in [
        "5C,5D,5S",
        "5C,5D,5S,JH,5H",
        "5C,5D,5S&starter=JH",
        "5C,5D,5S,JH&quiz=1",
    ] {
        assert_eq!(
            read(&format!("cards={other}"))
                .starters()
                .outlook(english()),
            None,
            "{other}"
        );
    }
}

#[test]
fn only_the_true_count_is_right() {
    let headline = |claim: &str| {
        let query = format!("cards=4C,4D,5H,5S,6C&quiz=1&answer=1&{claim}");
        read(&query).verdict().unwrap().say(english())
    };
    let by_chance = "It is 24, but not as you counted it.";

    assert_eq!(
        headline("fifteens=4&pairs=2&run=3&runs=4"),
        "Right: you counted all 24."
    );
    assert_eq!(headline("fifteens=4&pairs=2&run=4&runs=3"), by_chance);
    assert_eq!(headline("fifteens=3&pairs=3&run=3&runs=4"), by_chance);
    assert_eq!(headline("fifteens=4"), "You counted 8, and it is 24.");
    assert_eq!(read("quiz=1&answer=1").verdict(), None);
}

#[test]
fn a_changed_card_clears_the_answer_and_the_count_that_it_judged() {
    let slots = read("cards=AC,2C").hand.slots();
    let mut answered = input("cards=4C,4D&quiz=1&pairs=1&answer=1");
    answered.set_slots(&slots);
    assert_eq!(
        (answered.claim, answered.answered),
        (Some(Tally::default()), false)
    );

    let mut unasked = input("cards=4C,4D&quiz=1&pairs=1");
    unasked.set_slots(&slots);
    assert_eq!(unasked.count().tally().total(), 2);
}

#[test]
fn four_sevens_leave_the_count_with_their_house_rule() {
    let mut input = input("quiz=1&sevens=1&pairs=6&foursevens=1");
    input.set_four_sevens(false);
    assert_eq!(input.count().tally().total(), 12);
}
