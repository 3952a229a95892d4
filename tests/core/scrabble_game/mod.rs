//! A game of Scrabble, and the steps that its tests share.

mod clock;
mod corrections;
mod endings;
mod leaving;
pub mod properties;
mod saves;
mod table_says;
mod turns;

pub use properties::any_game;
pub use saves::open;

use tilepeg::scrabble::game::{Action, EndRule, Entry, Game, Keeping, Ruling, Setup, UnplacedPlay};
use tilepeg::scrabble::{Rack, TileSet};
use tilepeg::table::{BySeat, Players, Seat};

use crate::board::play;
use crate::names;

pub const A: Seat = Seat::First;
pub const B: Seat = Seat::Second;
pub const C: Seat = Seat::Third;

pub fn new(players: &str, keeping: Keeping) -> Game {
    Game::new(Setup::new(Players::new(&names(players)), TileSet::english()).with_keeping(keeping))
}

pub fn placed(game: &Game, index: usize, text: &str, announced: Option<i32>) -> Entry {
    let state = game.state_before(index);
    Entry::play(
        state.to_play(),
        &state.board().score(&play(text)).unwrap(),
        announced,
    )
}

pub fn put(game: &mut Game, text: &str) {
    game.add(placed(game, game.log().len(), text, None))
        .unwrap();
}

pub fn on_board(plays: &[&str]) -> Game {
    let mut game = new("Ann,Bob", Keeping::Board);
    for text in plays {
        put(&mut game, text);
    }
    game
}

pub fn take(game: &mut Game, action: Action) {
    game.add(Entry::new(game.state().to_play(), action))
        .unwrap();
}

pub fn score(game: &mut Game, points: i32) {
    take(game, Action::Unplaced(UnplacedPlay::new(points)));
}

pub fn challenge(game: &mut Game, ruling: Ruling) {
    let seat = game.state().open_to_challenge().unwrap().seat();
    game.add(Entry::new(seat, Action::Challenged(ruling)))
        .unwrap();
}

fn on_sheet(players: &str, scores: &[i32]) -> Game {
    let mut game = new(players, Keeping::Sheet);
    for &points in scores {
        score(&mut game, points);
    }
    game
}

pub fn flags(game: &Game) -> Vec<&str> {
    game.sheet()
        .lines
        .iter()
        .filter_map(|line| line.flag.as_deref())
        .collect()
}

pub fn rack(text: &str) -> Rack {
    TileSet::english().rack(text).unwrap()
}

/// Each seat's tiles, with commas between.
pub fn leftovers(racks: &str) -> BySeat<Rack> {
    let mut leftovers: BySeat<Rack> = BySeat::default();
    for (seat, text) in Seat::ALL.into_iter().zip(racks.split(',')) {
        leftovers[seat] = rack(text);
    }
    leftovers
}

pub fn ended(mut game: Game, out: Option<Seat>, racks: &str, rule: EndRule) -> Game {
    game.set_end_rule(rule);
    game.end(out, &leftovers(racks)).unwrap();
    game
}

/// A game with a set of its own, in which A has played AT. `changes` are made to its text.
fn with_small_set(changes: &[(&str, &str)]) -> Game {
    let mut saved = "format=1&game=scrabble&started=1&player=A&player=B&keeping=board&ending=box\
                     &board=standard&bingo=50&tiles=A+1+3,T+1+1,Q+10+1\
                     &entry=play&by=0&points=4&text=A,T&at=8H&end=game"
        .to_owned();
    for (from, to) in changes {
        saved = saved.replace(from, to);
    }
    saves::open(&saved)
}
