use tilepeg::scrabble::Placement;
use tilepeg::scrabble::game::{Exchange, Objection};

use super::*;

#[test]
fn points_lost_to_a_challenge_stay_with_the_challenger() {
    let loses = |challenger| Ruling::LosesPoints {
        challenger,
        points: 10,
    };
    let mut game = on_sheet("A,B,C", &[20]);
    assert!(
        game.add(Entry::new(A, Action::Challenged(loses(A))))
            .is_err()
    );
    challenge(&mut game, loses(C));
    assert_eq!(game.sheet().scoreline(), "A 20, B 0, C -10");

    game.swap_seats(B, C).unwrap();
    assert_eq!(game.sheet().scoreline(), "A 20, C -10, B 0");

    let by_the_challenger = Entry::new(B, game.log()[0].action().clone());
    game.replace(0, by_the_challenger).unwrap();
    assert_eq!(game.sheet().scoreline(), "A -10, C 20, B 0");
}

#[test]
fn removing_a_play_strands_its_challenge_and_spares_the_play_before() {
    for ruling in [Ruling::Upheld, Ruling::Bonus(5), Ruling::LosesTurn(C)] {
        for between in [
            Some(Action::Exchange(Exchange::Count(3))),
            Some(Action::Pass),
            None,
        ] {
            let mut game = new("A,B,C", Keeping::Board);
            put(&mut game, "8H CAT");
            let player = if between.is_some() { A } else { B };
            if let Some(action) = between {
                take(&mut game, action);
            }
            let index = game.log().len();
            game.add(Entry::new(player, Action::Play(play("8H CATZ"))))
                .unwrap();
            challenge(&mut game, ruling);

            game.remove(index).unwrap();
            assert_eq!(game.sheet().totals, [10, 0, 0]);
            assert_eq!(game.state().board().tiles().len(), 3);
            assert_eq!(
                game.outcomes()[index].stranded(),
                Some(Objection::NothingToChallenge)
            );
        }
    }
}

#[test]
fn a_challenge_follows_its_play_to_another_score_or_player() {
    let mut game = on_board(&["8G JOG"]);
    challenge(&mut game, Ruling::Upheld);
    game.replace(0, Entry::new(B, Action::Play(play("8H CAT"))))
        .unwrap();
    assert_eq!(
        (game.outcomes()[1].points(), game.outcomes()[1].seat()),
        (-10, B)
    );
    assert_eq!(game.sheet().totals, [0, 0]);

    let mut game = on_board(&["8G JOG", "9I OX"]);
    challenge(
        &mut game,
        Ruling::BonusForEachWord {
            points: 5,
            words: 2,
        },
    );
    assert_eq!(game.outcomes()[2].points(), 10);
    game.replace(1, placed(&game, 1, "H8 OX", None)).unwrap();
    assert_eq!(game.outcomes()[2].points(), 5);

    let mut game = on_board(&["8G JOG"]);
    challenge(&mut game, Ruling::LosesTurn(B));
    game.replace(0, Entry::new(B, Action::Play(play("8G JOG"))))
        .unwrap();
    assert_eq!(
        (
            game.outcomes()[1].seat(),
            game.state().to_play(),
            game.sheet().stranded()
        ),
        (A, B, 0)
    );
}

#[test]
fn a_correction_scores_later_plays_again_but_not_those_announced() {
    let mut game = on_board(&["8G JOG", "8G JOGS"]);
    game.add(placed(&game, 2, "H8 OX", Some(10))).unwrap();
    assert_eq!(flags(&game), ["Given 10, but the tiles make 9."]);

    game.replace(0, placed(&game, 0, "8G jOG", None)).unwrap();
    assert_eq!(game.sheet().totals, [6 + 10, 4]);
}

#[test]
fn a_correction_renames_a_later_word_that_it_lengthens() {
    let mut game = on_board(&["8H CAT", "8H CATS"]);
    game.replace(0, placed(&game, 0, "8G SCAT", None)).unwrap();
    assert_eq!(
        (
            game.sheet().lines[1].text.as_str(),
            game.sheet().lines[1].points
        ),
        ("SCATS", 7)
    );
}

#[test]
fn a_play_that_a_correction_strands_is_named_kept_and_can_come_back() {
    let mut game = on_board(&["8G JOG", "H8 OX"]);
    let before = game.clone();
    game.replace(0, placed(&game, 0, "8G JIG", None)).unwrap();
    assert_eq!(
        flags(&game),
        ["Not counted. The O clashes with the I on H8."]
    );
    assert_eq!(game.sheet().totals, [22, 0]);
    assert_eq!(
        game.clone()
            .replace(1, game.log()[1].clone().with_note("Hm")),
        Ok(())
    );

    game.replace(0, placed(&game, 0, "8G JOG", None)).unwrap();
    assert_eq!(game, before);
}

#[test]
fn a_turn_entered_as_a_score_gets_its_tiles_later() {
    let mut game = new("Ann,Bob", Keeping::Board);
    score(&mut game, 22);
    put(&mut game, "I8 GAS");
    game.replace(0, placed(&game, 0, "8G JOG", None)).unwrap();

    assert_eq!(flags(&game), [""; 0]);
    assert_eq!(game.sheet().totals, [22, 5]);
    assert_eq!(game.state().board().tiles().len(), 5);
}

#[test]
fn a_corrected_score_keeps_its_words_and_bingo() {
    let entry = |words: &[&str], placement: Placement, points| {
        let words: Vec<_> = words
            .iter()
            .map(|word| TileSet::english().score(word, &placement).unwrap())
            .collect();
        Entry::new(
            A,
            Action::Unplaced(UnplacedPlay::of_words(&words).with_points(points)),
        )
    };
    let bingo = |points| entry(&["RETAINS", "QI"], Placement::new().bingo(), points);
    let plain = |word, points| entry(&[word], Placement::new(), points);

    assert_eq!(plain("RETAINS", 20).correcting(&bingo(18)), bingo(20));
    assert_eq!(plain("CAT", 5).correcting(&bingo(18)), plain("CAT", 5));
}

#[test]
fn a_correction_keeps_the_note_and_the_rack() {
    let game = new("Ann,Bob", Keeping::Board);
    let old = placed(&game, 0, "8G JOG", None)
        .with_rack(rack("AEGJOPT"))
        .with_note("Early");
    let corrected = |text| placed(&game, 0, text, None).correcting(&old);

    assert_eq!(corrected("8H JOG").rack(), Some(&rack("AEGJOPT")));
    assert_eq!(
        (corrected("8H JIG").rack(), corrected("8H JIG").note()),
        (old.rack(), "Early")
    );
}
