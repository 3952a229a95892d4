use tilepeg::cribbage::game::Kind;
use tilepeg::cribbage::game::amend::{Written, entry_for, lead_after_go};

use super::*;

fn written(game: &Game, index: usize) -> Written {
    Written::at(game, index).unwrap()
}

#[test]
fn points_become_the_entry_of_their_kind() {
    assert_eq!(entry_for(BOB, Kind::Pegging, 3), peg(BOB, 3));
    assert_eq!(entry_for(BOB, Kind::Hand, 8), hand(BOB, 8));
    assert_eq!(entry_for(BOB, Kind::Crib, 4), crib(4));
    assert_eq!(entry_for(BOB, Kind::Heels, 2), Entry::Heels);
    assert_eq!(entry_for(BOB, Kind::Heels, 3), peg(BOB, 3));
}

#[test]
fn an_entry_that_names_nobody_is_its_own_dealers() {
    let game = logged(2, &[crib(4), NEXT_DEAL, crib(6), NEXT_DEAL, peg(ANN, 1)]);

    assert_eq!(written(&game, 0).seat, ANN);
    assert_eq!(written(&game, 2).seat, BOB);
    assert_eq!(written(&game, 2).points, 6);
    assert_eq!(Written::at(&game, 1), None);
    assert_eq!(Written::at(&game, 5), None);
}

#[test]
fn a_laid_card_outlasts_a_correction_of_its_player_or_points() {
    let mut game = laid(2, "7 8");
    let eight = written(&game, 1);
    assert_eq!(eight.corrected(BOB, Kind::Pegging, 2), card(BOB, "8"));
    assert_eq!(eight.corrected(ANN, Kind::Hand, 2), hand(ANN, 2));

    game.replace(1, eight.corrected(ANN, Kind::Pegging, 5))
        .unwrap();
    assert_eq!(scores(&game), [5, 0]);
    assert_eq!(game.state().pegging().count(), 15);
    assert_eq!(written(&game, 1).by_the_rules(), card(ANN, "8"));
}

#[test]
fn a_card_past_31_leads_the_next_count() {
    let mut in_turn = laid(2, "K Q 9");
    lead_after_go(&mut in_turn, ANN, "5".parse().unwrap()).unwrap();
    assert_eq!(scores(&in_turn), [0, 1]);
    assert_eq!(in_turn.log().last(), Some(&card(ANN, "5")));

    let mut chosen = laid(2, "K Q 9");
    lead_after_go(&mut chosen, BOB, "5".parse().unwrap()).unwrap();
    assert_eq!(chosen.log().last(), Some(&card(BOB, "5")));
}

#[test]
fn the_dealer_is_corrected_without_beginning_a_deal() {
    let mut game = game(2, &[Entry::Heels, peg(BOB, 3), hand(BOB, 8)]);
    game.correct_dealer(BOB).unwrap();

    assert_eq!(dealers(&game), [BOB]);
    assert_eq!(scores(&game), [0, 13]);
}
