//! The clock, and its stored form.

use fastrand::Rng;
use tilepeg::formats::profile::older_clocks;
use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::scrabble::game::clock::{Clock, Limit};
use tilepeg::scrabble::game::{Action, Entry, Game, Keeping};
use tilepeg::table::{BySeat, Seat};

use super::{A, B, C, new, put, take};

const STORED: &str = include_str!("../../fixtures/format-1/clocks.txt");

fn follow(clock: &mut Clock, game: &Game, second: u64) {
    clock.follow(game, Some(game.state().to_play()), second * 1000);
}

fn started(limit: Limit) -> (Clock, Game) {
    let game = new("Ann,Bob", Keeping::Sheet);
    let mut clock = Clock::new(limit);
    follow(&mut clock, &game, 0);
    (clock, game)
}

fn faces(clock: &Clock, second: u64) -> [String; 2] {
    [A, B].map(|seat| clock.reading(seat, second * 1000).to_string())
}

#[test]
fn an_undo_moves_no_time_and_a_pause_costs_none() {
    let (mut clock, mut game) = started(Limit::EachPlayer(25));
    let before = game.clone();
    take(&mut game, Action::Pass);
    follow(&mut clock, &game, 60);
    follow(&mut clock, &before, 70);
    assert_eq!(faces(&clock, 75), ["23:55", "24:50"]);

    clock.set_paused(true, 75_000);
    follow(&mut clock, &game, 500);
    clock.set_paused(false, 900_000);
    assert_eq!(faces(&clock, 905), ["23:55", "24:45"]);
}

#[test]
fn each_turn_starts_afresh_but_not_after_a_look_at_the_ending() {
    let (mut clock, mut game) = started(Limit::EachTurn(1));
    clock.follow(&game, None, 50_000);
    follow(&mut clock, &game, 100);
    assert_eq!(faces(&clock, 125), ["−0:15", "1:00"]);

    take(&mut game, Action::Pass);
    follow(&mut clock, &game, 125);
    assert_eq!(faces(&clock, 130), ["1:00", "0:55"]);

    game.end(None, &BySeat::default()).unwrap();
    follow(&mut clock, &game, 500);
    assert_eq!(clock.penalties(&game), []);
}

#[test]
fn times_go_with_players_who_change_places() {
    let (mut clock, mut game) = started(Limit::EachPlayer(5));
    take(&mut game, Action::Pass);
    follow(&mut clock, &game, 60);
    let before = game.clone();

    game.swap_seats(A, B).unwrap();
    follow(&mut clock, &game, 70);
    assert_eq!(faces(&clock, 80), ["4:40", "4:00"]);
    follow(&mut clock, &before, 80);
    assert_eq!(faces(&clock, 80), ["4:00", "4:40"]);
}

#[test]
fn a_device_set_back_charges_nothing_and_runs_on() {
    let (mut clock, _) = started(Limit::EachPlayer(5));
    clock.settle(60_000);
    assert!(clock.is_ahead_of(10_000));
    clock.settle(10_000);
    assert_eq!(faces(&clock, 15), ["3:55", "5:00"]);
}

#[test]
fn each_minute_started_is_offered_once_at_the_end() {
    for (second, minutes) in [(60, 0), (61, 1), (120, 1), (121, 2)] {
        let (mut clock, mut game) = started(Limit::EachPlayer(1));
        follow(&mut clock, &game, second);
        assert_eq!(clock.penalties(&game), []);

        game.end(None, &BySeat::default()).unwrap();
        follow(&mut clock, &game, second);
        clock.settle(9_000_000);
        if minutes == 0 {
            assert_eq!(clock.penalties(&game), []);
            continue;
        }
        let penalty = Entry::new(A, Action::Overtime(minutes));
        assert_eq!(clock.penalties(&game), std::slice::from_ref(&penalty));

        let mut penalised = game.clone();
        penalised.add(penalty).unwrap();
        assert_eq!(clock.penalties(&penalised), []);
        clock.waive_overtime();
        assert_eq!(clock.penalties(&game), []);
    }
}

#[test]
fn a_game_that_is_reopened_offers_its_penalty_again() {
    let (mut clock, playing) = started(Limit::EachPlayer(1));
    let mut ended = playing.clone();
    ended.end(None, &BySeat::default()).unwrap();
    follow(&mut clock, &ended, 70);
    clock.waive_overtime();
    follow(&mut clock, &ended, 70);
    assert_eq!(clock.penalties(&ended), []);

    follow(&mut clock, &playing, 70);
    follow(&mut clock, &ended, 130);
    assert_eq!(
        clock.penalties(&ended),
        [Entry::new(A, Action::Overtime(2))]
    );
}

#[test]
fn nobody_is_charged_once_the_last_tile_is_down() {
    let mut game = new("Ann,Bob", Keeping::Board);
    let mut clock = Clock::new(Limit::EachPlayer(25));
    for row in (1..=8).rev().chain(9..=14) {
        follow(&mut clock, &game, 0);
        put(&mut game, &format!("{row}H AAAAAAA"));
    }
    follow(&mut clock, &game, 10);
    assert_eq!(faces(&clock, 500), ["25:00", "24:50"]);
}

#[test]
fn each_player_is_charged_their_own_unpaused_time() {
    let game = new("Ann,Bob,Cy", Keeping::Sheet);
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let mut clock = Clock::new(Limit::EachPlayer(25));
        let mut expected = BySeat::<u64>::default();
        let mut to_play = None;
        let mut now = 0;

        for _ in 0..60 {
            match random.u8(..4) {
                0 => clock.set_paused(random.bool(), now),
                1 => {
                    let mut saved = SavedGame::new(seed, AnyGame::Scrabble(game.clone()));
                    saved.clock = Some(clock);
                    clock = SavedGame::read(&saved.write()).unwrap().clock.unwrap();
                }
                _ => {
                    to_play = random.choice([None, Some(A), Some(B), Some(C)]).unwrap();
                    clock.follow(&game, to_play, now);
                }
            }
            let wait = random.u64(..200_000);
            now += wait;
            if let Some(seat) = to_play.filter(|_| !clock.is_paused()) {
                expected[seat] += wait;
            }
            let used = Seat::ALL.map(|seat| clock.used(seat, now));
            assert_eq!(BySeat::from(used), expected, "seed {seed}");
        }
    }
}

#[test]
fn the_clocks_of_an_earlier_release_open() {
    assert_eq!(
        crate::older_profile("clocks", STORED).clock,
        Some(Limit::EachTurn(2))
    );
    let [(1000, clock)] = &older_clocks(STORED)[..] else {
        panic!("one clock")
    };
    assert_eq!(faces(clock, 71), ["24:00", "24:50"]);
}

#[test]
fn a_clock_left_running_overnight_charges_nothing_until_the_table_answers() {
    const MORNING: u64 = 12 * 3600;
    for (is_charged, face) in [(false, "25:00"), (true, "−695:00")] {
        let (mut clock, mut game) = started(Limit::EachPlayer(25));
        assert_eq!(clock.long_wait(35 * 60_000), None);
        assert_eq!(clock.long_wait(MORNING * 1000), Some((A, 720)));

        take(&mut game, Action::Pass);
        game.end(None, &BySeat::default()).unwrap();
        follow(&mut clock, &game, MORNING);
        assert_eq!(clock.penalties(&game), []);

        clock.answer_long_wait(is_charged, MORNING * 1000);
        assert_eq!(faces(&clock, MORNING), [face, "25:00"]);
        assert_eq!(clock.long_wait(MORNING * 1000), None);
    }
}

#[test]
fn looking_at_a_game_does_not_change_its_clock() {
    let (clock, game) = started(Limit::EachPlayer(25));
    let mut later = clock.clone();
    follow(&mut later, &game, 90);
    assert_eq!(later, clock);
}

#[test]
fn damaged_storage_never_panics() {
    let (_, mut game) = started(Limit::EachPlayer(1));
    game.end(None, &BySeat::default()).unwrap();
    let mut random = Rng::with_seed(1);
    let mut readable = 0;

    for _ in 0..3000 {
        let mut text = STORED.to_owned();
        let at = random.usize(..text.len());
        let piece = random.choice(["", "9", "-", "]", "18446744073709551615"]);
        text.replace_range(at..=at, piece.unwrap());

        if let Some((_, mut clock)) = older_clocks(&text).pop() {
            readable += 1;
            clock.follow(&game, Some(B), u64::MAX);
            faces(&clock, 5);
            clock.answer_long_wait(true, 7);
            clock.penalties(&game);
        }
    }
    assert!(readable > 0);
}
