use tilepeg::cribbage::game::Entry;
use tilepeg::formats::backup::{self, Restore};
use tilepeg::formats::save::{AnyGame, SaveError, SavedGame};
use tilepeg::table::Seat;

use crate::names;

pub const CRIBBAGE_V1: &str = include_str!("../fixtures/format-1/cribbage.txt");
pub const SCRABBLE_V1: &str = include_str!("../fixtures/format-1/scrabble.txt");

pub fn with_pegs(pegs: &[u32]) -> SavedGame {
    let mut saved = SavedGame::read(CRIBBAGE_V1).unwrap();
    if let AnyGame::Cribbage(game) = &mut saved.game {
        for &points in pegs {
            let seat = Seat::First;
            game.add(Entry::Peg { seat, points }).unwrap();
        }
    }
    saved
}

#[test]
fn a_cribbage_game_in_format_1_opens_whole() {
    let saved = SavedGame::read(CRIBBAGE_V1).unwrap();
    assert_eq!(
        saved.game.sheet().scoreline(),
        "North & South 16, East & West 11"
    );
    assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
}

#[test]
fn a_save_that_cannot_be_read_says_why() {
    let error = |from, to| {
        SavedGame::read(&CRIBBAGE_V1.replacen(from, to, 1))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        SavedGame::read(r#"{"format":4,"anything":[]}"#),
        Err(SaveError::Newer(4))
    );
    assert_eq!(error("&end=game", ""), "its end cannot be read");
    assert_eq!(error("target=61", "target=62"), "its rules cannot be read");
    assert_eq!(error("dealer=1", "dealer=4"), "its rules cannot be read");
    assert_eq!(error("by=3", "by=4"), "its entry 1 cannot be read");
    assert_eq!(error("points=2", "points=-2"), "its entry 2 cannot be read");
    assert_eq!(
        error("West", "West&player=Fifth"),
        "its players cannot be read"
    );
    assert_eq!(
        error("cribbage", "chess"),
        "its kind of game cannot be read"
    );
}

#[test]
fn entries_from_two_tabs_are_both_kept() {
    let base = with_pegs(&[]);
    assert_eq!(
        with_pegs(&[1]).merge(&base, &with_pegs(&[2, 3])),
        Some(with_pegs(&[2, 3, 1]))
    );
    assert_eq!(
        with_pegs(&[1]).merge(&base, &with_pegs(&[1])),
        Some(with_pegs(&[1, 1]))
    );
}

#[test]
fn a_correction_merges_only_with_a_tab_that_changed_nothing_or_the_same() {
    let (base, mut undone, mut renamed) = (with_pegs(&[]), with_pegs(&[]), with_pegs(&[]));
    if let AnyGame::Cribbage(game) = &mut undone.game {
        game.remove(game.log().len() - 1).unwrap();
    }
    renamed.game.rename(&names("a,b,c,d"));
    for corrected in [undone, renamed] {
        assert_eq!(corrected.merge(&base, &base).as_ref(), Some(&corrected));
        assert_eq!(base.merge(&base, &corrected).as_ref(), Some(&corrected));
        assert_eq!(
            corrected.merge(&base, &corrected).as_ref(),
            Some(&corrected)
        );
        assert_eq!(corrected.merge(&base, &with_pegs(&[1])), None);
    }
}

#[test]
fn restoring_skips_identical_games_and_keeps_both_where_they_differ() {
    let (same, longer) = (with_pegs(&[1]).write(), with_pegs(&[4]).write());
    let file = backup::write(&[
        same.clone(),
        longer.clone(),
        String::new(),
        "junk".to_owned(),
        longer,
    ]);
    let plan = Restore::plan(&file.replace('\n', "\r\n"), &[same]);
    assert_eq!(plan.new, [with_pegs(&[4])]);
    assert_eq!(
        plan.summary(),
        "Restored 1 game. Skipped 2 already here. Skipped 1 that could not be read. \
         There are now two versions of 1 game: delete any wrong one."
    );
    assert_eq!(
        plan.faults,
        ["Line 4 was not restored: its text cannot be read."]
    );
    assert!(
        Restore::plan("a photo", &[])
            .summary()
            .starts_with("That file holds no game")
    );

    let record = Restore::plan(include_str!("../fixtures/made-up.gcg"), &[]);
    assert!(record.summary().contains("“Open a game record”"));
    assert!(record.faults.is_empty());
}

#[test]
fn a_scrabble_game_in_format_1_opens_whole() {
    let saved = SavedGame::read(SCRABBLE_V1).unwrap();
    let sheet = saved.game.sheet();
    assert_eq!(sheet.scoreline(), "Norte 95, Sur 12, Éste & co 0");
    assert_eq!(
        Vec::from_iter(sheet.lines.iter().map(|line| line.text.as_str())).join("|"),
        "CHURRO|Challenge bonus|CHAS|Left the game|SOL, LO|Withdrawn|Lost a turn|Exchange 3|Pass|RETINAS|Lost a tile|Out, gaining Ñ?|Rack Ñ?|Overtime"
    );
    assert_eq!(
        (
            sheet.verdict.as_deref().unwrap(),
            &sheet.figures[1].1[0][..]
        ),
        ("Norte won by 83", "1")
    );
    assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
}

#[test]
fn a_backup_in_format_1_restores_whole() {
    let file = include_str!("../fixtures/format-1/backup.txt");
    let games = [CRIBBAGE_V1, SCRABBLE_V1].map(|text| SavedGame::read(text).unwrap());
    assert_eq!(Restore::plan(file, &[]).new, games);
    let again = backup::write(&games.each_ref().map(SavedGame::write));
    assert_eq!(Restore::plan(&again, &[]).new, games);
}

#[test]
fn a_game_stored_in_format_1_is_not_restored_again_from_a_newer_backup() {
    let backup = SavedGame::read(CRIBBAGE_V1).unwrap().write();
    let plan = Restore::plan(&backup, &[CRIBBAGE_V1.to_owned()]);
    assert_eq!((plan.new.len(), plan.identical), (0, 1));
}

#[test]
fn games_stay_apart_however_their_backups_were_joined() {
    let mut tricky = with_pegs(&[]);
    tricky
        .game
        .rename(&names(r#"{"format":2},}format=1&game=cribbage"#));
    let mut other = with_pegs(&[1]);
    other.started += 1;
    let old = [CRIBBAGE_V1, SCRABBLE_V1].map(|text| text.trim().to_owned());
    let texts = [&old[..], &[tricky.write(), other.write()]].concat();

    for between in ["\r", "\r\n", "", " ", "\u{feff}", "\n\u{feff}"] {
        for first in &texts {
            for second in texts.iter().filter(|&second| second != first) {
                let file = format!("\u{feff}{first}{between}{second}");
                let plan = Restore::plan(&file, &[]);
                let games = [first, second].map(|text| SavedGame::read(text).unwrap());
                assert_eq!((plan.new, plan.unreadable), (games.to_vec(), 0), "{file}");
            }
        }
    }
    assert!(SavedGame::read(&old.concat()).is_err());
}

#[test]
fn a_game_that_was_cut_short_does_not_take_the_next_with_it() {
    let whole = with_pegs(&[1]);
    for text in [CRIBBAGE_V1.to_owned(), with_pegs(&[]).write()] {
        for next in [SCRABBLE_V1.to_owned(), whole.write()] {
            let plan = Restore::plan(&format!("{}{next}", &text[..100]), &[]);
            assert_eq!(plan.new, [SavedGame::read(&next).unwrap()]);
            assert_eq!(
                plan.faults,
                ["Line 1 was not restored: its end cannot be read."]
            );
        }
    }
}

#[test]
fn a_game_past_the_limit_of_entries_names_the_limit() {
    let entries = "&entry=pegging&by=0&points=0".repeat(2000);
    let long = CRIBBAGE_V1.replace("&end=", &format!("{entries}&end="));
    assert_eq!(
        Restore::plan(&long, &[]).faults,
        ["Line 1 was not restored: it has more than the 2000 entries that a game can hold."]
    );
}

#[test]
fn notes_and_a_challengers_penalty_open_from_format_2() {
    let lines = include_str!("../fixtures/format-2/notes.txt").lines();
    for (line, scoreline) in lines.zip(["Ann 20, Bob -10", "Ann 3, Bob 0"]) {
        let saved = SavedGame::read(line).unwrap();
        assert_eq!(saved.game.sheet().scoreline(), scoreline);
        assert_eq!(saved.game.sheet().lines[0].note, "Bold");
        assert_eq!(
            saved.write(),
            line.replace(r#"{"format":2"#, r#"{"format":3"#)
        );
    }
}
