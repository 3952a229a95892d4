//! Notes on the entries of both games.

use tilepeg::cribbage::Rank;
use tilepeg::cribbage::game::{Count, Entry, Game, Refusal, Setup, Target};
use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::scrabble::game::Ruling;
use tilepeg::table::{LogError, MAX_NOTES, Players, Sheet};

use crate::scrabble_game::{A, B, challenge, on_board};

fn peg(points: u32) -> Entry {
    Entry::Peg { seat: B, points }
}

fn cribbage(entries: &[Entry]) -> Game {
    let setup = Setup::new(Players::new(&["Ann", "Bob"]), Target::TwiceRound);
    Game::from_log(setup, entries.to_vec()).unwrap()
}

fn notes(sheet: &Sheet) -> Vec<&str> {
    sheet.lines.iter().map(|line| line.note.as_str()).collect()
}

fn saved(game: &Game) -> SavedGame {
    SavedGame::new(1, AnyGame::Cribbage(game.clone()))
}

#[test]
fn a_cribbage_note_follows_its_entry() {
    let mut game = cribbage(&[peg(1), peg(2)]);
    game.set_note(1, "  a  pair \r\n of fives ").unwrap();
    let note = "a pair\nof fives";

    game.insert(0, peg(3)).unwrap();
    game.replace(2, peg(6)).unwrap();
    game.add(Entry::Crib {
        count: Count::Total(4),
    })
    .unwrap();
    game.rename(&["Cy", "Di"]);
    assert_eq!(notes(game.sheet())[..4], ["", "", note, ""]);

    game.correct_dealer(A).unwrap();
    game.remove(0).unwrap();
    assert_eq!((game.log()[1], game.note(1)), (peg(6), note));
    assert_eq!(SavedGame::read(&saved(&game).write()), Ok(saved(&game)));

    game.remove(1).unwrap();
    assert_eq!(notes(game.sheet()).concat(), "");
}

#[test]
fn a_card_that_also_scores_a_go_shows_its_note_once() {
    let cards = [Rank::King, Rank::Queen, Rank::Nine, Rank::Eight];
    let lays: Vec<Entry> = cards
        .iter()
        .zip([B, A, B, A])
        .map(|(&rank, seat)| Entry::lay(seat, rank.into()))
        .collect();
    let mut game = cribbage(&lays[..3]);
    game.add(Entry::AllGo).unwrap();
    game.add(lays[3]).unwrap();
    for seat in [B, A, B, A] {
        game.add(Entry::lay(seat, Rank::Ace.into())).unwrap();
    }
    game.set_note(8, "last").unwrap();

    assert_eq!(game.sheet().lines[9].entry, 8);
    assert_eq!(notes(game.sheet())[8..], ["last", ""]);
}

#[test]
fn a_cribbage_note_that_is_refused_changes_nothing() {
    let mut game = cribbage(&[peg(1), peg(2)]);
    game.set_note(0, &"x".repeat(MAX_NOTES)).unwrap();
    let before = game.clone();

    assert_eq!(game.set_note(1, "x"), Err(Refusal::NotesTooLong));
    assert_eq!(game.set_note(2, ""), Err(LogError::NoEntry(2).into()));
    assert!(game == before);
    assert!(SavedGame::read(&saved(&game).write()) == Ok(saved(&game)));
}

#[test]
fn a_note_from_one_tab_joins_an_entry_from_another() {
    let base = cribbage(&[peg(1)]);
    let mut noted = base.clone();
    noted.set_note(0, "a go").unwrap();
    let longer = cribbage(&[peg(1), peg(2)]);

    let merged = saved(&longer).merge(&saved(&base), &saved(&noted)).unwrap();
    assert_eq!(notes(merged.game.sheet()), ["a go", ""]);
}

#[test]
fn a_scrabble_note_is_saved_and_can_be_taken_away() {
    let mut game = on_board(&["8H CAT"]);
    challenge(
        &mut game,
        Ruling::LosesPoints {
            challenger: B,
            points: 10,
        },
    );
    let plain = game.clone();

    game.set_note(1, "<b>x</b>").unwrap();
    assert_eq!(notes(game.sheet()), ["", "<b>x</b>"]);
    let text = SavedGame::new(1, AnyGame::Scrabble(game.clone())).write();
    assert!(text.contains(r#"{"challenger_loses_points":{"challenger":1,"points":10}}"#));
    assert_eq!(SavedGame::read(&text).unwrap().game.sheet(), game.sheet());

    game.set_note(1, " ").unwrap();
    assert_eq!(game, plain);
}

#[test]
fn a_note_stays_when_the_match_score_is_counted_again() {
    let mut won = cribbage(&[]);
    while won.state().winner().is_none() {
        won.add(peg(12)).unwrap();
    }
    let mut game = cribbage(&[peg(1)]);
    game.set_note(0, "a go").unwrap();

    let recounted = game.following(&[&won]);
    assert_eq!(recounted.match_score().unwrap()[B].wins, 1);
    assert_eq!(notes(recounted.sheet()), ["a go"]);
}
