//! Correcting a cause corrects its effects, and nothing else.

use tilepeg::cribbage::game::Refusal;
use tilepeg::table::{LogError, MAX_ENTRIES};

use super::*;

#[test]
fn the_go_moves_with_the_last_card() {
    for calls in ["K Q 9 A go go", "K Q 9 A all-go"] {
        let mut game = laid(2, calls);
        assert_eq!(scores(&game), [1, 0]);

        game.replace(3, card(BOB, "A")).unwrap();
        assert_eq!(
            (scores(&game), game.state().to_lay()),
            (&[0, 1][..], Some(ANN))
        );
    }
}

#[test]
fn cards_are_scored_again_but_points_that_the_table_gave_stay() {
    let mut game = laid(2, "7 8 9 all-go");
    game.remove(0).unwrap();
    assert_eq!((scores(&game), flags(&game)), (&[1, 0][..], vec![]));

    let nine = Entry::Lay {
        seat: BOB,
        card: "9".parse().unwrap(),
        given: Some(3),
    };
    game.replace(1, nine).unwrap();
    assert_eq!(
        (scores(&game), flags(&game)),
        (&[0, 4][..], vec!["The cards give 0."])
    );

    game.insert(0, card(BOB, "7")).unwrap();
    assert_eq!((scores(&game), flags(&game)), (&[2, 4][..], vec![]));
}

#[test]
fn a_correction_scores_cards_again_only_in_its_own_deal() {
    let mut game = played(laid(2, "K 5"), &[crib(4)]);
    lay(&mut game, "7 8");
    game.remove(0).unwrap();

    assert_eq!(scores(&game), [4, 2]);
    let ruled = Vec::from_iter(game.sheet().lines.iter().map(|line| line.ends_round));
    assert_eq!(ruled, [false, true, false, false]);
}

#[test]
fn a_card_that_a_correction_takes_past_31_is_kept_and_can_come_back() {
    let before = laid(2, "K Q 9 all-go 8");
    let mut game = before.clone();
    let go = game.log()[3];
    game.remove(3).unwrap();
    assert_eq!(active(&game), [true, true, true, false]);
    assert_eq!(
        flags(&game),
        ["Not counted. The 8 would make 37, and the count stops at 31."]
    );

    game.insert(3, go).unwrap();
    assert_eq!(game, before);
}

#[test]
fn removing_or_replacing_an_earlier_crib_leaves_the_later_dealers() {
    let before = logged(
        3,
        &[
            crib(4),
            NEXT_DEAL,
            Entry::Heels,
            crib(6),
            NEXT_DEAL,
            crib(8),
            NEXT_DEAL,
        ],
    );
    assert_eq!(scores(&before), [4, 8, 8]);
    let (mut removed, mut replaced) = (before.clone(), before.clone());
    removed.remove(0).unwrap();
    replaced.replace(0, peg(ANN, 0)).unwrap();

    for game in [removed, replaced] {
        assert_eq!(
            (scores(&game), dealers(&game)),
            (&[0, 8, 8][..], vec![ANN, BOB, CY, ANN])
        );
    }
}

#[test]
fn correcting_a_dealer_moves_his_heels_and_the_cribs() {
    let mut game = logged(
        2,
        &[
            Entry::Dealer { seat: BOB },
            Entry::Heels,
            crib(4),
            NEXT_DEAL,
            crib(8),
        ],
    );
    assert_eq!(scores(&game), [8, 6]);
    game.remove(0).unwrap();
    assert_eq!(scores(&game), [6, 8]);
}

#[test]
fn a_hand_that_a_correction_counts_twice_stays_and_is_flagged() {
    let mut game = game(2, &[hand(BOB, 8), hand(ANN, 6)]);
    game.replace(0, hand(ANN, 8)).unwrap();
    assert_eq!(
        (scores(&game), flags(&game)),
        (&[14, 0][..], vec!["This is counted twice in one deal."])
    );
}

#[test]
fn a_correction_that_ends_the_game_sooner_strands_what_follows() {
    let mut game = game(2, &[peg(ANN, 99), peg(ANN, 19), Entry::Heels, hand(BOB, 8)]);
    assert_eq!(game.state().outcome(), None);

    game.replace(1, peg(ANN, 20)).unwrap();
    assert_eq!(
        (game.state().winner(), scores(&game)),
        (Some(ANN), &[121, 0][..])
    );
    assert_eq!(active(&game), [true, true, true, false]);
    assert_eq!(refusal(&game, peg(BOB, 1)), "The game is over.");

    game.remove(2).unwrap();
    assert_eq!(
        (game.state().winner(), scores(&game)),
        (None, &[119, 8][..])
    );
}

#[test]
fn an_edit_that_cannot_be_made_names_its_cause() {
    let mut game = laid(2, "K Q 9 A");
    assert_eq!(
        refusal(&game, peg(ANN, 500)),
        "One entry holds at most 99 points, not 500."
    );
    assert_eq!(refusal(&game, peg(CY, 2)), "The game has no player 3.");
    assert!(matches!(
        game.replace(3, card(ANN, "5")),
        Err(Refusal::Pegging(_))
    ));

    let missing = |index| Refusal::Log(LogError::NoEntry(index));
    assert_eq!(game.remove(4), Err(missing(4)));
    assert_eq!(game.replace(4, Entry::Heels), Err(missing(4)));
    assert_eq!(game.insert(5, Entry::Heels), Err(missing(5)));
    assert_eq!(game, laid(2, "K Q 9 A"));
}

#[test]
fn a_full_game_names_the_limit() {
    let log = vec![peg(ANN, 0); MAX_ENTRIES - 1];
    let full = played(
        Game::from_log(setup(2, Target::TwiceRound), log).unwrap(),
        &[crib(0)],
    );
    assert_eq!(
        refusal(&full, peg(ANN, 1)),
        "A game holds at most 2000 entries."
    );
}
