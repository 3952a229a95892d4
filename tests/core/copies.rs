//! Which of two copies of a game is the later, and what a restore and the records make of that.

use std::convert::Infallible;
use std::sync::Arc;

use crate::english;
use tilepeg::cribbage::game::{Entry, Game, Setup, Target};
use tilepeg::formats::backup::Restore;
use tilepeg::formats::save::{AnyGame, Kinship, SavedGame};
use tilepeg::records::{Merges, Records, Summary};
use tilepeg::table::{Players, Seat};

pub fn new_game() -> SavedGame {
    let setup = Setup::new(Players::new(&["Ann", "Bob"]), Target::OnceRound);
    SavedGame::new(1, AnyGame::Cribbage(Game::new(setup)))
}

fn edited(saved: &SavedGame, sitting: u32, now: u64, edit: impl FnOnce(&mut Game)) -> SavedGame {
    let revised = saved.revised(sitting, now, |saved| {
        if let AnyGame::Cribbage(game) = &mut saved.game {
            edit(game);
        }
        Ok::<(), Infallible>(())
    });
    SavedGame::read(&revised.unwrap().unwrap().write()).unwrap()
}

pub fn pegged(saved: &SavedGame, sitting: u32, seat: Seat, points: u32) -> SavedGame {
    edited(saved, sitting, 5, |game| {
        game.add(Entry::Peg { seat, points }).unwrap()
    })
}

fn won_by_ann() -> SavedGame {
    pegged(&new_game(), 1, Seat::First, 61)
}

fn given_to_bob(saved: &SavedGame, sitting: u32, now: u64) -> SavedGame {
    let entry = Entry::Peg {
        seat: Seat::Second,
        points: 61,
    };
    edited(saved, sitting, now, |game| game.replace(0, entry).unwrap())
}

fn standings(games: &[&SavedGame]) -> Vec<String> {
    let summaries = games.iter().map(|saved| Arc::new(Summary::of("", saved)));
    let rivalries = Records::new(summaries.collect(), Merges::default()).rivalries();
    rivalries
        .iter()
        .map(|rivalry| rivalry.standing(english()))
        .collect()
}

#[test]
fn the_later_copy_is_known_whatever_the_clocks_say() {
    let first = won_by_ann();
    let corrected = given_to_bob(&first, 2, 0);
    let shortened = edited(&first, 3, 0, |game| game.remove(0).unwrap());

    assert_eq!(first.kinship(&first), Some(Kinship::Same));
    assert_eq!(first.kinship(&corrected), Some(Kinship::Earlier));
    assert_eq!(shortened.kinship(&first), Some(Kinship::Later));
    assert_eq!(shortened.kinship(&corrected), Some(Kinship::Diverged));

    let mut other_game = first.clone();
    other_game.serial += 1;
    assert_eq!(first.kinship(&other_game), None);
    assert_eq!(standings(&[&first, &other_game]), ["Ann leads Bob 2–0"]);
}

#[test]
fn a_correction_stands_when_an_older_backup_is_restored() {
    let never_revised = SavedGame::new(1, won_by_ann().game);
    for backed_up in [won_by_ann(), never_revised] {
        let corrected = given_to_bob(&backed_up, 2, 9);
        let plan = Restore::plan(&backed_up.write(), &[corrected.write()]);
        assert_eq!(
            plan.summary(),
            "Restored 0 games. Kept the later version of 1 game."
        );

        let plan = Restore::plan(&corrected.write(), &["junk".to_owned(), backed_up.write()]);
        assert_eq!((plan.new, plan.replaced), (vec![corrected], vec![Some(1)]));
    }
}

#[test]
fn a_backup_from_the_middle_of_an_older_game_adds_no_second_version() {
    let [early, late] = [&[1][..], &[1, 2]].map(crate::saves::with_pegs);
    let plan = Restore::plan(&early.write(), &[pegged(&late, 1, Seat::First, 3).write()]);
    assert_eq!((plan.new.len(), plan.outdated), (0, 1));

    let both = format!("{}\n{}", early.write(), late.write());
    assert_eq!(Restore::plan(&both, &[]).new, [late]);
}

#[test]
fn an_older_game_that_was_cut_back_is_not_overwritten_by_its_backup() {
    let [cut_back, backed_up] = [&[1][..], &[1, 2]].map(crate::saves::with_pegs);
    let plan = Restore::plan(&backed_up.write(), &[cut_back.write()]);
    assert_eq!(plan.replaced, [None]);
}

#[test]
fn of_copies_that_have_diverged_both_are_kept_and_the_last_changed_counts() {
    let here = edited(&won_by_ann(), 2, 10, |game| {
        game.set_note(0, "Close").unwrap()
    });
    let there = given_to_bob(&won_by_ann(), 3, 20);

    let plan = Restore::plan(&there.write(), &[here.write()]);
    assert_eq!(plan.replaced, [None]);
    assert!(plan.summary().contains("two versions of 1 game"));
    for games in [[&here, &there], [&there, &here]] {
        assert_eq!(standings(&games), ["Bob leads Ann 1–0"]);
    }
}

#[test]
fn someone_elses_game_makes_no_record_and_no_regular() {
    let mut received = won_by_ann();
    received.is_received = true;
    let received = SavedGame::read(&received.write()).unwrap();

    let records = Records::new(
        vec![Arc::new(Summary::of("", &received))],
        Merges::default(),
    );
    assert!(records.is_empty() && records.regulars(&[]).is_empty());
}
