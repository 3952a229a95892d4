use proptest::prelude::*;
use tilepeg::formats::gcg::Tiles;
use tilepeg::scrabble::TileSet;
use tilepeg::scrabble::game::{Action, EndRule, Exchange, Keeping, Ruling};

use super::*;
use crate::board::{any_words, some_place};
use crate::scrabble_game::{A, B, any_game, challenge, ended, new, on_board, put, score, take};
use crate::seeded;

#[test]
fn export_says_what_it_cannot_hold() {
    let mut set = TileSet::english();
    set.set_bingo(35).unwrap();
    let house_rules = Replay::read_with(MADE_UP, Tiles::Always(set)).unwrap();
    let box_ending = ended(on_board(&["8H CAT"]), Some(A), ",Q", EndRule::Box);

    assert_eq!(gcg::losses(&full_game()), [""; 0]);
    assert!(gcg::losses(read(MADE_UP).game())[0].contains("flagged"));
    assert!(gcg::losses(house_rules.game())[0].contains("house rules"));
    assert!(gcg::losses(&box_ending)[0].contains("only a tournament ending"));
    assert!(gcg::losses(&new("A,B,C", Keeping::Board))[0].contains("two players"));
}

#[test]
fn export_is_strict_and_needs_every_turns_tiles() {
    let record = "#player1 a Ann Other\n#player2 b Ann Other\n>a: 8H JoG +20 20\n>b: - +0 0\n>b: H8 .AM +12 12";
    let mut game = read(record).into_game();
    assert_eq!(
        gcg::write(&game).unwrap(),
        "#character-encoding UTF-8\n#player1 Ann_Other Ann Other\n#player2 Ann_Other_ Ann Other\u{2060}\n\
         #tile-distribution english\n>Ann_Other: J?G 8H JoG +20 20\n>Ann_Other_: AM - +0 0\n\
         #note Tile & Peg: the rack is a stand-in\n>Ann_Other_: AM H8 .AM +12 12\n"
    );

    score(&mut game, 9);
    assert!(
        gcg::write(&game)
            .unwrap_err()
            .to_string()
            .contains("turn for 9 has no tiles")
    );
}

#[test]
fn a_game_kept_without_racks_gets_racks_that_agree_with_the_bag() {
    let mut game = on_board(&["8H ZAX"]);
    for count in [7, 3] {
        take(&mut game, Action::Exchange(Exchange::Count(count)));
    }
    take(&mut game, Action::Pass);
    put(&mut game, "I8 AJEE");
    challenge(&mut game, Ruling::Upheld);
    take(&mut game, Action::Pass);
    put(&mut game, "I8 AQUA");
    challenge(&mut game, Ruling::Bonus(5));
    take(&mut game, Action::Pass);

    let record = gcg::write(&game).unwrap();
    assert_eq!(strict::check(&record, game.set()), Ok(()), "{record}");
    assert_survives_export(&game);
    assert!(
        read(&record)
            .game()
            .log()
            .iter()
            .all(|entry| entry.rack().is_none())
    );
}

#[test]
fn points_lost_to_a_challenge_are_written_as_a_penalty_and_read_back() {
    let mut game = on_board(&["8H ZAX"]);
    challenge(
        &mut game,
        Ruling::LosesPoints {
            challenger: B,
            points: 10,
        },
    );
    game.set_note(1, "Tile & Peg: points lost to a challenge\n<b>x</b>")
        .unwrap();
    put(&mut game, "I8 AJEE");

    let record = gcg::write(&game).unwrap();
    assert!(record.contains("(time) -10 -10\n#note Tile & Peg: points lost to a challenge\n"));
    assert!(
        strict::check(&record, game.set())
            .unwrap_err()
            .starts_with("out of order")
    );
    assert!(gcg::losses(&game)[0].contains("time penalty"));
    assert!(gcg::losses(&game)[1].contains("only after the ending"));
    assert_survives_export(&game);
}

#[test]
fn a_title_a_description_and_notes_survive() {
    let record = MADE_UP.replace(
        "#title",
        "#description Played\nby the fire\n#note Before the start\n#lexicon CSW21\n#title",
    );
    let game = read(&gcg::write(read(&record).game()).unwrap()).into_game();

    assert_eq!(
        game.setup().title(),
        "A made-up game with every kind of line"
    );
    assert_eq!(
        game.setup().description(),
        "Played by the fire Before the start"
    );
    assert_eq!(game.setup().lexicon(), "CSW21");
    assert_eq!(game.log()[1].note(), "A note\nmay run over lines.");
}

#[test]
fn a_tie_and_being_finished_survive() {
    let start = || on_board(&["8H CAT", "8H CATS"]);
    for (out, racks, rule, verdict) in [
        (
            None,
            "H,?",
            EndRule::Box,
            "Ann won the tie, by leading before the leftover tiles",
        ),
        (None, "H,?", EndRule::Tournament, "Ann and Bob tied"),
        (
            Some(B),
            "D,",
            EndRule::Box,
            "Ann won the tie, by leading before the leftover tiles",
        ),
        (Some(B), "D,", EndRule::Tournament, "Ann and Bob tied"),
        (Some(A), ",", EndRule::Box, "Ann won by 4"),
        (None, ",", EndRule::Tournament, "Ann won by 4"),
    ] {
        let game = ended(start(), out, racks, rule);
        assert_eq!(game.sheet().verdict.as_deref(), Some(verdict));
        assert_survives_export(&game);
    }
}

#[test]
fn a_players_text_stays_text() {
    for text in [
        "fell\n>Bob: QI 9I QI +99 99",
        "fell\r>Bob: - +50 50\u{2028}#player3 c Cy",
        "Adjustment: none",
        "Tile & Peg: Bob left the game",
    ] {
        let mut game = on_board(&["8H CAT"]);
        game.add(Entry::new(A, Action::Challenged(Ruling::Bonus(5))).with_note(text))
            .unwrap();
        game.add(Entry::new(
            B,
            Action::Adjustment {
                points: 2,
                reason: text.to_owned(),
            },
        ))
        .unwrap();
        let setup = game.setup().clone().with_title(text).with_description(text);
        let game = Game::from_log(setup, game.log().to_vec()).unwrap();

        assert_survives_export(&game);
        let record = gcg::write(&game).unwrap();
        assert_eq!(
            (
                record.matches(">Bob: ").count(),
                record.matches("#player").count()
            ),
            (1, 2),
            "{record}"
        );
    }
}

/// A whole game as it is kept at a table, with no racks.
fn full_game() -> Game {
    without_racks(read(include_str!("../../../benches/full-game.gcg")).game())
}

#[test]
fn racks_are_whole_once_the_bag_is_empty_however_far_the_game_has_gone() {
    let whole = full_game();
    for entries in 0..=whole.log().len() {
        let mut game =
            Game::from_log(whole.setup().clone(), whole.log()[..entries].to_vec()).unwrap();
        if tilepeg::calculator::scrabble::reason_to_end(&game).is_none() && !game.state().is_over()
        {
            take(&mut game, Action::Pass);
        }

        let record = gcg::write(&game).unwrap();
        assert_eq!(strict::check(&record, game.set()), Ok(()), "{record}");
        assert_survives_export(&game);
    }
}

#[test]
fn early_overtime_and_a_second_player_who_began_are_put_in_order() {
    let mut game = full_game();
    for _ in 0..6 {
        take(&mut game, Action::Pass);
    }
    let mut game = ended(game, None, "Q,T??", EndRule::Tournament);
    game.insert(4, Entry::new(B, Action::Overtime(2))).unwrap();
    game.swap_seats(A, B).unwrap();

    let record = gcg::write(&game).unwrap();
    assert_eq!(
        (strict::check(&record, game.set()), gcg::losses(&game)),
        (Ok(()), vec![]),
        "{record}"
    );
    assert_survives_export(&game);
}

#[test]
fn whatever_other_programs_refuse_has_a_warning() {
    let after_cat = |entries: Vec<Entry>| {
        let mut game = on_board(&["8H CAT"]);
        for entry in entries {
            game.add(entry).unwrap();
        }
        game
    };
    let passes = (0..7).map(|turn| Entry::new([B, A][turn % 2], Action::Pass));
    let overruled = Entry::new(B, Action::Play(crate::board::play("8H CATS"))).with_given_score(7);

    for (game, warning) in [
        (
            after_cat(vec![Entry::new(A, Action::Pass)]),
            "two turns running",
        ),
        (
            after_cat(vec![Entry::new(A, Action::Overtime(1))]),
            "only after the ending",
        ),
        (after_cat(vec![overruled]), "differs from its own"),
        (after_cat(passes.collect()), "and only then"),
        (
            ended(
                after_cat(vec![]),
                None,
                "AEIOUST,BDEFGHI",
                EndRule::Tournament,
            ),
            "and only then",
        ),
    ] {
        let losses = gcg::losses(&game);
        assert!(
            matches!(losses[..], [only] if only.contains(warning)),
            "{losses:?}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..seeded() })]

    #[test]
    fn export_then_import_gives_the_same_game(game in any_game()) {
        assert_survives_export(&game);
    }

    #[test]
    fn a_strict_reader_takes_any_two_player_game_that_could_have_happened(words in any_words()) {
        let mut game = new("A,B", Keeping::Board);
        for (word, pick) in words.iter().chain(&words) {
            let mut next = game.clone();
            match (pick % 6, some_place(game.state().board(), game.set(), word, pick / 6)) {
                (0, _) => take(&mut next, Action::Pass),
                (1 | 2, _) | (_, None) => take(&mut next, Action::Exchange(Exchange::Count(word.len() as u8))),
                (kind, Some(score)) => {
                    take(&mut next, Action::Play(score.play().clone()));
                    if kind == 3 {
                        challenge(&mut next, Ruling::Bonus(5));
                    }
                }
            }
            if gcg::losses(&next).is_empty() {
                game = next;
            }
        }

        let record = gcg::write(&game).unwrap();
        prop_assert_eq!(strict::check(&record, game.set()), Ok(()), "{}", record);
    }
}
