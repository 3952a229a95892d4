//! Each turn of a game beside the best that its rack had.

use tilepeg::formats::gcg::Replay;
use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::scrabble::game::review::{imported, is_open_to_review};
use tilepeg::scrabble::game::{
    Action, Appraisal, Entry, Game, Miss, RackKnowledge, Unjudged, UnplacedPlay,
};
use tilepeg::scrabble::{Basis, Move, TileSet};
use tilepeg::table::{BySeat, Seat};

use crate::finder::finder;

const WORDS: &str = "jog jogs go ox pot";

fn game(turns: &str) -> Game {
    let record = format!("#player1 a Ann\n#player2 b Bob\n{turns}");
    Replay::read(&record).unwrap().into_game()
}

/// The rack's knowledge, and the points played, the best and those missed.
fn judged(game: &Game, index: usize) -> Result<(RackKnowledge, [u32; 3]), Unjudged> {
    let judgement = game.judge(index, &finder(game.set(), WORDS))?;
    let points = [
        judgement.played,
        judgement.best_points(),
        judgement.missed(),
    ];
    Ok((judgement.knowledge, points))
}

#[test]
fn a_turn_is_judged_by_as_much_of_its_rack_as_is_known() {
    let game =
        game(">a: JOG -JOG +0 0\n>b: AEGJOPT 8G POT +10 10\n>a: OXE H8 .X +9 9\n>b: -3 +0 10");
    assert_eq!(judged(&game, 1), Ok((RackKnowledge::Whole, [10, 22, 12])));
    assert_eq!(judged(&game, 2), Ok((RackKnowledge::Part, [9, 9, 0])));
    assert_eq!(judged(&game, 0).unwrap().1, [0, 22, 22]);
    assert_eq!(judged(&game, 3), Err(Unjudged::RackUnknown));
    assert_eq!(judged(&game, 4), Err(Unjudged::NotATurn));
}

#[test]
fn with_no_rack_the_tiles_played_serve_until_one_is_given() {
    let mut game = game(">a: 8G JOG +22 22");
    assert_eq!(
        judged(&game, 0),
        Ok((RackKnowledge::TilesUsed, [22, 22, 0]))
    );

    let with_rack = |game: &Game, rack| {
        game.log()[0]
            .clone()
            .with_rack(game.set().rack(rack).unwrap())
    };
    game.replace(0, with_rack(&game, "JOGSAAA")).unwrap();
    assert_eq!(judged(&game, 0), Ok((RackKnowledge::Whole, [22, 24, 2])));
    game.replace(0, with_rack(&game, "AAAAAAA")).unwrap();
    assert_eq!(judged(&game, 0), Err(Unjudged::RackDiffers));
    game.replace(0, with_rack(&game, "???")).unwrap();
    assert_eq!(judged(&game, 0), Err(Unjudged::RackImpossible));
}

#[test]
fn a_withdrawn_play_misses_all_that_the_best_scores() {
    let game = game(">a: AEGJOPT 8G JOGE +24 24\n>a: AEGJOPT -- -24 0");
    let judgement = game.judge(0, &finder(game.set(), WORDS)).unwrap();
    assert_eq!((judgement.played, judgement.missed()), (24, 22));
    assert_eq!(judgement.unlisted, ["JOGE"]);
}

#[test]
fn turns_after_one_with_no_tiles_cannot_be_judged() {
    let mut game = game(">a: AEGJOPT 8G JOG +22 22");
    let unplaced = Entry::new(Seat::Second, Action::Unplaced(UnplacedPlay::new(9)));
    game.insert(0, unplaced).unwrap();
    assert_eq!(judged(&game, 0), Err(Unjudged::Unplaced));
    assert_eq!(judged(&game, 1), Err(Unjudged::BoardUnknown));
}

#[test]
fn only_a_finished_game_or_a_record_that_nobody_has_played_on_is_open_to_review() {
    let live = game(">a: AEGJOPT 8G JOG +22 22");
    assert!(!is_open_to_review(&live));

    let saved = SavedGame::new(0, AnyGame::Scrabble(imported(live)));
    let AnyGame::Scrabble(mut game) = SavedGame::read(&saved.write()).unwrap().game else {
        panic!("another game");
    };
    assert!(is_open_to_review(&game));

    let mut taken_back = game.clone();
    taken_back.remove(0).unwrap();
    let mut corrected = game.clone();
    let bluff = Entry::new(
        Seat::First,
        Action::Play(game.set().play("8G ZOQ").unwrap()),
    );
    taken_back.add(bluff.clone()).unwrap();
    corrected.replace(0, bluff).unwrap();
    assert!(!is_open_to_review(&taken_back) && is_open_to_review(&corrected));

    let mut rematch = game.rematch();
    rematch.add(Entry::new(Seat::First, Action::Pass)).unwrap();
    game.add(Entry::new(Seat::Second, Action::Pass)).unwrap();
    assert!(!is_open_to_review(&game) && !is_open_to_review(&rematch));

    let mut leftovers = BySeat::default();
    leftovers[Seat::Second] = TileSet::english().rack("Q").unwrap();
    game.end(Some(Seat::First), &leftovers).unwrap();
    assert!(is_open_to_review(&game));
}

fn appraised(game: &Game, index: usize, words: &str) -> Appraisal {
    let decision = game.decision(index).unwrap();
    let study = crate::advice::study(&finder(game.set(), words), decision.situation);
    Appraisal::new(&study, &decision.made)
}

#[test]
fn a_play_that_scores_less_can_be_fine_and_one_that_scores_more_a_miss() {
    let words = "qi qis";
    assert_eq!(
        appraised(&game(">a: QISERNT 8G QI +22 22"), 0, words).miss(),
        Miss::Fine
    );

    let greedy = appraised(&game(">a: QI?ERNT 8G QIs +22 22"), 0, words);
    assert_eq!((greedy.miss(), greedy.missed_a_bingo), (Miss::Large, false));
    assert!(appraised(&game(">a: AEINRST 8G AT +4 4"), 0, "at retains").missed_a_bingo);
}

#[test]
fn a_review_claims_only_what_is_known() {
    let game = game(">a: JOGS 8G JOG +22 22\n>b: AAEIOUU -3 +0 0\n>a: AEGJOPT H8 .X +9 31");
    assert_eq!(
        game.decision(0).unwrap().situation.basis(),
        &Basis::PartOfRack
    );
    assert_eq!(appraised(&game, 0, WORDS).lost.points(), 2.0);
    assert_eq!(game.decision(1), Err(Unjudged::ExchangeUnknown));

    let withdrawn = self::game(">a: AEGJOPT 8G JOGE +24 24\n>a: AEGJOPT -- -24 0");
    assert_eq!(withdrawn.decision(0).unwrap().made, Move::Pass);
}
