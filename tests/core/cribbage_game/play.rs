//! Laying the cards.

use super::*;

#[test]
fn laid_cards_peg_for_whoever_laid_them_and_the_go_for_the_last() {
    let game = laid(2, "7 8 9 all-go");
    assert_eq!(scores(&game), [2, 4]);
    assert_eq!(game.state().to_lay(), Some(ANN));
    assert_eq!(
        texts(&game),
        [
            "7 makes 7",
            "8 makes 15: fifteen",
            "9 makes 24: run of three",
            "Go"
        ]
    );
}

#[test]
fn after_one_players_go_the_other_may_make_31() {
    let mut game = laid(2, "K Q 7 go");
    assert_eq!(
        (game.state().to_lay(), game.state().pegging().count()),
        (Some(BOB), 27)
    );
    assert_eq!(
        refusal(&game, card(ANN, "A")),
        "Ann has said go, and waits for the count to start again."
    );

    lay(&mut game, "4");
    assert_eq!(scores(&game), [0, 2]);
    assert_eq!(
        (game.state().to_lay(), game.state().pegging().count()),
        (Some(ANN), 0)
    );
}

#[test]
fn the_go_is_pegged_once_nobody_can_lay() {
    let mut game = laid(3, "K Q 7 go go A");
    assert_eq!(
        (scores(&game), game.state().to_lay()),
        (&[0, 0, 0][..], Some(ANN))
    );

    lay(&mut game, "go");
    assert_eq!(
        (scores(&game), game.state().to_lay()),
        (&[1, 0, 0][..], Some(BOB))
    );
    assert_eq!(texts(&game)[6..], ["Says go", "Go"]);
    assert_eq!(game.sheet().lines[7].entry, 6);
}

#[test]
fn in_pairs_the_turn_passes_over_those_who_said_go_or_have_no_cards() {
    let mut game = laid(4, "K Q 5 go go A A");
    assert_eq!(game.state().to_lay(), Some(CY));

    // Cy lays his last card, and Di cannot go on.
    lay(&mut game, "go A A");
    assert_eq!(scores(&game), [0, 21]);
    assert_eq!(refusal(&game, card(DI, "2")), "Di has no cards left.");
    assert_eq!(
        refusal(&game, Entry::Go { seat: DI }),
        "Di has no cards left."
    );

    lay(&mut game, "2 4 6");
    assert_eq!(game.state().to_lay(), Some(ANN));
}

#[test]
fn the_last_card_scores_its_go_and_nothing_is_laid_after_it() {
    let mut game = laid(2, "K Q 4 A all-go 9 2 8 6");
    assert_eq!((scores(&game), game.state().to_lay()), (&[2, 0][..], None));
    for entry in [card(BOB, "A"), Entry::Go { seat: BOB }, Entry::AllGo] {
        assert_eq!(refusal(&game, entry), "The pegging of this deal is over.");
    }

    game.remove(8).unwrap();
    assert_eq!(
        (scores(&game), game.state().to_lay()),
        (&[1, 0][..], Some(ANN))
    );
}

#[test]
fn a_last_card_that_makes_31_scores_no_go() {
    let game = laid(2, "K Q 9 all-go J 8 4 6 3");
    assert_eq!((scores(&game), game.state().to_lay()), (&[2, 1][..], None));
    assert_eq!(texts(&game).last(), Some(&"3 makes 31: thirty-one"));
}

#[test]
fn a_card_that_wins_leaves_no_go_to_count() {
    let mut game = game(2, &[peg(ANN, 99), peg(ANN, 20)]);
    lay(&mut game, "K Q 4 A all-go 9 2 6 6");
    assert_eq!(texts(&game).last(), Some(&"6 makes 23: pair"));
    assert_eq!(
        (game.state().winner(), game.sheet().stranded()),
        (Some(ANN), 0)
    );
}

#[test]
fn what_cannot_be_laid_or_said_is_refused_with_its_cause() {
    assert_eq!(
        refusal(&laid(2, "K Q 5"), card(ANN, "7")),
        "The 7 would make 32, and the count stops at 31."
    );
    assert_eq!(
        refusal(&laid(2, "2 2 2 2"), card(BOB, "2")),
        "That is a fifth 2, and a deck has only four."
    );
    for go in [Entry::AllGo, Entry::Go { seat: ANN }] {
        assert_eq!(
            refusal(&laid(2, "K Q 5 6"), go),
            "There is no go at a count of 0."
        );
    }
}

#[test]
fn a_go_that_any_card_would_have_answered_is_flagged() {
    assert_eq!(
        flags(&laid(2, "K Q A go")),
        ["Any card can be laid on a count of 21."]
    );
    assert!(flags(&laid(2, "K Q 2 go")).is_empty());
}
