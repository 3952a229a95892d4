//! Positions as text, and the Board calculator.

use tilepeg::calculator::Notices;
use tilepeg::calculator::scrabble::{
    Attempt, BoardInput, BoardReading, Means, Ranking, TileRules, TurnInput, WordInput,
};
use tilepeg::scrabble::{Board, Candidate, Situation, Square, Study, TileSet};
use tilepeg::wording::scrabble::{move_details, move_name};

use crate::english;
use crate::finder::{CAT, finder};
use crate::{ignored, link};

fn study_of(reading: &BoardReading, words: &str) -> Study {
    let set = TileSet::english();
    let situation = Situation::new(&set, reading.board.clone(), reading.rack.clone());
    crate::advice::study(&finder(&set, words), situation)
}

fn input(query: &str) -> BoardInput {
    BoardInput::read(
        &link(&format!("view=board&{query}")).unpacked(&mut Notices::default()),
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
        let study = study_of(&reading(query), "cats so");
        let said = |each: &Candidate| {
            format!(
                "{} {}",
                move_name(&set, each.action(), english()),
                move_details(&set, each, english())
            )
        };
        Vec::from_iter(study.advice.by_points.iter().map(said))
    };
    assert_eq!(
        listed("rack=STACO?"),
        ["CATS E8 across · leaves O?", "SO G8 across · leaves TAC?"]
    );
    assert_eq!(
        listed(&format!("board={CAT}&rack=S?")),
        [
            "SO K8 down, and CATS · blank O · leaves nothing",
            "CATS H8 across · leaves ?"
        ]
    );
}

#[test]
fn laying_a_play_takes_its_tiles_from_the_rack_and_a_tile_can_be_lifted_again() {
    let set = TileSet::english();
    let mut input = input("rack=TACOS&play=8H+CAT");
    input.lay_from_rack(&set, &input.score(&set).play.unwrap());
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
    let reading = turn.score_alone(&set, &set.board("").unwrap(), Means::default());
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
        let (rack, finder) = (set.rack(rack).ok(), None);
        let reading = turn.score_alone(
            &set,
            &Board::new(&set),
            Means {
                rack: rack.as_ref(),
                finder,
            },
        );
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

    assert_eq!(
        reading.question(&TileSet::english(), Ranking::Points, english()),
        "Find the best play with the rack OS."
    );
    let [weaker, misspelt, best] = ["cats so", "so", "cats"].map(|words| {
        let finder = finder(&TileSet::english(), words);
        Attempt::new(
            attempt,
            &study_of(&reading, words),
            Ranking::Points,
            &finder,
        )
    });

    assert_eq!(
        [&weaker, &misspelt, &best].map(Attempt::is_right),
        [false, false, true]
    );
    assert_eq!(weaker.hint(english()), "CATS makes 6. Can you beat it?");
    assert_eq!(
        weaker.verdict(english()),
        "Your CATS makes 6: 2 points short."
    );
    assert_eq!(
        misspelt.hint(english()),
        "Not in the list: CATS. Try again."
    );
    assert_eq!(best.verdict(english()), "Right! Nothing beats your CATS.");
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
fn a_new_position_ends_what_was_said_of_the_old() {
    let mut input = input("rack=QI&play=8H+QI&quiz=1&answer=1&guess=22&try=8G+QI");
    input.set_board(&TileSet::english(), CAT.to_owned());
    assert_eq!([&input.rack, &input.play, &input.attempt], ["QI", "", ""]);
    assert_eq!(input.puzzle.guess(), None);
}

#[test]
fn a_try_that_the_rack_cannot_make_is_not_judged() {
    assert_eq!(
        reading(&format!("board={CAT}&rack=SO&try=8H+CATEGORY")).attempt,
        None
    );
}

fn remarks(reading: &BoardReading) -> Vec<String> {
    reading
        .notices
        .iter()
        .map(|notice| notice.to_string())
        .collect()
}

#[test]
fn a_position_is_copied_in_any_order_and_its_faults_are_named() {
    let set = TileSet::english();
    let mut input = input("rack=AEINR?S");
    let mut lay = |word| {
        let board = input.score(&set).board;
        let turn = TurnInput {
            word: WordInput::plain(word),
            ..TurnInput::default()
        };
        let typed = turn.score_alone(&set, &board, Means::default());
        let scored = typed.preview().map(|score| score.play());
        input.lay(&set, scored.or(typed.loose_tiles(&board))?);
        Some(remarks(&input.score(&set)).concat())
    };

    assert!(
        lay("1A zin")
            .unwrap()
            .starts_with("No tile is on the centre")
    );
    assert_eq!(
        lay("8A quixotry").unwrap(),
        "Not joined to the rest: 3 tiles, from A1."
    );
    assert_eq!(lay("C1 negativi").unwrap(), "");
    for no_room in ["1A cat", "1N cat", "3H c?t", "3H cжt"] {
        assert_eq!(lay(no_room), None, "{no_room}");
    }

    assert!(input.board.starts_with("ZIN12/2E12/") && input.rack == "AEINR?S");
    let unlisted = input.score(&set).unlisted(&finder(&set, "zin quixotry"));
    assert_eq!(unlisted, ["NEGATIVI"]);
}

#[test]
fn a_rack_loses_nothing_in_silence() {
    let set = TileSet::english();
    for blank in ["RETAIN*", "RETAIN_", "RETAIN?"] {
        let reading = reading(&format!("rack={blank}"));
        assert_eq!(
            (reading.rack.text(&set).as_str(), remarks(&reading)),
            ("RETAIN?", vec![])
        );
    }
    assert_eq!(
        remarks(&reading("rack=RETAIN.")),
        ["Left out “.”. Type ? for a blank."]
    );

    let spanish = input("rack=AAEIORR").score(&TileSet::by_id("es").unwrap());
    assert_eq!(
        remarks(&spanish),
        ["RR is read as one tile. For two, type R-R."]
    );
}

#[test]
fn a_whole_line_brings_its_tiles_and_its_rack_unless_the_link_has_its_own() {
    let unpacked = |line: &str, more: &str| {
        let mut notices = Notices::default();
        let link = link(&format!("view=board&board={CAT} {line}{more}")).unpacked(&mut notices);
        link.query().replace(CAT, "") + &ignored(&notices).concat()
    };

    assert_eq!(
        unpacked("KIWI/ 0/0 0 lex FRA20; ld french;", ""),
        "board=&rack=KIWI&tiles=fr"
    );
    assert_eq!(
        unpacked("KIWI/ 0/0 0 lex OSPS49;", "&rack=Z"),
        "board=&rack=Z&tiles=pl"
    );
    assert_eq!(
        unpacked("KIWI/ 0/0 0 ld french;", "&tiles=de"),
        "board=&rack=KIWI&tiles=de"
    );
    assert_eq!(
        unpacked("AAEIORR/ 0/0 0 ld spanish;", ""),
        "board=&rack=AAEIO%5BR%5DR&tiles=es"
    );
    assert_eq!(
        unpacked("AEIO[RR]/ 0/0 0 ld spanish;", ""),
        "board=&rack=AEIO%5BRR%5D&tiles=es"
    );
    assert!(unpacked("KIWI/ 0/0 0 ld klingon;", "").ends_with("Choose the tile set yourself."));
}

#[test]
fn a_bare_rr_in_a_spanish_record_is_two_tiles_unless_the_rack_is_then_too_long() {
    for (rack, play, tiles) in [("AAEIORR", "RARA +8 8", 7), ("AAEIOPRR", "PARRA +26 26", 7)] {
        let record = format!("#tile-distribution spanish\n>ana: {rack} 8G {play}");
        let replay = tilepeg::formats::gcg::Replay::read(&record).unwrap();
        assert_eq!(replay.game().log()[0].rack().unwrap().len(), tiles);
        assert!(replay.remarks().is_empty(), "{:?}", replay.remarks());
    }
}

#[test]
fn a_withheld_word_is_never_found_and_still_counts_as_listed() {
    let set = TileSet::english();
    let mut words = tilepeg::scrabble::finder::building::Gathering::new(&set);
    words.add(["SO"]);
    words.withhold("CATS");
    let finder = words.building().finish().unwrap();

    let reading = reading(&format!("board={CAT}&rack=SO&play=K8+SO"));
    assert!(finder.plays(&reading.board, &reading.rack).is_empty());
    assert!(finder.unlisted(&reading.play.unwrap()).is_empty());
}
