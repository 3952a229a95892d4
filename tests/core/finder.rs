//! The play finder, against the explaining scorer and a plain search.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tilepeg::formats::word_list::{self, Options};
use tilepeg::scrabble::finder::building::Gathering;
use tilepeg::scrabble::notation::typed;
use tilepeg::scrabble::{
    Board, Direction, Finder, Letter, Part, Play, Position, Rack, Tile, TileSet,
};

pub const CAT: &str = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15";

pub fn finder(set: &TileSet, words: &str) -> Finder {
    let lines = words.replace(' ', "\n");
    Finder::new(&word_list::read(&lines, set, Options::default()).unwrap().0).unwrap()
}

fn found(set: &TileSet, words: &str, board: &str, rack: &str) -> Vec<String> {
    let plays = finder(set, words).plays(&set.board(board).unwrap(), &set.rack(rack).unwrap());
    let ranked = plays.ranked();
    Vec::from_iter(ranked.map(|each| format!("{} {}", set.notation(each.play()), each.score())))
}

#[test]
fn an_empty_board_has_each_play_across_and_down() {
    assert_eq!(
        found(&TileSet::english(), "qi a", "", "IQA"),
        ["8G QI 22", "8H QI 22", "H7 QI 22", "H8 QI 22"]
    );
}

#[test]
fn a_blank_as_each_letter_is_a_play_and_comes_after_the_tile() {
    assert_eq!(
        found(&TileSet::english(), "cats cate", CAT, "S?"),
        ["8H ...S 6", "8H ...e 5", "8H ...s 5"]
    );
}

#[test]
fn one_tile_that_makes_two_words_is_one_play() {
    let board = "15/15/15/15/15/15/9IT4/7CAT5/15/15/15/15/15/15/15";
    assert_eq!(
        found(&TileSet::english(), "cats ts", board, "S"),
        ["8H ...S 8"]
    );
}

#[test]
fn a_tile_of_several_letters_is_one_tile_and_is_never_made_of_two() {
    let set = TileSet::by_id("es").unwrap();
    assert_eq!(found(&set, "che", "", "[CH]E")[0], "8G [CH]E 12");
    assert_eq!(found(&set, "che", "", "C-HE"), [""; 0]);
}

#[test]
fn a_list_with_no_word_of_two_tiles_finds_nothing() {
    assert_eq!(found(&TileSet::english(), "a i", CAT, "AI??"), [""; 0]);
}

#[test]
fn words_that_are_not_listed_are_named() {
    let set = TileSet::english();
    let score = set.board(CAT).unwrap().score(&set.play("K8 SO").unwrap());
    assert_eq!(finder(&set, "so cat").unlisted(&score.unwrap()), ["CATS"]);
}

#[test]
fn words_may_be_gathered_in_any_order_and_built_in_steps() {
    let set = TileSet::english();
    let mut words = Gathering::new(&set);
    words.add(["SO", "CATS", "OS"]);
    words.add([]);
    words.add(["CATS", "AS", "NOT A WORD", "CAT"]);
    let mut building = words.building();
    while building.add_more(2) {}

    let (board, rack) = (set.board(CAT).unwrap(), set.rack("OS").unwrap());
    let plays = building.finish().unwrap().plays(&board, &rack);
    assert_eq!(
        plays,
        finder(&set, "as cat cats os so").plays(&board, &rack)
    );
    assert_eq!(plays.len(), 4);
}

/// The tiles that a play places, each with its square.
fn identity(play: &Play) -> String {
    let placed = play
        .squares()
        .flat_map(|(square, part)| Some((square, part.tile()?)));
    format!("{:?}", Vec::from_iter(placed))
}

/// Tries each word in each place, with each choice of blanks.
fn plain_search(
    set: &TileSet,
    words: &[Vec<Letter>],
    board: &Board,
    rack: &Rack,
) -> BTreeMap<String, u32> {
    let listed = BTreeSet::from_iter(
        words
            .iter()
            .map(|word| Vec::from_iter(word.iter().map(Letter::as_str))),
    );
    let is_listed = |word: &tilepeg::scrabble::WordScore| {
        let tiles = Vec::from_iter(word.tiles().iter().map(|scored| scored.tile()));
        listed.contains(&Vec::from_iter(tiles.iter().map(Tile::letter)))
    };

    let mut plays = BTreeMap::new();
    let positions = board
        .squares()
        .flat_map(|square| Direction::ALL.map(|way| Position::new(square, way)));
    for position in positions {
        for word in words {
            for blanks in 0..1 << word.len() {
                let tile = |(index, &letter): (usize, &Letter)| match blanks >> index & 1 {
                    0 => Part::Tile(set.tile(letter)),
                    _ => Part::Tile(Tile::blank(letter)),
                };
                let play = Play::new(position, word.iter().enumerate().map(tile).collect());
                let Ok(score) = board.score(&play) else { break };
                if !score.words().iter().all(is_listed) {
                    break;
                }
                if Rack::new(&score.play().tiles()).without(rack).is_empty() {
                    plays.insert(identity(score.play()), score.total());
                }
            }
        }
    }
    plays
}

#[test]
fn every_set_finds_what_a_plain_search_does_with_the_explaining_scorer() {
    let mut random = Rng::with_seed(121);
    let (mut plays_seen, mut bingos) = (0, 0);

    for id in TileSet::ids() {
        let mut set = TileSet::by_id(id).unwrap();
        // A few letters make a dense game. The longest are the likeliest to go wrong.
        let mut letters = Vec::from_iter(set.kinds().iter().map(|kind| kind.letter));
        letters.retain(|&letter| letter != Letter::ANY);
        random.shuffle(&mut letters);
        letters.sort_by_key(|letter| letter.as_str().chars().count() == 1);
        letters.drain(1..letters.len() - 2);
        set.set_value(letters[1].as_str(), random.u32(0..100))
            .unwrap();
        set.set_bingo(random.u32(0..100)).unwrap();

        let mut word = |length| Vec::from_iter((0..length).map(|_| letters[random.usize(..3)]));
        let mut words =
            Vec::from([2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6, 7, 7, 8].map(&mut word));
        words.retain(|word| !typed(&set, word).contains('-'));
        let text = Vec::from_iter(words.iter().map(|word| typed(&set, word))).join(" ");
        let finder = finder(&set, &text);

        let mut board = Board::new(&set);
        for _ in 0..8 {
            let mut tiles = Vec::from_iter((0..7).map(|_| set.tile(letters[random.usize(..3)])));
            tiles[..random.usize(..3)].fill(Tile::blank(Letter::ANY));
            let rack = Rack::new(&tiles);

            let ranked = Vec::from_iter(finder.plays(&board, &rack).ranked());
            let ours = BTreeMap::from_iter(
                ranked
                    .iter()
                    .map(|each| (identity(each.play()), each.score())),
            );
            assert_eq!(ours.len(), ranked.len(), "{id}: a play is there twice");
            assert_eq!(ours, plain_search(&set, &words, &board, &rack), "{id}");
            assert!(ranked.is_sorted_by(|one, next| one.score() >= next.score()));

            plays_seen += ranked.len();
            bingos += ranked
                .iter()
                .filter(|each| each.play().tiles().len() == 7)
                .count();
            if let Some(next) = random.choice(&ranked) {
                board.place(&board.score(next.play()).unwrap());
            }
            assert_eq!(set.board(&set.diagram(&board)).as_ref(), Ok(&board), "{id}");
        }
    }
    assert!(
        plays_seen > 10_000 && bingos > 100,
        "{plays_seen}, {bingos}"
    );
}

#[test]
#[ignore = "needs TILEPEG_DATA"]
fn real_positions_have_the_plays_that_other_engines_find() {
    let set = TileSet::english();
    let finder = &crate::advice::ENGLISH;
    let rows = crate::advice::outside_rows("best-plays.tsv");
    for row in &rows {
        let plays = finder.plays(&set.board(&row[0]).unwrap(), &set.rack(&row[1]).unwrap());
        let sum: u32 = plays.ranked().map(|each| each.score()).sum();
        let best = plays.best().map_or(0, |best| best.total());
        assert_eq!(
            [plays.len() as u32, best, sum].map(|n| n.to_string()),
            row[2..],
            "{row:?}"
        );
    }
    assert_eq!(rows.len(), 150);
}
