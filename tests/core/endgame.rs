//! The search of an endgame, against a plain minimax and another engine.

use fastrand::Rng;
use tilepeg::scrabble::{Board, Endgame, Finder, Move, Rack, Solution, TileSet, Variation};

use crate::advice::{ENGLISH, made_up_finder, outside_rows, self_played};
use crate::finder::{CAT, finder};

fn solved(mut endgame: Endgame) -> Solution {
    while endgame.step() {}
    endgame.solution().clone()
}

fn moves(finder: &Finder, board: &Board, rack: &Rack) -> Vec<Move> {
    let plays = finder.plays(board, rack);
    let plays = plays
        .ranked()
        .map(|found| Move::Play(board.score(found.play()).unwrap()));
    plays.chain([Move::Pass]).collect()
}

/// The spread after a move, when `reply` gives the other player's from the position that follows.
fn after(
    action: &Move,
    (board, [mine, theirs], follows_a_pass): (&Board, [&Rack; 2], bool),
    reply: impl FnOnce((&Board, [&Rack; 2], bool)) -> i32,
) -> i32 {
    let left = mine.without(&action.tiles());
    let mut board = board.clone();
    action.play().inspect(|score| board.place(score));

    action.score() as i32
        + match action {
            Move::Pass if follows_a_pass => theirs.value() as i32 - mine.value() as i32,
            _ if left.is_empty() => 2 * theirs.value() as i32,
            _ => -reply((&board, [theirs, &left], *action == Move::Pass)),
        }
}

fn minimax(finder: &Finder, position: (&Board, [&Rack; 2], bool)) -> i32 {
    let value = |action| after(&action, position, |next| minimax(finder, next));
    moves(finder, position.0, position.1[0])
        .into_iter()
        .map(value)
        .max()
        .unwrap()
}

/// It fails unless the line goes to the end of the game.
fn played_out(line: &[Move], position: (&Board, [&Rack; 2], bool)) -> i32 {
    after(&line[0], position, |next| played_out(&line[1..], next))
}

#[test]
fn two_passes_end_it_and_each_loses_their_own_tiles() {
    let set = TileSet::english();
    let [mine, theirs] = ["V", "Q"].map(|rack| set.rack(rack).unwrap());
    let words = finder(&set, "cat");
    let solution = solved(Endgame::new(
        &words,
        &set.board(CAT).unwrap(),
        &mine,
        &theirs,
    ));

    let [Variation { spread, moves, .. }] = &solution.variations[..] else {
        panic!("{solution:?}");
    };
    assert_eq!((*spread, &moves[..]), (6, &[Move::Pass, Move::Pass][..]));
}

#[test]
fn every_value_and_line_is_that_of_a_plain_minimax() {
    let set = TileSet::english();
    let mut random = Rng::with_seed(121);
    let finder = made_up_finder(&set, &mut random);
    let turns = self_played(&set, &finder, &mut random);
    let mut longest = 0;

    for (situation, other) in turns.iter().rev().take(14) {
        let few = |rack: &Rack, most: usize| Rack::new(&rack.tiles()[..rack.len().min(most)]);
        let tiles = random.usize(1..=2);
        let racks = [few(situation.rack(), tiles), few(other, 3 - tiles)];
        let position = (situation.board(), racks.each_ref(), false);

        let all = moves(&finder, situation.board(), &racks[0]);
        let mut values = Vec::from_iter(
            all.iter()
                .map(|action| after(action, position, |next| minimax(&finder, next))),
        );
        let compared = random.usize(..all.len());
        let endgame = Endgame::new(&finder, situation.board(), &racks[0], &racks[1]);
        let solution = solved(endgame.with_variations(3).comparing(&all[compared]));

        assert_eq!(solution.compared.as_ref().unwrap().spread, values[compared]);
        values.sort_by_key(|&value| -value);
        values.truncate(3);
        assert_eq!(
            Vec::from_iter(solution.variations.iter().map(|line| line.spread)),
            values
        );
        for line in solution.variations.iter().chain(&solution.compared) {
            assert_eq!(played_out(&line.moves, position), line.spread);
            longest = longest.max(line.moves.len());
        }
    }
    assert!(longest >= 3);
}

#[test]
#[ignore = "needs TILEPEG_DATA"]
fn real_endgames_are_proved_with_another_engines_spread() {
    let set = TileSet::english();
    let rows = outside_rows("endgames.tsv");
    for row in &rows {
        let board = set.board(&row[0]).unwrap();
        let racks = [&row[1], &row[2]].map(|rack| set.rack(rack).unwrap());
        let solution = solved(Endgame::new(&ENGLISH, &board, &racks[0], &racks[1]));

        let best = &solution.variations[0];
        assert_eq!(best.spread.to_string(), row[3], "{row:?}");
        assert_eq!(
            played_out(&best.moves, (&board, racks.each_ref(), false)),
            best.spread
        );
    }
    assert_eq!(rows.len(), 69);
}
