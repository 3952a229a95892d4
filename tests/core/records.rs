//! Records across games.

use std::sync::Arc;

use crate::english;
use fastrand::Rng;
use tilepeg::cribbage::game::{self as cribbage, Count, Target};
use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::records::{Merges, Records, Summary};
use tilepeg::scrabble::TileSet;
use tilepeg::scrabble::game::{Action, Entry, Game, Ruling, Setup};
use tilepeg::table::{BySeat, Players, Seat};
use tilepeg::wording::Say;

fn summary(started: u64, game: AnyGame) -> Arc<Summary> {
    Arc::new(Summary::of(
        &format!("key {started}"),
        &SavedGame::new(started, game),
    ))
}

/// A finished game of Scrabble, with these scores.
fn game(started: u64, players: &[(&str, i32)]) -> Arc<Summary> {
    let names = Vec::from_iter(players.iter().map(|player| player.0));
    let mut game = Game::new(Setup::new(Players::new(&names), TileSet::english()));
    for (seat, &(_, points)) in Seat::ALL.into_iter().zip(players) {
        game.add(Entry::new(
            seat,
            Action::Adjustment {
                points,
                reason: String::new(),
            },
        ))
        .unwrap();
    }
    game.end(None, &BySeat::default()).unwrap();
    summary(started, AnyGame::Scrabble(game))
}

fn records(games: &[Arc<Summary>]) -> Records {
    Records::new(games.to_vec(), Merges::default())
}

fn figures(records: &Records, name: &str) -> Vec<String> {
    let player = records
        .players()
        .into_iter()
        .find(|player| player.name == name)
        .unwrap();
    let in_words = |figure: &tilepeg::records::Figure| {
        format!(
            "{} {} {}",
            figure.measure.say(english()),
            figure.value,
            figure.made.say(english())
        )
        .trim()
        .to_owned()
    };
    player.figures.iter().map(in_words).collect()
}

#[test]
fn a_rivalry_ignores_seats_case_and_spaces() {
    let records = records(&[
        game(1, &[("ann lee", 300), ("Bob", 310)]),
        game(2, &[("BOB", 200), ("AnnLee", 200)]),
        game(3, &[("Bob", 250), ("Ann  Lee", 400)]),
        game(4, &[("Ann Lee", 300), ("Bob", 240)]),
    ]);
    let [rivalry] = &records.rivalries()[..] else {
        panic!()
    };

    assert_eq!(
        rivalry.standing(english()),
        "Ann Lee leads Bob 2–1, with 1 tie"
    );
    assert_eq!(rivalry.streak(), Some(("Ann Lee", 2)));
    assert_eq!(
        (rivalry.average_scores(), rivalry.average_spread()),
        ([300.0, 250.0], 50.0)
    );
    assert_eq!(rivalry.course(), [[0, 0, 0, 1, 2], [0, 1, 1, 1, 1]]);
    assert_eq!(rivalry.latest, "key 4");
    assert_eq!(figures(&records, "Bob")[..2], ["Games 4", "Wins 1"]);
}

#[test]
fn a_player_in_two_seats_gains_no_record_from_that_game() {
    let doubled = game(2, &[("Bob", 500), ("b ob", 10), ("Ann", 20)]);
    let records = records(&[game(1, &[("Ann", 300), ("Bob", 310)]), doubled.clone()]);

    assert_eq!(
        figures(&records, "Bob")[..3],
        ["Games 1", "Wins 1", "Best game 310"]
    );
    assert_eq!(figures(&records, "Ann")[0], "Games 2");
    assert_eq!(records.rivalries()[0].games(), 1);
    assert!(records.recap(&doubled).records.is_empty());
}

#[test]
fn whatever_the_games_each_pair_has_the_results_of_a_plain_count() {
    let mut random = Rng::with_seed(15);
    let mut names = ["Ann", "Bob", "Cy", "Di", "Ed"];
    let mut tables = Vec::new();
    for _ in 0..200 {
        random.shuffle(&mut names);
        let seated = &names[..random.usize(2..=4)];
        tables.push(Vec::from_iter(
            seated.iter().map(|&name| (name, random.i32(1..6))),
        ));
    }
    let mut games = Vec::from_iter(
        (0..)
            .zip(&tables)
            .map(|(started, table)| game(started, table)),
    );
    random.shuffle(&mut games);

    let rivalries = records(&games).rivalries();
    assert_eq!(rivalries.len(), 10);
    for rivalry in rivalries {
        let score = |table: &[(&str, i32)], player: usize| {
            table
                .iter()
                .find(|each| each.0 == rivalry.names[player])
                .map(|each| each.1)
        };
        let met = Vec::from_iter(
            tables
                .iter()
                .filter_map(|table| score(table, 0).zip(score(table, 1))),
        );
        let count = |order| {
            met.iter()
                .filter(|(one, other)| one.cmp(other) == order)
                .count()
        };

        use std::cmp::Ordering::*;
        assert_eq!(
            (rivalry.wins(), rivalry.ties()),
            ([count(Greater), count(Less)], count(Equal))
        );
    }
}

#[test]
fn a_withdrawn_bingo_is_no_record_and_an_unfinished_game_gives_only_names() {
    let set = TileSet::english();
    let mut game = Game::new(Setup::new(Players::new(&["Ann", ""]), set.clone()));
    let play = |text| Action::Play(set.play(text).unwrap());
    for (seat, action) in [
        (Seat::First, play("8B QUIZZED")),
        (Seat::First, Action::Challenged(Ruling::Upheld)),
        (Seat::Second, Action::Pass),
        (Seat::First, play("8G JOG")),
    ] {
        game.add(Entry::new(seat, action)).unwrap();
    }
    let unfinished = records(&[summary(1, AnyGame::Scrabble(game.clone()))]);
    assert!(unfinished.is_empty());
    assert_eq!(unfinished.regulars(&[]), ["Ann"]);

    game.end(None, &BySeat::default()).unwrap();
    let finished = records(&[summary(1, AnyGame::Scrabble(game))]);
    assert_eq!(
        figures(&finished, "Ann"),
        [
            "Games 1",
            "Wins 1",
            "Best game 22",
            "Best word 22 JOG",
            "Bingos 0",
            "Points a turn 11.0"
        ]
    );
}

#[test]
fn cribbage_has_hands_cribs_pegging_and_skunks_and_partners_are_no_rivals() {
    use cribbage::Entry::{Crib, Hand, Peg};
    let [ann, bob, cy, di] = Seat::ALL;
    let setup = cribbage::Setup::new(Players::new(&["Ann", "Bob", "Cy", "Di"]), Target::OnceRound);
    let mut game = cribbage::Game::new(setup);
    let hand = |seat, points| Hand {
        seat,
        count: Count::Total(points),
    };
    let best = Count::Cards {
        hand: "5C 5D 5S JH 5H".parse().unwrap(),
        rules: Default::default(),
    };
    for entry in [
        Peg {
            seat: ann,
            points: 3,
        },
        hand(bob, 2),
        hand(cy, 20),
        hand(di, 0),
        Hand {
            seat: ann,
            count: best,
        },
        Crib {
            count: Count::Total(4),
        },
        Peg {
            seat: ann,
            points: 5,
        },
    ] {
        game.add(entry).unwrap();
    }

    let records = records(&[summary(1, AnyGame::Cribbage(game))]);
    assert_eq!(records.rivalries().len(), 4);
    assert_eq!(
        figures(&records, "Ann").join(", "),
        "Games 1, Wins 1, Best hand 29 5♣ 5♦ 5♠ J♥ 5♥, Average hand 29.0, Average crib 4.0, Average pegging 3.0, Skunks given 1, Skunks taken 0"
    );
    assert!(figures(&records, "Di").contains(&"Skunks taken 1".to_owned()));
}

#[test]
fn games_in_format_1_count_and_two_versions_of_one_count_once() {
    let saved = include_str!("../fixtures/format-1/games.txt")
        .lines()
        .map(|line| SavedGame::read(line).unwrap());
    let finished = Vec::from_iter(saved.filter(|saved| saved.game.sheet().verdict.is_some()));
    assert!(finished.len() > 5);

    for saved in finished {
        let records = records(&["one", "other"].map(|key| Arc::new(Summary::of(key, &saved))));
        assert_eq!(
            (
                records.doubled.clone(),
                records.players()[0].figures[0].value.as_str()
            ),
            (vec![saved.started], "1")
        );
    }
}

#[test]
fn merges_chain_are_stored_and_can_be_undone() {
    let games = vec![
        game(1, &[("Rob", 2), ("Ann", 1)]),
        game(2, &[("Bobby", 2), ("Ann", 1)]),
        game(3, &[("Bob", 2), ("Rob", 1)]),
    ];
    let standings = |merges: &Merges| {
        Vec::from_iter(
            Records::new(games.clone(), merges.clone())
                .rivalries()
                .iter()
                .map(|rivalry| rivalry.standing(english())),
        )
    };

    let mut merges = Merges::default();
    for (name, kept) in [("rob", "Bobby"), ("Bobby", "Bob"), ("Bob", "Rob")] {
        merges.merge(name, kept);
    }
    assert_eq!(standings(&merges), ["Bob leads Ann 2–0"]);
    let stored = include_str!("../fixtures/format-1/merged-names.txt");
    assert_eq!(
        crate::older_profile("merged-names", stored).merged_names,
        merges.pairs()
    );

    merges.separate(1);
    assert_eq!(
        standings(&merges),
        ["Bob leads Bobby 1–0", "Bobby leads Ann 2–0"]
    );
}

#[test]
fn a_recap_names_a_record_only_if_it_beats_every_other_game() {
    let games = [
        game(1, &[("Ann", 300), ("Bob", 250)]),
        game(2, &[("Ann", 300), ("Bob", 320)]),
    ];
    assert!(
        records(&games[..1])
            .recap(&games[0])
            .lines(english())
            .is_empty()
    );

    let records = records(&games);
    let standing = "Ann and Bob are level at 1–1.";
    assert_eq!(records.recap(&games[0]).lines(english()), [standing]);
    assert_eq!(
        records.recap(&games[1]).lines(english()),
        [
            standing,
            "A record for Bob: best game, 320 (next best 250)."
        ]
    );
}

#[test]
fn a_name_is_text_in_the_csv_and_a_figure_is_a_number() {
    let csv = records(&[game(1, &[("=1+1", 5), ("Bob, \"B\"", 7)])]).csv(english());
    assert!(csv.starts_with("\u{feff}player,opponent,record,value,detail\n"));
    assert!(
        csv.contains("\n'=1+1,\"Bob, \"\"B\"\"\",Average spread,-2.0,\n"),
        "{csv}"
    );
}
