use tilepeg::scrabble::game::{Exchange, Objection};

use super::*;

fn result(game: Game, out: Option<Seat>, racks: &str, rule: EndRule) -> (Vec<i32>, String) {
    let game = ended(game, out, racks, rule);
    assert_eq!(flags(&game), [""; 0]);
    (
        game.sheet().totals.clone(),
        game.sheet().verdict.clone().unwrap(),
    )
}

fn doubts(game: &Game, out: Option<Seat>, racks: &str) -> Vec<String> {
    let doubts = game.ending_doubts(out, &leftovers(racks)).unwrap();
    doubts
        .iter()
        .map(|(seat, doubt)| format!("{}: {doubt}", game.players().name(*seat)))
        .collect()
}

#[test]
fn endings_follow_their_rule_book() {
    let three = || on_sheet("A,B,C", &[100, 110, 90]);
    assert_eq!(
        result(three(), Some(A), "x,q?,a e", EndRule::Box),
        (vec![112, 100, 88], "A won by 12".into())
    );
    assert_eq!(
        result(three(), None, "x,q,?", EndRule::Box),
        (vec![92, 100, 90], "B won by 8".into())
    );

    let two = || on_sheet("A,B", &[100, 120]);
    assert_eq!(
        result(two(), Some(A), ",z", EndRule::Tournament),
        (vec![120, 120], "A and B tied".into())
    );
    assert_eq!(
        result(two(), None, "a,z", EndRule::Tournament),
        (vec![99, 110], "B won by 11".into())
    );
    assert_eq!(
        result(two(), Some(A), ",z", EndRule::Box),
        (
            vec![110, 110],
            "B won the tie, by leading before the leftover tiles".into()
        )
    );

    let refusal = |text| TileSet::english().rack(text).unwrap_err().to_string();
    assert!(refusal("abcdefgh").contains("more than the seven"));
    assert!(refusal("a5").contains("“5” is not a tile"));
}

#[test]
fn correcting_the_leftover_tiles_corrects_every_score() {
    let mut game = ended(
        on_sheet("A,B,C", &[100, 98, 90]),
        Some(C),
        "Q,E",
        EndRule::Box,
    );
    assert_eq!(game.sheet().totals, [90, 97, 101]);

    game.replace(4, Entry::new(A, Action::Leftover(rack("H"))))
        .unwrap();
    assert_eq!(game.sheet().totals, [96, 97, 95]);
    assert_eq!(game.sheet().lines[3].text, "Out, gaining HE");
    assert_eq!(game.state().winners(), [B]);

    game.set_end_rule(EndRule::Tournament);
    assert_eq!(game.sheet().totals, [100, 98, 100]);
    game.remove(3).unwrap();
    assert_eq!(game.sheet().totals, [96, 97, 90]);
}

#[test]
fn a_second_ending_takes_the_place_of_the_first() {
    let start = on_sheet("A,B", &[100, 95]);
    let overtime = Entry::new(A, Action::Overtime(1));
    let mut game = ended(start.clone(), Some(A), ",Q", EndRule::Box);
    game.add(overtime.clone()).unwrap();
    assert_eq!(
        game.add(Entry::new(B, Action::WentOut(None))),
        Err(Objection::EndedTwice.into())
    );

    game.end(Some(B), &leftovers("X,")).unwrap();
    let mut afresh = ended(start, Some(B), "X,", EndRule::Box);
    afresh.add(overtime).unwrap();
    assert_eq!((&game, &game.sheet().totals), (&afresh, &vec![82, 103]));
}

#[test]
fn overtime_counts_after_the_ending_and_removing_both_reopens_the_game() {
    let before = on_sheet("A,B", &[100, 95]);
    let mut game = ended(before.clone(), Some(A), ",a", EndRule::Box);
    game.add(Entry::new(A, Action::Overtime(2))).unwrap();
    assert_eq!(game.sheet().verdict.as_deref(), Some("B won by 13"));

    for index in (before.log().len()..game.log().len()).rev() {
        game.remove(index).unwrap();
    }
    assert_eq!(game, before);
}

fn stalls(game: &Game, rule: EndRule) -> bool {
    let mut game = game.clone();
    game.set_end_rule(rule);
    game.state().stalemate().is_some()
}

#[test]
fn the_rules_say_when_nobody_will_go_out() {
    let mut game = on_sheet("A,B", &[5]);
    take(&mut game, Action::Exchange(Exchange::Count(3)));
    for passes in 1..=4 {
        take(&mut game, Action::Pass);
        assert_eq!(
            [
                stalls(&game, EndRule::Box),
                stalls(&game, EndRule::Tournament)
            ],
            [passes == 4, false]
        );
    }

    score(&mut game, 30);
    challenge(&mut game, Ruling::Upheld);
    assert!(stalls(&game, EndRule::Tournament));
}

#[test]
fn stalemates_count_the_players() {
    let mut game = on_sheet("A,B,C", &[0; 6]);
    assert!(!stalls(&game, EndRule::Tournament));

    for _ in 0..5 {
        take(&mut game, Action::Pass);
    }
    assert!(!stalls(&game, EndRule::Box));
    game.add(Entry::new(C, Action::Left)).unwrap();
    assert!(stalls(&game, EndRule::Box));
}

#[test]
fn the_last_rack_is_known_only_with_two_players_and_a_whole_board() {
    assert_eq!(
        with_small_set(&[("A+1+3", "A+1+7")]).last_rack(),
        Some(rack("AAAAAAQ"))
    );
    for change in [
        ("A+1+3", "A+1+8"),
        ("=B", "=B&player=C"),
        ("keeping=board", "keeping=sheet"),
        ("&end=", "&entry=score&by=1&points=3&end="),
    ] {
        assert_eq!(with_small_set(&[change]).last_rack(), None, "{change:?}");
    }

    let one_left = with_small_set(&[
        ("=B", "=B&player=C"),
        ("&end=", "&entry=leaves&by=2&points=0&end="),
    ]);
    assert_eq!(one_left.last_rack(), Some(rack("AAQ")));
}

#[test]
fn leftover_tiles_that_cannot_be_right_are_doubted_first() {
    let game = on_board(&["8G JOG"]);
    assert_eq!(doubts(&game, None, "AEINRST,AEINRST"), [""; 0]);
    assert_eq!(
        doubts(&game, None, "JEINRST,AEINRST"),
        ["Ann: That makes 2 of J, and the set has 1. Is one a blank?"]
    );
    assert_eq!(
        doubts(&game, None, "ZEINRST,ZEINRST"),
        ["Bob: That makes 2 of Z, and the set has 1. Is one a blank?"]
    );
    assert_eq!(
        doubts(&game, Some(A), ",Q"),
        [
            "Ann: Whoever goes out has no tiles, but by the board this player has 7.",
            "Bob: That is 1 tile left over, but by the board there should be 7."
        ]
    );

    let sheet = on_sheet("A,B", &[100, 95]);
    assert_eq!(doubts(&sheet, Some(A), ",QI"), [""; 0]);
    assert_eq!(
        doubts(&sheet, Some(A), ","),
        ["B: A player who did not go out has at least one tile left."]
    );
    assert_eq!(
        doubts(&sheet, Some(A), ",???"),
        ["B: That makes 3 blanks, and the set has 2."]
    );
}

#[test]
fn points_given_for_the_ending_stay_and_are_flagged() {
    let mut game = on_sheet("A,B", &[22]);
    game.add(Entry::new(A, Action::WentOut(None)).with_given_score(15))
        .unwrap();
    game.add(Entry::new(B, Action::Leftover(rack("Q"))).with_given_score(-9))
        .unwrap();

    assert_eq!(
        flags(&game),
        [
            "Given 15, but the tiles make 10.",
            "Given -9, but the tiles make -10."
        ]
    );
    assert_eq!(game.sheet().totals, [37, -9]);
}
