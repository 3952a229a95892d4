//! Five-card games, and matches of so many games.

use tilepeg::cribbage::Rules;
use tilepeg::cribbage::game::BestOf;
use tilepeg::formats::save::{AnyGame, Kinship, SavedGame};

use super::*;

/// Ann goes out, and Bob has so many.
fn won(game: Game, by_bob: u32) -> Game {
    let scores = [
        peg(BOB, by_bob / 2),
        peg(BOB, by_bob / 2),
        peg(ANN, 29),
        peg(ANN, 29),
        peg(ANN, 3),
    ];
    played(game, &scores)
}

fn best_of_three(counts_a_skunk_twice: bool) -> Game {
    Game::new(setup(2, Target::OnceRound).with_best_of(BestOf::new(3, counts_a_skunk_twice)))
}

#[test]
fn five_card_is_to_61_and_pone_starts_with_three() {
    let mut game = Game::new(setup(2, Target::TwiceRound).with_rules(Rules::FIVE_CARD));
    assert_eq!(game.setup().target(), Target::OnceRound);
    assert_eq!(game.sheet().scoreline(), "Ann 0, Bob 3");

    lay(&mut game, "K Q 5 6");
    assert!(game.add(card(BOB, "2")).is_err());
    assert!(game.chances(ANN).is_empty());
    assert_eq!(game.rematch().log(), [Entry::ForLast]);

    let saved = SavedGame::new(1, AnyGame::Cribbage(game));
    assert_eq!(SavedGame::read(&saved.write()).unwrap(), saved);
}

#[test]
fn a_match_has_a_winner() {
    let first = won(best_of_three(false), 20);
    assert_eq!(first.match_winner(), None);
    let second = won(first.rematch(), 40);
    assert_eq!(second.match_winner(), Some(ANN));
    assert_eq!(won(second.rematch(), 40).match_winner(), None);

    assert_eq!(won(best_of_three(true), 20).match_winner(), Some(ANN));
    assert_eq!(won(best_of_three(true), 40).match_winner(), None);
}

#[test]
fn a_game_that_was_finished_on_another_phone_still_counts_in_the_match() {
    let change = |saved: &SavedGame, now, change: &dyn Fn(Game) -> Game| {
        let changed = saved.revised(7, now, |saved| {
            if let AnyGame::Cribbage(game) = &mut saved.game {
                *game = change(game.clone());
            }
            Ok::<(), ()>(())
        });
        changed.unwrap().unwrap()
    };
    let begun = SavedGame::new(1, AnyGame::Cribbage(best_of_three(false)));
    let left_here = change(&begun, 2, &|game| played(game, &[peg(BOB, 2)]));
    let rematch = change(&left_here, 3, &|game| won(game, 40)).rematch(4);
    assert_eq!(rematch.in_match(std::slice::from_ref(&left_here)), rematch);

    // A correction to the game before is no change to this one.
    let rematch = change(&rematch, 5, &|game| played(game, &[peg(ANN, 2)]));
    let reopened = change(&left_here, 6, &|game| played(game, &[peg(BOB, 1)]));
    let recounted = rematch.in_match(&[reopened]);
    assert_ne!(recounted, rematch);
    assert_eq!(recounted.kinship(&rematch), Some(Kinship::Same));
}
