//! What release 0.2.0 added to the library: boards, games, the coach and files. This file passes with that release too.

use std::error::Error;

use tilepeg::cribbage::{self, Card, Crib, Deal, Needs, Opponent, dealers_chance};
use tilepeg::formats::backup::{self, Restore};
use tilepeg::formats::gcg::{self, Replay};
use tilepeg::formats::save::{AnyGame, GameKind, SavedGame};
use tilepeg::formats::word_list::{self, Options};
use tilepeg::scrabble::game::{Action, Entry, Game, RackKnowledge, Ruling, Setup};
use tilepeg::scrabble::{Board, Finder, TileSet, Unseen};
use tilepeg::table::{BySeat, Players, Seat};

type Checked = Result<(), Box<dyn Error>>;

const ANN: Seat = Seat::First;
const BOB: Seat = Seat::Second;

fn players() -> Players {
    Players::new(&["Ann", "Bob"])
}

fn finder() -> Finder {
    let words = "as\ncat\ncats\nso";
    let (list, _) = word_list::read(words, &TileSet::english(), Options::default()).unwrap();
    Finder::new(&list).unwrap()
}

#[test]
fn a_board_scores_plays_and_finds_the_best() -> Checked {
    let set = TileSet::english();
    let mut board = Board::new(&set);
    let first = board.score(&set.play("8H CAT")?)?;
    board.place(&first);

    assert_eq!(first.total(), 10);
    assert_eq!(set.board(&set.diagram(&board))?, board);
    assert_eq!(Unseen::of(&set, &board.tiles()).total(), 97);

    let best = finder().plays(&board, &set.rack("SO")?).best().unwrap();
    assert_eq!((best.total(), best.word_list()), (8, "SO, CATS".to_owned()));
    Ok(())
}

#[test]
fn a_game_of_scrabble_is_kept_corrected_judged_and_ended() -> Checked {
    let set = TileSet::english();
    let play = |seat, text| Entry::new(seat, Action::Play(set.play(text).unwrap()));
    let mut game = Game::new(Setup::new(players(), set.clone()));

    game.add(play(ANN, "8H CAT").with_rack(set.rack("CATSVVW")?))?;
    game.add(play(BOB, "8H CATS"))?;
    game.add(Entry::new(BOB, Action::Challenged(Ruling::Bonus(5))))?;
    assert_eq!(game.sheet().scoreline(), "Ann 10, Bob 11");

    let judgement = game.judge(0, &finder())?;
    assert_eq!(judgement.knowledge, RackKnowledge::Whole);
    assert_eq!(judgement.missed(), 2);

    game.replace(0, play(ANN, "8H cAT"))?;
    let mut leftovers = BySeat::default();
    leftovers[BOB] = set.rack("Q")?;
    game.end(Some(ANN), &leftovers)?;
    assert_eq!(game.sheet().verdict.as_deref(), Some("Ann won by 16"));
    assert_eq!(game.state().winners(), [ANN]);
    Ok(())
}

#[test]
fn a_game_of_cribbage_is_kept_and_corrected() -> Checked {
    use cribbage::game::{Count, Entry, Game, Setup, Target};

    let hand = |seat, points| Entry::Hand {
        seat,
        count: Count::Total(points),
    };
    let mut game = Game::new(Setup::new(players(), Target::TwiceRound));
    game.add(Entry::Heels)?;
    game.add(hand(BOB, 8))?;
    game.add(hand(ANN, 6))?;
    game.add(Entry::Crib {
        count: Count::Total(4),
    })?;
    assert_eq!(game.sheet().scoreline(), "Ann 12, Bob 8");
    assert_eq!(game.state().dealer(), BOB);

    game.insert(0, Entry::Dealer { seat: BOB })?;
    assert_eq!(game.sheet().scoreline(), "Ann 6, Bob 14");
    Ok(())
}

#[test]
fn the_coach_gives_chances_throws_and_a_card_to_lay() -> Checked {
    let cards = |text: &str| -> Result<Vec<Card>, _> { text.split(' ').map(str::parse).collect() };
    let needs = |score| Needs::new(score, cribbage::game::Target::TwiceRound);

    assert!(dealers_chance(needs(115)?, needs(60)?) > 0.99);

    let deal = Deal::new(&cards("5C 5D JH KS 7C 8D")?)?;
    let throws = deal.throws_to_win(Crib::Theirs, Opponent::Skilled, needs(111)?, needs(108)?);
    assert_eq!(throws[0].throw().discard()[..], cards("7C 8D")?);

    let mut pegging = cribbage::Pegging::default();
    pegging.lay("K".parse()?)?;
    let advice = pegging.advise(&cards("5 9")?, 3)?;
    assert_eq!(advice[0].card(), "5".parse()?);
    assert_eq!(advice[0].peg().points(), 2);
    Ok(())
}

#[test]
fn a_record_is_read_written_saved_and_restored() -> Checked {
    let replay = Replay::read(include_str!("../fixtures/made-up.gcg"))?;
    assert!(replay.disagreements().is_empty());

    let game = replay.into_game();
    let again = Replay::read(&gcg::write(&game)?)?;
    assert_eq!(again.game().sheet().totals, [104, 34]);

    let saved = SavedGame::new(1_700_000_000_000, AnyGame::Scrabble(game)).write();
    assert_eq!(SavedGame::read(&saved)?.game.kind(), GameKind::Scrabble);

    let stored = [saved];
    let backup = backup::write(&stored);
    assert_eq!(Restore::plan(&backup, &[]).new.len(), 1);
    assert_eq!(Restore::plan(&backup, &stored).identical, 1);
    Ok(())
}
