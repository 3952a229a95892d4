use proptest::prelude::*;
use tilepeg::scrabble::notation::typed;
use tilepeg::scrabble::places::{Aim, NoPlace, places};
use tilepeg::scrabble::{
    Board, Direction, Letter, Placement, Play, PlayError, PlayScore, Position, Square, Tile,
    TileSet, Unseen,
};

use crate::seeded;

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// `8H CAT`, in English tiles.
pub fn play(text: &str) -> Play {
    TileSet::english().play(text).unwrap()
}

fn board(plays: &[&str]) -> Board {
    let mut board = Board::new(&TileSet::english());
    plays
        .iter()
        .for_each(|text| board.place(&board.score(&play(text)).unwrap()));
    board
}

fn sums(score: &PlayScore) -> Vec<String> {
    score
        .words()
        .iter()
        .map(|word| format!("{} {word}", word.word()))
        .collect()
}

/// The tiles of a word, with a blank at one position.
fn tiles(set: &TileSet, word: &str, blank: usize) -> Vec<Tile> {
    let score = set.score(word, &Placement::new().blank(blank)).unwrap();
    score.tiles().iter().map(|scored| scored.tile()).collect()
}

fn offered(board: &Board, word: &str, blank: usize, aim: Aim) -> Result<Vec<PlayScore>, NoPlace> {
    let set = TileSet::english();
    places(board, &set, &tiles(&set, word, blank), aim)
}

#[test]
fn a_play_is_read_and_written_as_players_write_it() {
    let set = TileSet::english();
    assert_eq!(set.notation(&play(" 8h  (CAT)sUP ")), "8H ...sUP");
    assert_eq!(
        set.play("CAT").unwrap_err().to_string(),
        "“CAT” is not a square and a word, such as 8D WINDY."
    );
    assert!(
        set.play(&format!("8H {}", "A.".repeat(33)))
            .unwrap_err()
            .to_string()
            .contains("at most 64")
    );

    let letters = ["C", "H", "CH"].map(|letter| Letter::new(letter).unwrap());
    assert_eq!(typed(&TileSet::by_id("es").unwrap(), &letters), "C-HCH");
}

#[test]
fn a_premium_counts_in_both_words_and_only_once() {
    let score = board(&["8G JOG"]).score(&play("9I OX")).unwrap();
    assert_eq!(sums(&score), ["OX 2 + 8 = 10", "GO 2 + 2 = 4"]);
    let longer = board(&["8G JOG"]).score(&play("8J S")).unwrap();
    assert_eq!(sums(&longer), ["JOGS 8 + 1 + 2 + 1 = 12"]);
}

#[test]
fn a_single_tile_can_make_two_words_and_runs_whichever_way_makes_one() {
    assert_eq!(
        board(&["8H AT", "H8 AX"])
            .score(&play("9I I"))
            .unwrap()
            .word_list(),
        "XI, TI"
    );
    assert_eq!(
        board(&["8H AT"])
            .score(&play("9H X"))
            .unwrap()
            .play()
            .position(),
        position("H8")
    );
}

#[test]
fn the_bingo_is_for_seven_tiles_placed() {
    assert_eq!(board(&[]).score(&play("8B RETAINS")).unwrap().total(), 66);
    assert_eq!(
        board(&["8H AT"])
            .score(&play("H5 RETAINS"))
            .unwrap()
            .bonus(),
        0
    );
    assert_eq!(
        board(&["8H AT"])
            .score(&play("H5 RETAINER"))
            .unwrap()
            .bonus(),
        50
    );
}

#[test]
fn a_play_that_cannot_stand_says_why() {
    let why = |plays: &[&str], text| board(plays).score(&play(text)).unwrap_err().to_string();
    assert_eq!(why(&[], "8A CAT"), "The first word must cover the centre.");
    assert_eq!(why(&[], "8H A"), "A word takes two tiles or more.");
    assert_eq!(
        why(&[], "8H ABSOLUTE"),
        "That places 8 tiles, and a rack holds seven."
    );
    assert_eq!(why(&["8H CAT"], "8N CAT"), "The word runs off the board.");
    assert_eq!(why(&["8H CAT"], "0H CAT"), "The word runs off the board.");
    assert_eq!(
        why(&["8H CAT"], "1A DOG"),
        "The word does not touch a tile on the board."
    );
    assert_eq!(
        why(&["8H CAT"], "I7 DOG"),
        "The O clashes with the A on I8."
    );
    assert_eq!(
        why(&["8H CAT"], "8H CAT"),
        "Those tiles are all on the board already."
    );
    let through = board(&["8H CAT"]).score(&play("I7 BAD")).unwrap();
    assert_eq!(
        board(&[]).score(through.play()),
        Err(PlayError::Gap(position("I8").square()))
    );
}

#[test]
fn places_are_offered_likeliest_first_and_a_square_narrows_them() {
    let board = board(&["8G JOG"]);
    let places = |aim| {
        Vec::from_iter(
            offered(&board, "vow", 0, aim)
                .unwrap()
                .iter()
                .map(|place| place.play().position().to_string()),
        )
    };
    assert_eq!(places(Aim::Anywhere)[0], "H7");
    let square = position("9I").square();
    assert_eq!(places(Aim::Over(square))[0], "9I");
    assert!(places(Aim::Over(square)).len() < places(Aim::Anywhere).len());
    assert_eq!(
        places(Aim::Over(square).after_tap(square, Some(position("9I")))),
        ["I8"]
    );
    let refusal = |word, aim| offered(&board, word, 0, aim).unwrap_err().to_string();
    assert_eq!(
        refusal("vow", Aim::From(position("8G"))),
        "From G8 across: The V clashes with the J on G8."
    );
    assert!(refusal("v?w", Aim::Anywhere).contains("blank stands for"));
}

#[test]
fn a_blank_stays_0_and_a_second_z_suggests_one() {
    let (set, mut board) = (TileSet::english(), board(&[]));
    let place = |board: &Board, word, blanks, at| {
        offered(board, word, blanks, Aim::From(position(at)))
            .unwrap()
            .remove(0)
    };
    let shortages = board.shortages(&set, &place(&board, "jazz", 0, "8H"));
    assert_eq!(
        shortages[0].to_string(),
        "That takes 2 of Z, and the set has 1. Is one a blank?"
    );
    board.place(&place(&board, "jazz", 4, "8H"));
    assert_eq!(sums(&place(&board, "zoo", 0, "K8")), ["ZOO 0 + 1 + 1 = 2"]);
    let unseen = Unseen::of(&set, &board.tiles());
    assert_eq!(
        (unseen.vowels(), unseen.consonants(), unseen.blanks()),
        (41, 54, 1)
    );
    assert!(
        unseen
            .kinds()
            .iter()
            .all(|kind| kind.letter.as_str() != "J")
    );
    let blank = Letter::ANY;
    assert!((unseen.chance(blank, 7) - 7.0 / 96.0).abs() < 1e-12);
    assert_eq!(unseen.chance(blank, 200), 1.0);
}

fn transposed(play: &Play) -> Play {
    let start = play.position();
    let square = Square::new(start.square().column(), start.square().row());
    Play::new(
        Position::new(square, start.direction().crossing()),
        play.parts().to_vec(),
    )
}

/// Words, each with a number that picks one of its places.
pub fn any_words() -> impl Strategy<Value = Vec<(String, usize)>> {
    prop::collection::vec(("[aeiostqz]{2,7}", any::<usize>()), 1..12)
}

pub fn some_place(board: &Board, set: &TileSet, word: &str, pick: usize) -> Option<PlayScore> {
    // A record cannot hold a letter that the set lacks.
    set.rack(word).ok()?;
    let places = places(board, set, &tiles(set, word, pick % 20), Aim::Anywhere).ok()?;
    places.get(pick % places.len().max(1)).cloned()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn a_play_and_its_transpose_score_alike(words in any_words(), id in prop::sample::select(&["en", "en-super", "en-wwf"][..])) {
        let set = TileSet::by_id(id).unwrap();
        let (mut board, mut mirror) = (Board::new(&set), Board::new(&set));
        for (word, pick) in words {
            let Some(score) = some_place(&board, &set, &word, pick) else { continue };
            let mirrored = mirror.score(&transposed(score.play())).unwrap();
            prop_assert_eq!((score.words(), score.total()), (mirrored.words(), mirrored.total()));
            board.place(&score);
            mirror.place(&mirrored);
        }
    }

    #[test]
    fn a_withdrawn_play_restores_the_board(words in any_words()) {
        let mut board = board(&[]);
        for (word, pick) in words {
            let Some(score) = some_place(&board, &TileSet::english(), &word, pick) else { continue };
            let before = board.clone();
            board.place(&score);
            prop_assert_ne!(&board, &before);
            board.withdraw(&score);
            prop_assert_eq!(&board, &before);
            board.place(&score);
        }
    }

    #[test]
    fn every_place_that_holds_the_whole_word_is_offered(word in "[aot]{2,4}") {
        let board = board(&["8H TOO", "H8 TAT"]);
        let starts = board.squares().flat_map(|square| Direction::ALL.map(|direction| Position::new(square, direction)));
        let scores = starts.filter_map(|at| board.score(&play(&format!("{at} {}", word.to_uppercase()))).ok());
        let whole = Vec::from_iter(scores.filter(|score| score.play().word() == word.to_uppercase()));
        let offered = offered(&board, &word, 0, Aim::Anywhere).unwrap_or_default();
        prop_assert!(whole.iter().all(|score| offered.contains(score)) && offered.iter().all(|score| whole.contains(score)));
    }
}

#[test]
fn a_cgp_line_may_have_spaces_between_its_rows() {
    let set = TileSet::english();
    let read = |between: &str, racks: &str| {
        let line = format!("{}{between}3CAT9 {racks} 0/0 0", ["15"; 14].join(between));
        set.board(&line).map(|board| board.tiles().len())
    };
    for between in ["/", "/ ", " / "] {
        assert_eq!([read(between, "KIWI/"), read(between, "/")], [Ok(3), Ok(3)]);
    }
}
