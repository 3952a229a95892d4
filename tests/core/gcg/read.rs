use tilepeg::formats::gcg::{GcgError, Tiles, declared_encoding};
use tilepeg::scrabble::TileSet;

use super::*;

fn set(id: &str) -> TileSet {
    TileSet::by_id(id).unwrap()
}

#[test]
fn a_record_with_every_kind_of_line_replays() {
    let replay = read(MADE_UP);
    assert_eq!(replay.disagreements(), [""; 0]);
    // It ends with most of its tiles in the bag.
    assert!(
        replay
            .notices()
            .iter()
            .all(|notice| notice.starts_with("Line 17, Out")),
        "{:?}",
        replay.notices()
    );
    assert_eq!(
        replay.game().sheet().scoreline(),
        "North Seat 104, South Seat 34"
    );
    assert_eq!(
        replay
            .plays()
            .iter()
            .map(|play| play.line())
            .collect::<Vec<_>>(),
        [5, 6, 9, 10, 12, 16]
    );
    assert_survives_export(replay.game());
}

#[test]
fn records_as_they_are_really_saved_give_the_same_game() {
    let lines = |record: &str| read(record).game().sheet().lines.clone();
    for variant in [
        format!("\u{feff}{}", MADE_UP.replace('\n', "\r\n").trim_end()),
        MADE_UP.replace('\n', "\r"),
        MADE_UP.replace('\n', " \n\n").replace(' ', " \t"),
        MADE_UP
            .replace("AEGJOPT 8G", "UNKNOWN 8g")
            .replace("ADEOQXZ 9I", "9I"),
        MADE_UP.replace("ZAD.", "ZADj").replace("J9 .IS", "J9 XIS"),
        MADE_UP
            .replace("ZAD.", "ZAD(J)")
            .replace("AEIPRST J9 .IS", "J9 (x)IS"),
        MADE_UP
            .replace("-- -23", "-- +0")
            .replace("-10 ", "+-10 ")
            .replace("+22 22", "+22 22 a good start"),
        MADE_UP.replace("#player", "#someone"),
        MADE_UP
            .replace("#player", "#PLAYER")
            .replace("#note", "#Note")
            .replace(">north", ">NORTH"),
    ] {
        assert_eq!(lines(&variant), lines(MADE_UP), "{variant}");
    }

    let quote = |text: &str| text.replace("may run", "> quoted: it may run");
    let mut with_a_quote = lines(MADE_UP);
    with_a_quote[1].note = quote(&with_a_quote[1].note);
    assert_eq!(lines(&quote(MADE_UP)), with_a_quote);
}

#[test]
fn tiles_in_round_brackets_must_be_on_the_board() {
    let after_cat = |word: &str| read(&format!(">a: 8H CAT +10 10\n>b: 8H {word} +6 6"));
    assert_eq!(after_cat("(CAT)S").plays()[1].score().total(), 6);
    assert_eq!(
        after_cat("(CATS)").disagreements(),
        ["Line 2: There is a gap at K8. The replay stops there."]
    );
}

#[test]
fn a_wrong_score_is_kept_and_flagged() {
    let replay = read(&MADE_UP.replace("JOG +22 22", "JOG +20 20"));
    assert_eq!(
        replay.disagreements(),
        ["Line 5, JOG: Given 20, but the tiles make 22."]
    );
    assert_eq!(replay.game().sheet().totals[0], 102);
    assert_eq!(replay.notices().len(), read(MADE_UP).notices().len() + 1);
}

#[test]
fn many_faults_are_told_in_brief_with_the_last() {
    let remarks = read(&format!("{}>a: 1A CAT +5", ">a: - +50\n".repeat(9))).remarks();
    assert_eq!((remarks.len(), &remarks[2][..]), (4, "And 7 more like it."));
    assert!(remarks[3].ends_with("The replay stops there."));
}

#[test]
fn an_impossible_play_stops_the_replay_at_its_line() {
    let replay = read(&MADE_UP.replace("J9 .IS", "K9 .IS"));
    assert_eq!(
        replay.disagreements(),
        ["Line 9: There is a gap at K9. The replay stops there."]
    );
    assert_eq!(replay.game().log().len(), 2);
}

#[test]
fn a_turn_that_cannot_have_happened_is_scored_with_a_notice() {
    for (turn, total, notice) in [
        (
            ">b: AEINRSTU 8K S +13",
            13,
            "ZAGS: That is 8 tiles, and the rack can have held only 7.",
        ),
        (
            ">b: I7 Z. +21",
            21,
            "ZA: That makes 2 of Z, and the set has 1. Is one a blank?",
        ),
        (">b: SZ 8K S +13", 13, "ZAGS: That makes 2 of Z"),
        (
            ">b: AEINRTU 8K S +13",
            13,
            "ZAGS: The rack has no S for that.",
        ),
        (
            ">b: AEINRST 8K s +13",
            13,
            "ZAGS: The rack has no ? for that.",
        ),
        (
            ">b: AEINRST -Q +0",
            0,
            "Exchange Q: The rack has no Q for that.",
        ),
        (">b: -9 +0", 0, "Exchange 9: That is 9 tiles"),
        (
            ">b: -0 +0",
            0,
            "Exchange 0: An exchange takes at least one tile.",
        ),
        (">b: AЖ - +0", 0, "Pass: This tile set has no Ж."),
        (">b: A7 - +0", 0, "left out “7”, which is no tile."),
        (
            ">b: (challenge) +5",
            5,
            "That player had no play to challenge. It counts as it was recorded.",
        ),
    ] {
        let replay = read(&format!("#lexicon NWL23\n>a: 8H ZAG +26\n{turn}"));
        let notices = replay.notices();
        assert!(
            notices.len() == 1 && notices[0].starts_with("Line 3") && notices[0].contains(notice),
            "{notices:?}"
        );
        assert_eq!(replay.game().sheet().totals, [26, total]);
    }

    let partial_rack = read(">a: 8H ZAG +26\n>b: AEINRT 8K S +14");
    assert_eq!(partial_rack.remarks(), [""; 0]);
}

#[test]
fn an_unreadable_line_is_reported_with_its_number() {
    for (from, to, line, reason) in [
        ("8G JOG", "88 JOG", 5, "not a square"),
        ("JOG +22 22", "JOG", 5, "its score"),
        ("JOG", "JЖG", 5, "cannot spell"),
        (
            ">south: ADEOQXZ 9I",
            ">east: ADEOQXZ 9I",
            6,
            "nickname “east”",
        ),
        (
            ">south: ADEOQXZ 9I",
            "south: ADEOQXZ 9I",
            6,
            "neither a turn",
        ),
        (">north: AEIPRST", ">north AEIPRST", 9, "neither a turn"),
        ("JOG", "J?G", 5, "cannot spell"),
        ("JOG", "J\u{fffd}G", 5, "Save the file as UTF-8"),
        (
            "#title A",
            "#tile-distribution klingon\n#title A",
            4,
            "no tile set “klingon”",
        ),
        (
            "#player2 south",
            "#player2 north",
            3,
            "two players have the nickname “north”",
        ),
        ("#note", "#player1 north North\n#note", 7, "a second game"),
    ] {
        let error = Replay::read(&MADE_UP.replacen(from, to, 1)).unwrap_err();
        assert!(
            matches!(&error, GcgError::Line(number, text) if *number == line && text.contains(reason)),
            "{error}"
        );
    }
    assert_eq!(Replay::read("a shopping list"), Err(GcgError::NoGame));
    assert_eq!(
        Replay::read(&" ".repeat(gcg::MAX_BYTES + 1)),
        Err(GcgError::TooLarge)
    );
}

#[test]
fn the_tiles_are_the_users_then_the_records_then_its_lexicons_then_the_fallback() {
    let chosen = |header: &str, tiles| {
        let replay = Replay::read_with(&format!("#player1 a\n{header}"), tiles).unwrap();
        let game = replay.game();
        format!("{} {}", game.set().id(), game.state().board().size())
    };
    for (header, expected) in [
        ("", "pl 15"),
        ("#lexicon Homemade", "pl 15"),
        ("#lexicon NWL2023", "en 15"),
        ("#lexicon csw21", "en 15"),
        ("#lexicon ODS8", "fr 15"),
        ("#lexicon RD28", "de 15"),
        ("#lexicon NSF23", "no 15"),
        ("#lexicon DISC2", "ca 15"),
        ("#lexicon FILE2017", "es 15"),
        ("#lexicon FRA20\n#tile-distribution german", "de 15"),
        ("#board-layout standard21", "pl 21"),
        ("#lexicon CSW21\n#board-layout standard21", "en-super 21"),
        (
            "#tile-distribution english\n#board-layout standard15",
            "en 15",
        ),
    ] {
        assert_eq!(
            chosen(header, Tiles::Fallback(set("pl"))),
            expected,
            "{header}"
        );
        assert_eq!(chosen(header, Tiles::Always(set("it"))), "it 15");
    }

    let french = read("#lexicon FRA20\n>a: 8G KIWI +44 44");
    assert_eq!(
        (french.plays()[0].score().total(), french.remarks()),
        (44, vec![])
    );
}

#[test]
fn a_record_that_names_no_set_says_which_its_scores_agree_with() {
    let hint = "The record names no tile set, and its scores agree with French (fr). Choose the set yourself.";
    assert_eq!(
        read(">a: 8G KIWI +44 44\n>b: H7 M.X +13 13").notices(),
        [hint]
    );
    assert_eq!(
        read("#lexicon CSW21\n>a: 8G KIWI +44 44\n>b: H7 M.X +13 13").notices(),
        [""; 0]
    );

    let greek = Replay::read(">a: 8H ΑΝ +4 4").unwrap_err().to_string();
    assert!(
        greek.contains("cannot spell") && greek.contains("agree with Greek"),
        "{greek}"
    );
}

#[test]
fn doubts_that_come_of_the_wrong_set_do_not_bury_the_right_one() {
    // French has six of U, and English only four.
    let replay = read(">a: 8G KIWI +44 44\n>b: MUUUUUX H7 M.X +13 14");
    let [hint, total] = replay.notices() else {
        panic!("{:?}", replay.notices());
    };
    assert!(hint.contains("agree with French"), "{hint}");
    assert!(total.contains("the total is written as 14"), "{total}");
}

#[test]
fn tiles_of_several_letters_come_bracketed_or_bare() {
    let total = |word: &str| {
        read(&format!("#tile-distribution spanish\n>a: 8H {word} +0 0")).plays()[0]
            .score()
            .total()
    };
    assert_eq!(
        ["[CH]U[RR]O", "CHURRO", "[ch]URRO", "chURRO", "[C]HURRO"].map(total),
        [30, 30, 20, 20, 36]
    );
    assert_survives_export(read("#tile-distribution es\n>a: 8H [C]HU[rr]O +20 20").game());
    assert_eq!(
        read("#tile-distribution uk\n>a: 8H м'Я +28 28").disagreements(),
        [""; 0]
    );

    let chosen = Replay::read_with(
        "#tile-distribution spanish\n>a: 8H CH +0 0",
        Tiles::Always(set("en")),
    )
    .unwrap();
    assert_eq!(chosen.plays()[0].score().total(), 14);
}

#[test]
fn only_a_declaration_changes_the_encoding() {
    for name in ["ISO-8859-1", "iso8859-1", "ISO_8859-1", "Latin1"] {
        let file = [
            b"\r\n#character-encoding ",
            name.as_bytes(),
            b"\r\n#player1 c\xe9sar",
        ]
        .concat();
        assert_eq!(declared_encoding(&file), "ISO-8859-1");
    }
    for file in [
        &b"#player1 c\xe9sar"[..],
        b"#character-encoding ISO-8859-15",
        b"#note ISO-8859-1",
        b"",
    ] {
        assert_eq!(declared_encoding(file), "UTF-8");
    }
}
