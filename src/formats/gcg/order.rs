//! Other programs want a game in one order, which changes no score.

use crate::scrabble::game::{Action, Entry, Game};
use crate::table::Seat;

/// The game with whoever began in the first of two seats, and with overtime after the ending.
pub fn in_strict_order(game: &Game) -> Game {
    let mut log = game.log().to_vec();
    if game.state().is_over() {
        let is_overtime = |entry: &mut Entry| matches!(entry.action(), Action::Overtime(_));
        let ending = log.iter().rposition(|entry| entry.action().is_ending());
        let early: Vec<Entry> = log.extract_if(..ending.unwrap_or(0), is_overtime).collect();
        log.extend(early);
    }
    let mut ordered = Game::from_log(game.setup().clone(), log).unwrap_or_else(|_| game.clone());

    let first_turn = game.log().iter().find(|entry| entry.action().is_turn());
    if game.players().count() == 2 && first_turn.is_some_and(|turn| turn.seat() == Seat::Second) {
        // Both seats are taken, so this cannot be refused.
        ordered.swap_seats(Seat::First, Seat::Second).ok();
    }
    ordered
}
