//! Game records.

mod read;
mod real_games;
mod strict;
mod write;

use tilepeg::formats::gcg::{self, Replay};
use tilepeg::scrabble::Rack;
use tilepeg::scrabble::game::{Entry, Game};

pub const MADE_UP: &str = include_str!("../../fixtures/made-up.gcg");

fn read(record: &str) -> Replay {
    Replay::read(record).unwrap_or_else(|error| panic!("{error}\n{record}"))
}

fn without_racks(game: &Game) -> Game {
    let forget = |entry: &Entry| entry.clone().with_rack(Rack::default());
    Game::from_log(
        game.setup().clone(),
        game.log().iter().map(forget).collect(),
    )
    .unwrap()
}

/// A play's rack may come back as the tiles that it placed. No other may come back changed.
fn assert_survives_export(game: &Game) {
    let record = gcg::write(game).unwrap();
    let ordered = tilepeg::formats::gcg::order::in_strict_order(game);
    let results = |game: &Game| {
        let winners = game.state().winners();
        let result = |seat| {
            (
                game.players().name(seat).to_owned(),
                game.state().score(seat),
                winners.contains(&seat),
            )
        };
        std::collections::BTreeSet::from_iter(game.players().seats().map(result))
    };
    assert_eq!(results(&ordered), results(game));

    let game = &ordered;
    let again = read(&record).into_game();

    assert_eq!(
        without_racks(&again).log(),
        without_racks(game).log(),
        "{record}"
    );
    assert_eq!(
        (again.players(), again.set()),
        (game.players(), game.set()),
        "{record}"
    );
    assert!(
        game.log().is_empty() || again.setup() == game.setup(),
        "{record}"
    );
    assert_eq!(
        (&again.sheet().totals, &again.sheet().verdict),
        (&game.sheet().totals, &game.sheet().verdict)
    );
    for (entry, back) in game.log().iter().zip(again.log()) {
        if entry.rack().is_some() || !entry.action().is_play() {
            assert_eq!(back.rack(), entry.rack(), "{record}");
        }
    }
    assert_eq!(gcg::write(&again).unwrap(), record);
}
