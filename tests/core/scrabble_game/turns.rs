use tilepeg::scrabble::Placement;
use tilepeg::scrabble::game::typed_score::read_points;
use tilepeg::scrabble::game::{Exchange, Objection, Refusal, Stalemate};
use tilepeg::table::MAX_NOTES;
use tilepeg::table::{LogError, MAX_ENTRIES};

use super::*;

#[test]
fn scores_are_read_as_they_are_typed() {
    for (text, points) in [
        (" 24 ", Some(24)),
        ("+5", Some(5)),
        ("−10", Some(-10)),
        ("12 + 8+", Some(20)),
        ("", None),
    ] {
        assert_eq!(read_points(text), Ok(points));
    }
    for text in ["2 4", "1.5", "x", "10000", "99999999999"] {
        assert!(read_points(text).unwrap_err().to_string().contains(text));
    }
}

#[test]
fn cross_words_add_up_and_share_one_bingo() {
    let word = |text, placement| TileSet::english().score(text, &placement).unwrap();
    let retains = word("retains", Placement::new().times(2).bingo());
    let qi = word("qi", Placement::new());

    let play = UnplacedPlay::of_words(&[retains.clone(), qi.clone(), qi]);
    assert_eq!(
        (play.points(), play.word_list(), play.is_bingo()),
        (86, "RETAINS, QI, QI".into(), true)
    );
    assert_eq!(
        UnplacedPlay::of_words(&[retains.clone(), retains]).points(),
        78
    );
}

#[test]
fn an_upheld_challenge_takes_the_score_back_and_frees_the_premiums() {
    let mut game = on_board(&["8G JOG"]);
    challenge(&mut game, Ruling::Upheld);
    assert_eq!(
        (game.state().to_play(), game.state().open_to_challenge()),
        (B, None)
    );
    assert_eq!(game.state().tiles_in_bag(), Some(86));

    put(&mut game, "8H OX");
    assert_eq!(game.sheet().totals, [0, 18]);
    assert_eq!(game.sheet().figures[0].1, ["none", "OX 18"]);
}

#[test]
fn a_failed_challenge_follows_the_tables_rule() {
    let after = |ruling| {
        let mut game = on_sheet("A,B,C", &[20]);
        challenge(&mut game, ruling);
        let next = game.state().to_play();
        score(&mut game, 0);
        (game.sheet().totals[0], next, game.state().to_play())
    };
    assert_eq!(after(Ruling::NoPenalty), (20, B, C));
    assert_eq!(after(Ruling::LosesTurn(B)), (20, C, A));
    assert_eq!(after(Ruling::LosesTurn(C)), (20, B, A));
    assert_eq!(
        after(Ruling::LosesPoints {
            challenger: B,
            points: 10
        }),
        (20, B, C)
    );
    assert_eq!(after(Ruling::Bonus(10)), (30, B, C));
    assert_eq!(
        after(Ruling::BonusForEachWord {
            points: 5,
            words: 3
        }),
        (35, B, C)
    );
    assert_eq!(
        after(Ruling::BonusForEachWord {
            points: 5,
            words: 20
        }),
        (60, B, C)
    );
}

#[test]
fn a_play_is_challenged_once_whatever_the_ruling() {
    let rulings = [
        Ruling::Upheld,
        Ruling::NoPenalty,
        Ruling::LosesTurn(C),
        Ruling::Bonus(5),
    ];
    for first in rulings {
        let mut game = on_sheet("A,B,C", &[20]);
        challenge(&mut game, first);
        let before = game.clone();
        let objection = if first == Ruling::Upheld {
            Objection::NothingToChallenge
        } else {
            Objection::ChallengedTwice
        };

        for second in rulings {
            assert_eq!(
                game.add(Entry::new(A, Action::Challenged(second))),
                Err(objection.into())
            );
        }
        assert_eq!((game.state().open_to_challenge(), &game), (None, &before));
    }
}

#[test]
fn a_challenge_comes_before_the_next_turn_and_from_another_player() {
    let refusal = |game: &Game, ruling| game.clone().add(Entry::new(A, Action::Challenged(ruling)));
    let mut game = on_sheet("A,B,C", &[20]);
    game.add(Entry::new(C, Action::Left)).unwrap();
    assert_eq!(
        refusal(&game, Ruling::LosesTurn(A)),
        Err(Objection::OwnPlay.into())
    );
    assert_eq!(
        refusal(&game, Ruling::LosesTurn(C)),
        Err(Objection::HasLeft.into())
    );

    let over = ended(game.clone(), Some(A), ",Q", EndRule::Box);
    assert_eq!(
        refusal(&over, Ruling::Upheld),
        Err(Objection::GameOver.into())
    );

    take(&mut game, Action::Pass);
    assert_eq!(
        refusal(&game, Ruling::Upheld),
        Err(Objection::NothingToChallenge.into())
    );
}

#[test]
fn a_withdrawn_score_is_a_turn_of_0_and_leaves_the_board_whole() {
    let mut game = new("A,B", Keeping::Board);
    score(&mut game, 30);
    challenge(&mut game, Ruling::Upheld);

    assert_eq!(game.outcomes()[1].points(), -30);
    assert!(game.state().board().is_whole());
    assert_eq!(game.sheet().figures[2].1, ["0.0", "0.0"]);
}

#[test]
fn an_exchange_with_fewer_than_seven_in_the_bag_is_flagged() {
    let after_exchange = |tiles| {
        let mut game = with_small_set(&[("A+1+3", tiles)]);
        take(&mut game, Action::Exchange(Exchange::Count(2)));
        game
    };
    assert_eq!(after_exchange("A+1+21").state().tiles_in_bag(), Some(7));
    assert_eq!(flags(&after_exchange("A+1+21")), [""; 0]);
    assert_eq!(
        flags(&after_exchange("A+1+20")),
        ["An exchange needs seven tiles in the bag, and there were at most 6."]
    );
}

#[test]
fn a_player_who_leaves_is_no_longer_a_player() {
    let mut game = on_sheet("A,B,C", &[20, 50, 5]);
    game.add(Entry::new(B, Action::Left)).unwrap();
    take(&mut game, Action::Pass);

    let state = game.state();
    assert_eq!(state.playing().collect::<Vec<_>>(), [A, C]);
    assert_eq!((state.to_play(), state.next_after(A)), (C, C));
    assert_eq!(game.sheet().lead(), "A ahead by 15");
    assert_eq!(game.rematch().players().names(), ["C", "A"]);

    for action in [
        Action::Pass,
        Action::Left,
        Action::WentOut(None),
        Action::Leftover(rack("Q")),
    ] {
        assert_eq!(
            game.add(Entry::new(B, action)),
            Err(Objection::HasLeft.into())
        );
    }
    assert_eq!(
        game.end(Some(B), &leftovers("A,,A")),
        Err(Objection::HasLeft.into())
    );

    game.add(Entry::new(C, Action::Left)).unwrap();
    assert_eq!(
        game.add(Entry::new(A, Action::Left)),
        Err(Objection::LastPlayer.into())
    );
    assert_eq!(game.state().stalemate(), Some(Stalemate::NoOpponent));
}

#[test]
fn players_are_reordered_and_leave() {
    let mut game = on_sheet("A,B,C", &[1, 2, 30]);
    game.swap_seats(B, C).unwrap();
    assert_eq!(game.sheet().scoreline(), "A 1, C 30, B 2");
    assert_eq!(game.rematch().players().names(), ["C", "B", "A"]);

    game.add(Entry::new(B, Action::Left)).unwrap();
    score(&mut game, 4);
    score(&mut game, 8);
    assert_eq!(game.state().to_play(), C);
    assert_eq!(
        ended(game, None, "?,,?", EndRule::Box)
            .sheet()
            .verdict
            .as_deref(),
        Some("A won by 3")
    );
}

#[test]
fn a_rematch_keeps_the_rules_and_none_of_the_entries() {
    let mut game = new("A,B", Keeping::Board);
    game.set_end_rule(EndRule::Tournament);
    score(&mut game, 5);
    game.swap_seats(A, B).unwrap();
    assert_eq!(game.sheet().scoreline(), "B 0, A 5");

    let rematch = game.rematch();
    assert_eq!(
        (rematch.setup().keeping(), rematch.setup().end_rule()),
        (Keeping::Board, EndRule::Tournament)
    );
    assert_eq!(rematch.log(), []);
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let mut game = on_board(&["8G JOG"]);
    let before = game.clone();
    let pass = Entry::new(B, Action::Pass);
    let french = Action::Play(TileSet::by_id("fr").unwrap().play("H8 OK").unwrap());

    for (entry, cause) in [
        (Entry::new(C, Action::Pass), "The game has no player 3."),
        (
            Entry::new(B, Action::Play(play("1A CAT"))),
            "The word does not touch a tile on the board.",
        ),
        (Entry::new(B, french), "That K is from another tile set."),
        (
            pass.clone().with_given_score(i32::MIN),
            "-2147483648 points are too many: the limit is 500000.",
        ),
        (
            pass.clone().with_note(&"x".repeat(MAX_NOTES + 1)),
            "A game's notes hold at most 1000000 characters.",
        ),
    ] {
        assert_eq!(game.add(entry).unwrap_err().to_string(), cause);
    }
    assert_eq!(game.remove(1), Err(Refusal::Log(LogError::NoEntry(1))));
    assert_eq!(game, before);

    let mut full = Game::from_log(game.setup().clone(), vec![pass.clone(); MAX_ENTRIES]).unwrap();
    assert_eq!(
        full.add(pass).unwrap_err().to_string(),
        "A game holds at most 2000 entries."
    );
}
