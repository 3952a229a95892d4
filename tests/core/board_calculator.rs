//! Positions as text, and the Board calculator.

use tilepeg::scrabble::{Board, Square, TileSet};
use tilepeg::shell::calculator::{
    BoardInput, BoardReading, Means, Notices, TileRules, TurnInput, WordInput, verdict_on_attempt,
};

use crate::finder::{CAT, finder};
use crate::{ignored, link};

fn input(query: &str) -> BoardInput {
    BoardInput::read(
        &link(&format!("view=board&{query}")),
        &mut Notices::default(),
    )
}

fn reading(query: &str) -> BoardReading {
    input(query).score(&TileSet::english())
}

#[test]
fn a_position_reads_the_same_however_it_is_spaced_or_pasted() {
    let set = TileSet::english();
    let dotted = CAT
        .replace("15", &".".repeat(15))
        .replace('7', ".......")
        .replace('5', ".....");
    for text in [
        format!(" {CAT}/\n"),
        format!("\"{CAT}\""),
        CAT.replace('/', " / ").replace("CAT", " C A T "),
        CAT.replace('/', "\r\n"),
        format!("{CAT} /SO 0/0 0"),
        format!("{CAT} / 0/0 0"),
        format!("{}7 8", CAT.trim_end_matches("15")),
        format!("{CAT} AEINRST/ 5/0 0 lex CSW21;"),
        dotted.replace('/', "\n").replace('.', ". "),
    ] {
        assert_eq!(set.diagram(&set.board(&text).unwrap()), CAT, "{text}");
    }
    assert_eq!(
        reading(&format!("board={CAT} AEI?/QZ 5/0 0"))
            .rack
            .text(&set),
        "AEI?"
    );
}

#[test]
fn bad_input_is_named_and_nothing_is_searched() {
    let cases = [
        (
            "board=15/15".to_owned(),
            "That position has 2 rows, and this board has 15. Part the rows with /.",
        ),
        (
            format!("board={}", CAT.replace("T5", "T4")),
            "Row 8 of the position has 14 squares, and needs 15.",
        ),
        (
            format!("board={}", CAT.replace("CAT", "CЖT")),
            "Row 8 of the position has “CЖT”, which the English tiles cannot spell.",
        ),
        (
            format!("board={}", CAT.replace("T5", "T99999999999999999999")),
            "Row 8 of the position has “99999999999999999999”, which the English tiles cannot spell.",
        ),
        (
            format!("board={}", CAT.to_lowercase()),
            "The position: That takes 3 blanks, and the set has 2. A small letter is a blank.",
        ),
        (
            format!("board={}", "1".repeat(10_001)),
            "That is far too long for a position.",
        ),
        (
            "rack=ABCDEFGH".to_owned(),
            "“ABCDEFGH” is more than the seven tiles of a rack.",
        ),
        (
            "rack=???".to_owned(),
            "The rack: That takes 3 blanks, and the set has 2.",
        ),
        (
            format!("board={CAT}&rack=CC"),
            "The rack and the board: That takes 3 of C, and the set has 2. Is one a blank?",
        ),
    ];
    for (query, notice) in cases {
        let reading = reading(&format!("rack=S&{query}"));
        assert_eq!(ignored(&reading.notices), [notice]);
        assert!(!reading.can_search, "{query}");
    }
}

#[test]
fn a_play_is_scored_or_its_fault_is_named() {
    let total = |play| {
        reading(&format!("board={CAT}&play={play}"))
            .play
            .map(|score| score.total())
    };
    assert_eq!(
        ["8H+CATS", "8h+cats", "8H+CATs", "8H+...s"].map(total),
        [6, 6, 5, 5].map(Some)
    );
    assert_eq!(
        ignored(&reading(&format!("board={CAT}&play=1A+SO")).notices),
        ["SO at A1 across: The word does not touch a tile on the board."]
    );
}

#[test]
fn a_picked_play_comes_back_from_its_link_even_if_it_is_all_blanks() {
    let set = TileSet::english();
    let mut input = input("rack=??");
    let reading = input.score(&set);
    let best = finder(&set, "qi")
        .plays(&reading.board, &reading.rack)
        .best();

    input.pick(&set, best.as_ref());
    assert_eq!(input.score(&set).play, best);
}

#[test]
fn the_list_has_a_word_once_in_each_place_and_once_in_all_on_an_empty_board() {
    let set = TileSet::english();
    let listed = |query: &str| {
        let reading = reading(query);
        let plays = finder(&set, "cats so").plays(&reading.board, &reading.rack);
        let listed = reading.listed(&plays, 10);
        Vec::from_iter(
            listed
                .iter()
                .map(|score| format!("{} {}", score.play().word(), reading.details(&set, score))),
        )
    };
    assert_eq!(
        listed("rack=STACO?"),
        ["CATS E8 across · leaves O?", "SO G8 across · leaves TAC?"]
    );
    assert_eq!(
        listed(&format!("board={CAT}&rack=S?")),
        [
            "SO K8 down, and CATS · leaves nothing",
            "CATS H8 across · leaves ?"
        ]
    );
}

#[test]
fn laying_a_play_takes_its_tiles_from_the_rack_and_a_tile_can_be_lifted_again() {
    let set = TileSet::english();
    let mut input = input("rack=TACOS&play=8H+CAT");
    input.lay(&set, &input.score(&set).play.unwrap());
    assert_eq!([&input.board, &input.rack, &input.play], [CAT, "OS", ""]);

    input.lift(&set, Square::new(7, 7));
    assert_eq!(input.board, CAT.replace("7C", "8"));
}

#[test]
fn a_typed_word_may_follow_its_square() {
    let set = TileSet::english();
    let turn = TurnInput {
        word: WordInput::plain("h7 jog"),
        ..TurnInput::default()
    };
    let reading = turn.score_alone(&set, &set.board("").unwrap(), None);
    assert_eq!(set.notation(reading.preview().unwrap().play()), "H7 JOG");
}

#[test]
fn blanks_stand_in_for_the_letters_that_a_rack_lacks_where_they_cost_least() {
    let set = TileSet::english();
    let played = |word, rack| {
        let turn = TurnInput {
            word: WordInput::plain(word),
            ..TurnInput::default()
        };
        let (rack, finder) = (&set.rack(rack).unwrap(), None);
        let reading = turn.score_alone(&set, &Board::new(&set), Some(Means { rack, finder }));
        set.notation(reading.preview().unwrap().play())
    };

    // D8 and L8 double a letter.
    assert_eq!(played("8D sails", "AILS?"), "8D SAILs");
    assert_eq!(played("8H sails", "AILS?"), "8H sAILS");
    assert_eq!(played("8H sails", "AIS??"), "8H sAIlS");
    assert_eq!(played("8H sails", "AIS?"), "8H SAILS");
}

#[test]
fn a_try_at_the_puzzle_is_judged_and_is_not_passed_on() {
    let query = format!("board={CAT}&rack=OS&quiz=1&try=8H+CATS");
    let reading = reading(&query);
    let attempt = reading.attempt.as_ref().unwrap();
    let so = self::reading(&format!("board={CAT}&play=K8+SO")).play;

    assert_eq!(
        reading.question(&TileSet::english()),
        "Find the best play with the rack OS."
    );
    assert_eq!(
        verdict_on_attempt(attempt, &[], so.as_ref()),
        "Your CATS makes 6: 2 points short."
    );
    assert_eq!(
        verdict_on_attempt(attempt, &[], Some(attempt)),
        "Right! Nothing beats your CATS."
    );
    assert_eq!(
        verdict_on_attempt(attempt, &["CATS".into()], None),
        "Not in the list: CATS."
    );
    assert!(
        !link(&format!("view=board&{query}"))
            .for_readers()
            .query()
            .contains("try")
    );
}

#[test]
fn a_games_set_can_be_put_in_a_link() {
    let rules = TileRules::read(
        &link("tiles=es&values=ch:9,q:1&bonus=7"),
        &mut Notices::default(),
    );
    assert_eq!(TileRules::of(&rules.set()).set(), rules.set());
}

#[test]
fn a_new_position_brings_its_rack_and_ends_what_was_said_of_the_old() {
    let set = TileSet::english();
    let mut input = input("rack=QI&play=8H+QI&quiz=1&answer=1&guess=22&try=8G+QI");
    input.set_board(&set, format!("{CAT} SO/AB 0/0 0"));
    assert_eq!([&input.rack, &input.play, &input.attempt], ["SO", "", ""]);
    assert_eq!(input.puzzle.guess(), None);

    input.set_rack(&set, String::new(), true);
    assert!(!input.score(&set).is_rack_given);
}

#[test]
fn a_try_that_the_rack_cannot_make_is_not_judged() {
    assert_eq!(
        reading(&format!("board={CAT}&rack=SO&try=8H+CATEGORY")).attempt,
        None
    );
}
