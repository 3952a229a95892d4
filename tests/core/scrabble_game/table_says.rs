//! What the table decides or corrects, which the game must hold on to.

use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::scrabble::Placement;
use tilepeg::scrabble::game::Exchange;
use tilepeg::table::MAX_ENTRIES;

use super::*;

fn saved_and_opened(game: &Game) -> Game {
    open(&SavedGame::new(1, AnyGame::Scrabble(game.clone())).write())
}

#[test]
fn a_tie_has_one_winner_whenever_overtime_is_entered() {
    let overtime = Entry::new(A, Action::Overtime(1));
    let end = |game| ended(game, None, "E,F", EndRule::Box);

    let mut before = on_sheet("Ann,Bob", &[107, 100]);
    let mut after = end(before.clone());
    before.add(overtime.clone()).unwrap();
    after.add(overtime).unwrap();

    for game in [end(before), after] {
        assert_eq!(game.sheet().totals, [96, 96]);
        assert_eq!(game.state().winners(), [B]);
    }
}

#[test]
fn a_turn_given_to_a_player_holds_through_seating_and_a_save_until_it_is_taken() {
    let mut game = on_sheet("Ann,Bob,Cy", &[10]);
    game.give_turn(C).unwrap();
    game.swap_seats(A, C).unwrap();
    game.set_note(0, "A note").unwrap();

    let mut game = saved_and_opened(&game);
    assert_eq!(game.players().name(game.state().to_play()), "Cy");
    score(&mut game, 7);
    assert_eq!(game.players().name(game.state().to_play()), "Bob");
    assert!(game.give_turn(Seat::Fourth).is_err());
}

#[test]
fn an_ending_can_be_taken_away_and_a_full_game_can_have_one() {
    let pass = |turn: usize| Entry::new([A, B][turn % 2], Action::Pass);
    let setup = new("Ann,Bob", Keeping::Sheet).setup().clone();
    let mut full = Game::from_log(setup, (0..MAX_ENTRIES).map(pass).collect()).unwrap();
    assert!(full.add(pass(0)).is_err());

    let mut game = saved_and_opened(&ended(full.clone(), None, "Q,E", EndRule::Box));
    assert_eq!(game.state().winners(), [B]);
    game.reopen();
    assert_eq!(game, full);
}

#[test]
fn a_missed_challenge_can_be_inserted() {
    let mut game = on_sheet("Ann,Bob", &[30, 12]);
    game.insert(1, Entry::new(A, Action::Challenged(Ruling::Upheld)))
        .unwrap();
    assert_eq!(game.sheet().totals, [0, 12]);
}

#[test]
fn a_bingo_corrected_to_less_than_its_bonus_is_none() {
    let word = TileSet::english()
        .score("retains", &Placement::new().bingo())
        .unwrap();
    let mut game = new("Ann,Bob", Keeping::Sheet);
    take(&mut game, Action::Unplaced(UnplacedPlay::of_words(&[word])));

    for (points, is_bingo) in [(12, false), (64, true)] {
        let corrected = Entry::new(A, Action::Unplaced(UnplacedPlay::new(points)));
        game.replace(0, corrected.correcting(&game.log()[0]))
            .unwrap();
        assert_eq!(game.outcomes()[0].is_bingo(), is_bingo);
    }
}

#[test]
fn a_play_of_nothing_is_no_scoreless_turn() {
    let mut game = on_sheet("Ann,Bob", &[0]);
    game.set_end_rule(EndRule::Tournament);
    for _ in 0..6 {
        assert_eq!(game.state().stalemate(), None);
        take(&mut game, Action::Pass);
    }
    assert!(game.state().stalemate().is_some());
}

#[test]
fn a_correction_keeps_the_rack_and_flags_it_if_it_no_longer_fits() {
    let old = Entry::new(A, Action::Play(play("8H CAT"))).with_rack(rack("ACTEEII"));
    for (seat, text, doubts) in [(A, "8H TIE", 0), (B, "8H CAT", 0), (A, "8H COT", 1)] {
        let mut game = new("Ann,Bob", Keeping::Board);
        game.add(Entry::new(seat, Action::Play(play(text))).correcting(&old))
            .unwrap();
        assert_eq!(
            (game.log()[0].rack(), flags(&game).len()),
            (old.rack(), doubts)
        );
    }
}

#[test]
fn a_spanish_exchange_needs_only_one_tile_in_the_bag() {
    let doubts = |id: &str, tiles: &str| {
        let mut game =
            with_small_set(&[("board=", &format!("set={id}&board=")), ("Q+10+1", tiles)]);
        take(&mut game, Action::Exchange(Exchange::Count(1)));
        flags(&game).len()
    };
    assert_eq!(
        [
            doubts("es", "Q+10+13"),
            doubts("en", "Q+10+13"),
            doubts("es", "Q+10+12")
        ],
        [0, 1, 1]
    );
}
