mod amending;
mod corrections;
mod deals;
mod ending;
mod matches;
mod play;
pub mod properties;
mod saving;

use tilepeg::cribbage::game::{Count, Entry, Game, Setup, Target};
use tilepeg::table::{Players, Seat};

use crate::names;

const ANN: Seat = Seat::First;
const BOB: Seat = Seat::Second;
const CY: Seat = Seat::Third;
const DI: Seat = Seat::Fourth;
const NEXT_DEAL: Entry = Entry::NextDeal { dealer: None };

fn setup(players: usize, target: Target) -> Setup {
    Setup::new(Players::new(&names("Ann,Bob,Cy,Di")[..players]), target)
}

fn game(players: usize, entries: &[Entry]) -> Game {
    played(Game::new(setup(players, Target::TwiceRound)), entries)
}

/// A game with exactly this log.
fn logged(players: usize, log: &[Entry]) -> Game {
    Game::from_log(setup(players, Target::TwiceRound), log.to_vec()).unwrap()
}

fn played(mut game: Game, entries: &[Entry]) -> Game {
    for &entry in entries {
        game.add(entry).unwrap();
    }
    game
}

fn peg(seat: Seat, points: u32) -> Entry {
    Entry::Peg { seat, points }
}

fn hand(seat: Seat, points: u32) -> Entry {
    let count = Count::Total(points);
    Entry::Hand { seat, count }
}

fn crib(points: u32) -> Entry {
    let count = Count::Total(points);
    Entry::Crib { count }
}

fn card(seat: Seat, card: &str) -> Entry {
    Entry::lay(seat, card.parse().unwrap())
}

/// Each card or `go` comes from whoever is to lay. `all-go` ends the count.
fn lay(game: &mut Game, calls: &str) {
    for call in calls.split(' ') {
        let seat = game.state().to_lay().unwrap();
        let entry = match call {
            "go" => Entry::Go { seat },
            "all-go" => Entry::AllGo,
            rank => card(seat, rank),
        };
        game.add(entry).unwrap();
    }
}

fn laid(players: usize, calls: &str) -> Game {
    let mut game = game(players, &[]);
    lay(&mut game, calls);
    game
}

fn scores(game: &Game) -> &[i32] {
    &game.sheet().totals
}

fn dealers(game: &Game) -> Vec<Seat> {
    game.state()
        .deals()
        .iter()
        .map(|deal| deal.dealer())
        .collect()
}

fn texts(game: &Game) -> Vec<&str> {
    game.sheet()
        .lines
        .iter()
        .map(|line| line.text.as_str())
        .collect()
}

fn flags(game: &Game) -> Vec<&str> {
    game.sheet()
        .lines
        .iter()
        .filter_map(|line| line.flag.as_deref())
        .collect()
}

fn active(game: &Game) -> Vec<bool> {
    game.sheet().lines.iter().map(|line| line.active).collect()
}

/// Why the game does not take `entry`, which must leave it as it was.
fn refusal(game: &Game, entry: Entry) -> String {
    let mut tried = game.clone();
    let refusal = tried.add(entry).unwrap_err();
    assert_eq!(&tried, game);
    refusal.to_string()
}

/// A game that Ann wins while Bob has `losing`. Its first entry is Bob's points.
fn finished(target: Target, losing: u32) -> Game {
    played(
        Game::new(setup(2, target)),
        &[peg(BOB, losing), peg(ANN, 60), peg(ANN, 70)],
    )
}
