use tilepeg::formats::gcg::Tiles;
use tilepeg::scrabble::game::{Action, Exchange};
use tilepeg::scrabble::places::{Aim, places};
use tilepeg::scrabble::real_plays::Standing;
use tilepeg::scrabble::{Tile, TileSet};

use super::*;
use crate::outside;

fn real_games() -> Vec<(String, Replay)> {
    let replay = |file: std::io::Result<std::fs::DirEntry>| {
        let path = file.unwrap().path();
        let record = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
        let id = if path.ends_with("polish_endgame.gcg") {
            "pl"
        } else {
            "en"
        };
        let replay = Replay::read_with(&record, Tiles::Fallback(TileSet::by_id(id).unwrap()));
        (
            record,
            replay.unwrap_or_else(|error| panic!("{path:?}: {error}")),
        )
    };

    let games: Vec<_> = std::fs::read_dir(outside("gcg"))
        .unwrap()
        .map(replay)
        .collect();
    assert_eq!(games.len(), 71);
    games
}

#[test]
#[ignore = "needs TILEPEG_DATA"]
fn real_games_score_as_recorded() {
    let mut plays = 0;
    for (record, replay) in real_games() {
        assert_eq!(replay.disagreements(), [""; 0], "{record}");
        assert!(
            replay
                .plays()
                .iter()
                .all(|play| play.score().total() as i32 == play.recorded())
        );
        // A running total that differed would have its notice.
        assert!(
            replay
                .notices()
                .iter()
                .all(|notice| notice.contains("UTF-8")),
            "{:?} {record}",
            replay.notices()
        );
        assert_survives_export(replay.game());
        plays += replay.plays().len();
    }
    assert_eq!(plays, 1580);
}

#[test]
#[ignore = "needs TILEPEG_DATA"]
fn real_games_without_their_racks_are_written_so_that_a_strict_reader_takes_them() {
    for (_, replay) in real_games() {
        let game = without_racks(replay.game());
        let as_kept_at_a_table = |entry: &Entry| match entry.action() {
            Action::Exchange(exchange) => Entry::new(
                entry.seat(),
                Action::Exchange(Exchange::Count(exchange.count() as u8)),
            ),
            _ => entry.clone(),
        };
        let counted = Game::from_log(
            game.setup().clone(),
            game.log().iter().map(as_kept_at_a_table).collect(),
        )
        .unwrap();

        for game in [game, counted] {
            let record = gcg::write(&game).unwrap();
            assert_eq!(strict::check(&record, game.set()), Ok(()), "{record}");
            assert_eq!(gcg::losses(&game), [""; 0]);
            assert_eq!(read(&record).disagreements(), [""; 0]);
            assert_survives_export(&game);
        }
    }
}

#[test]
#[ignore = "needs TILEPEG_DATA"]
fn a_tap_on_its_first_square_offers_every_real_play() {
    let mut guessed = 0;
    let mut first_after_tap = 0;
    for (_, replay) in real_games() {
        for replayed in replay.plays() {
            let board = replay.game().board_before(replayed.entry());
            let play = replayed.score().play();
            let tiles: Vec<Tile> = replayed.score().words()[0]
                .tiles()
                .iter()
                .map(|scored| scored.tile())
                .collect();
            let rank = |aim| {
                let places = places(&board, replay.game().set(), &tiles, aim).unwrap();
                places
                    .iter()
                    .position(|place| place.play() == play)
                    .unwrap()
            };

            let after_tap = rank(Aim::Over(play.position().square()));
            assert!(after_tap < 2);
            guessed += usize::from(rank(Aim::Anywhere) == 0);
            first_after_tap += usize::from(after_tap == 0);
        }
    }
    println!(
        "Of 1,580 plays, {guessed} are previewed at once, and {first_after_tap} after a tap on the first square."
    );
}

#[test]
#[ignore = "needs TILEPEG_DATA"]
fn a_scores_standing_is_among_these_plays() {
    let games = real_games();
    let plays = games.iter().flat_map(|(_, replay)| replay.plays());
    let scores: Vec<u32> = plays.map(|play| play.score().total()).collect();

    for total in 0..400 {
        let beaten = scores.iter().filter(|&&score| score < total).count();
        assert_eq!(Standing::of(total).beaten as usize, beaten, "{total}");
    }
}
