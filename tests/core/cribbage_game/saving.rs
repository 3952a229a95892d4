//! Format 2, and what becomes of format 1's stored consequences.

use tilepeg::formats::save::{AnyGame, SaveError, SavedGame};

use super::*;

const FORMAT_2: &str = include_str!("../../fixtures/format-2/cribbage.txt");

fn open(text: &str) -> Game {
    match SavedGame::read(text).unwrap().game {
        AnyGame::Cribbage(game) => game,
        AnyGame::Scrabble(_) => panic!("a game of cribbage"),
    }
}

/// Each entry is its kind, player, points and any cards.
fn format_1(entries: &[&str]) -> Game {
    let mut text =
        "format=1&game=cribbage&started=1&player=Ann&player=Bob&target=121&dealer=0".to_owned();
    for entry in entries {
        for (name, value) in ["entry", "by", "points", "cards"]
            .iter()
            .zip(entry.split(' '))
        {
            text += &format!("&{name}={value}");
        }
    }
    open(&(text + "&end=game"))
}

#[test]
fn a_game_in_format_2_opens_whole() {
    let game = open(FORMAT_2);
    assert_eq!(game.sheet().scoreline(), "Ann 29, Bob 26");
    assert_eq!(dealers(&game), [ANN, BOB, BOB]);
    assert_eq!(
        game.sheet().standing,
        "Match, at 2 for a win and 3 for a skunk: Ann 3, Bob 0"
    );
    assert_eq!(game.sheet().stranded(), 0);

    let saved = SavedGame::read(FORMAT_2).unwrap();
    assert_eq!(
        (saved.previous, saved.write()),
        (
            Some(1_798_228_800_000),
            FORMAT_2.trim().replace(r#"{"format":2"#, r#"{"format":3"#)
        )
    );
}

#[test]
fn damage_to_format_2_is_named() {
    let error = |from, to| SavedGame::read(&FORMAT_2.replacen(from, to, 1)).unwrap_err();
    assert_eq!(
        error(r#""target":121"#, r#""target":120"#),
        SaveError::Unreadable("its rules")
    );
    assert_eq!(
        error(r#""dealer":1"#, r#""dealer":2"#),
        SaveError::Unreadable("its rules")
    );
    assert_eq!(
        error("[3,1,35]", "[3,1,2147483647]"),
        SaveError::Unreadable("its rules")
    );
    assert_eq!(error(r#""Ann","#, ""), SaveError::Unreadable("its players"));
    assert_eq!(error(r#""by":0"#, r#""by":2"#), SaveError::Entry(1));
    assert_eq!(error(r#""KS""#, r#""ZS""#), SaveError::Entry(3));
}

#[test]
fn format_1_that_agrees_with_the_rules_becomes_a_plain_log() {
    let old = format_1(&[
        "heels 0 2",
        "pegging 1 0 K",
        "pegging 0 0 Q",
        "pegging 1 0 4",
        "pegging 0 0 A",
        "pegging 0 1 go",
        "pegging 1 0 9",
        "pegging 0 0 2",
        "pegging 1 0 8",
        "pegging 0 0 6",
        "pegging 0 1 go",
        "hand 1 8",
        "crib 0 4",
    ]);
    let mut new = game(2, &[Entry::Heels]);
    lay(&mut new, "K Q 4 A all-go 9 2 8 6");
    assert_eq!(old, played(new, &[hand(BOB, 8), crib(4)]));
}

#[test]
fn stale_consequences_in_format_1_keep_their_points_and_are_flagged() {
    let mut game = format_1(&["heels 1 2", "pegging 1 0 K", "pegging 0 1 go", "crib 1 4"]);
    assert_eq!(
        (scores(&game), dealers(&game)),
        (&[1, 6][..], vec![ANN, ANN])
    );
    assert_eq!(
        flags(&game),
        ["Ann", "Bob", "Ann"].map(|name| format!("By the rules this goes to {name}."))
    );

    let Entry::Award(heels) = game.log()[0] else {
        panic!("an award")
    };
    game.replace(0, heels.by_the_rules()).unwrap();
    assert_eq!(scores(&game), [3, 4]);
}

#[test]
fn a_full_game_in_format_1_opens_however_many_deals_it_had() {
    let game = format_1(&["crib 0 0", "crib 1 0"].repeat(1000));
    assert_eq!(game.sheet().lines.len(), 2000);
    assert_eq!(
        open(&SavedGame::new(1, AnyGame::Cribbage(game.clone())).write()),
        game
    );
}

#[test]
fn two_tabs_do_not_pass_one_deal_twice() {
    let hands = game(2, &[hand(BOB, 8), hand(ANN, 6)]);
    let then = |entry| SavedGame::new(1, AnyGame::Cribbage(played(hands.clone(), &[entry])));
    let base = SavedGame::new(1, AnyGame::Cribbage(hands.clone()));

    for mine in [crib(4), NEXT_DEAL] {
        assert_eq!(then(mine).merge(&base, &then(crib(4))), None);
    }

    let muggins = Entry::Muggins {
        seat: BOB,
        points: 2,
    };
    let merged = then(muggins).merge(&base, &then(crib(4))).unwrap();
    assert_eq!(merged.game.sheet().totals, [10, 10]);
}
