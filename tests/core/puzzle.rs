use tilepeg::calculator::cribbage::{DiscardInput, HandInput};
use tilepeg::calculator::{Notices, Puzzle, read_guess};
use tilepeg::formats::link::{Link, View};
use tilepeg::scrabble::TileSet;
use tilepeg::wording::Say;

use crate::english;
use crate::{link, word};

#[test]
fn a_puzzle_asks_until_it_is_answered() {
    for (query, puzzle) in [
        ("?view=word", Puzzle::Off),
        ("?view=word&quiz=1", Puzzle::Asking),
        ("?view=word&quiz=1&answer=1", Puzzle::Answered(None)),
        (
            "?view=word&quiz=1&guess=90&answer=1",
            Puzzle::Answered(Some(90)),
        ),
    ] {
        assert_eq!(Puzzle::read(&link(query), &mut Notices::default()), puzzle);
        let mut written = Link::new(View::Word);
        puzzle.write(&mut written);
        assert_eq!(written.to_string(), query);
    }
}

#[test]
fn a_guess_is_read_as_it_is_typed_and_judged() {
    let verdict = |typed| Puzzle::Answered(read_guess(typed).ok()).verdict(96, english());
    assert_eq!(verdict(" 96? ").unwrap(), "Right!");
    assert_eq!(verdict("90").unwrap(), "You said 90: 6 too few.");
    assert_eq!(verdict("100").unwrap(), "You said 100: 4 too many.");
    assert_eq!(
        read_guess("lots").unwrap_err().to_string(),
        "“lots” is not a whole number."
    );
}

#[test]
fn a_words_question_gives_its_premiums_and_no_score() {
    assert_eq!(
        word("word=quiz&dl=1&times=3").question(&TileSet::english(), english()),
        "What does QUIZ score (Q on a double letter, word × 3)?"
    );
}

#[test]
fn a_hands_guess_is_judged_until_a_card_changes() {
    let query = "?view=hand&cards=5C,5D,5S,JH&starter=5H&quiz=1&guess=28&answer=1";
    let mut input = HandInput::read(&link(query), &mut Notices::default());
    let verdict = input.count().verdict().unwrap();
    assert_eq!(verdict.say(english()), "You said 28: 1 too few.");

    let mut written = Link::new(View::Hand);
    input.write(&mut written);
    assert_eq!(written.to_string(), query);

    input.retype_starter("2C".to_owned());
    assert_eq!(
        input.count().summary(english()),
        "Hand 5♣ 5♦ 5♠ J♥, starter 2♣: what is it worth?"
    );
}

#[test]
fn a_throw_that_is_level_with_the_best_is_right() {
    let verdict = |cards: &str, guess: &str| {
        let query = format!("?view=discard&cards={cards}&quiz=1&guess={guess}&answer=1");
        let input = DiscardInput::read(&link(&query), &mut Notices::default());
        input.rank().verdict(english()).unwrap()
    };
    assert_eq!(verdict("7C,9H,5H,5C,5D,JS", "9H,7C"), "Right!");
    assert_eq!(
        verdict("7C,9H,5H,5C,5D,JS", "9H,JS"),
        "Yours is number 2 of 15."
    );
    // Clubs and diamonds are alike here, so the best throw has a twin.
    for guess in ["KC,2H", "KD,2H"] {
        assert_eq!(verdict("KC,KD,2H,4S,5H,6S", guess), "Right!");
    }
}

#[test]
fn a_count_without_cards_is_no_puzzle_and_is_shared_whole() {
    let count = link("?view=hand&quiz=1&pairs=6");
    assert_eq!(count.solved(), count);
}

#[test]
fn a_puzzle_that_was_tried_is_shared_without_its_answer_or_without_its_question() {
    for (tried, posed, solved) in [
        (
            "word=QUIZ&quiz=1&guess=9&answer=1&keep=word%3Dcat",
            "word=QUIZ&quiz=1",
            "word=QUIZ&keep=word%3Dcat",
        ),
        (
            "view=board&rack=SO&play=K8+SO&quiz=1&try=8H+SO&answer=1",
            "rack=SO&quiz=1",
            "rack=SO&play=K8+SO",
        ),
        (
            "view=board&play=8H+SO&quiz=1&guess=4&answer=1",
            "play=8H+SO&quiz=1",
            "play=8H+SO",
        ),
        (
            "view=hand&cards=5C,5D&quiz=1&pairs=1&answer=1",
            "cards=5C,5D&quiz=1",
            "cards=5C,5D",
        ),
        (
            "view=discard&cards=5C&throw=5C,5D&quiz=1&guess=5C,5D&answer=1",
            "cards=5C&quiz=1",
            "cards=5C",
        ),
    ] {
        assert_eq!(
            [link(tried).posed().query(), link(tried).solved().query()],
            [posed, solved]
        );
    }
}
