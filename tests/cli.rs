//! Tests of the `tilepeg` command.
#![cfg(feature = "cli")]
#![allow(clippy::unwrap_used)]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn run_with_input(line: &str, input: &[u8]) -> Run {
    run_arguments(line.split(' '), input)
}

fn run_arguments<'a>(arguments: impl IntoIterator<Item = &'a str>, input: &[u8]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilepeg"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A refusal may come before all the input is read.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(line: &str) -> Run {
    run_with_input(line, b"")
}

fn json(line: &str) -> Value {
    serde_json::from_str(&run(&format!("{line} --json")).out).unwrap()
}

#[test]
fn word_gives_the_breakdown() {
    let score = json("word QUIXOTIC --dl 4 --times 9 --bingo");
    assert_eq!(
        [&score["total"], &score["subtotal"], &score["bonus"]],
        [356, 306, 50]
    );
    assert_eq!(
        score["tiles"][3],
        json!({"letter": "X", "value": 8, "blank": false, "letter_times": 2, "points": 144})
    );
}

#[test]
fn notices_go_to_standard_error() {
    let Run { status, out, err } = run("word quiz --dl 1,9 --tl 1");
    assert_eq!(
        (status, out.as_str()),
        (
            0,
            "QUIZ scores 42 (Q on a triple letter)\n30 + 1 + 1 + 10 = 42\n"
        )
    );
    assert_eq!(err, "notice: Ignored position 9: the word has 4 tiles.\n");
}

#[test]
fn hand_gives_the_combinations_under_the_rules_asked_for() {
    let show = json("hand 2C 4D 6H JS --starter 8S --crib");
    assert_eq!(
        show["combinations"],
        json!([{"kind": "nob", "cards": ["JS"], "points": 1}])
    );
    assert_eq!(json("hand 2C 4D 6H JS 8S --crib --cribnobs 0")["total"], 0);
    assert_eq!(json("hand 7C 7D 7H 7S KC --sevens")["total"], 23);
}

#[test]
fn unusable_input_exits_with_2_and_names_the_offender() {
    for (line, offender) in [
        ("word 123", "123"),
        ("word cat --times 145", "145"),
        ("word cat --tiles xx", "xx"),
        ("hand 5C 5D 5S 5C", "5C"),
        ("hand 5C 5D 5S ZZ", "ZZ"),
    ] {
        let Run { status, out, err } = run(line);
        assert_eq!((status, out.as_str()), (2, ""), "{line}");
        assert!(err.contains(offender), "{line}: {err}");
    }
}

#[test]
fn pegging_gives_a_play_for_each_argument() {
    let plays = json("pegging K Q 9 go 9 6")["plays"].clone();
    let column = |key: &str| {
        Vec::from_iter(
            plays
                .as_array()
                .unwrap()
                .iter()
                .map(|play| play[key].clone()),
        )
    };
    assert_eq!(column("points"), [0, 0, 0, 1, 0, 2]);
    assert_eq!(column("count"), [10, 20, 29, 29, 9, 15]);
    let refused = run("pegging K Q 5 7");
    assert_eq!((refused.status, refused.out.as_str()), (2, ""));
    assert!(refused.err.contains("would make 32"));
    assert!(run("pegging go 5").err.contains("count of 0"));
}

#[test]
fn discard_ranks_fifteen_throws() {
    let options =
        json("discard 7C 9H 5H 5C 5D JS --crib mine --opponent random")["options"].clone();
    assert_eq!(options.as_array().unwrap().len(), 15);
    assert_eq!(options[0]["discard"], json!(["7C", "9H"]));
    assert!(
        (options[0]["net"].as_f64().unwrap() - (766.0 / 46.0 + 193_808.0 / 45_540.0)).abs() < 1e-9
    );
    assert!(
        run("discard 10c 9h 5h 5c 5d js --crib THEIRS")
            .out
            .contains("Pegging is not counted")
    );
    assert_eq!(run("discard 7C 9H").status, 2);
}

#[test]
fn replay_checks_a_record() {
    let record = include_str!("fixtures/made-up.gcg");
    let replay = json("replay tests/fixtures/made-up.gcg");
    assert_eq!(
        replay["players"][0],
        json!({ "name": "North Seat", "score": 104 })
    );
    assert_eq!(
        [
            &replay["plays"][1]["line"],
            &replay["plays"][1]["recorded"],
            &replay["plays"][1]["computed"]
        ],
        [6, 14, 14]
    );
    let status = |record: &[u8]| run_with_input("replay -", record).status;
    assert_eq!(status(record.as_bytes()), 0);
    assert_eq!(status(record.replace("+14 14", "+15 15").as_bytes()), 1);
    assert_eq!(status(record.replace("9I OX", "1A OX").as_bytes()), 1);
    assert_eq!(status(record.replace("9I OX", "OX").as_bytes()), 2);
    assert_eq!(status(&[b' '; 1_000_001]), 2);
    let latin1 = run_with_input("replay -", b"#player1 c\xe9 C\xe9\n>c\xe9: 8H CAT +10 10");
    assert!(latin1.status == 0 && latin1.err.contains("UTF-8"));
    let declared = run_with_input(
        "replay -",
        b"#character-encoding ISO-8859-1\n#player1 c\xe9 C\xe9sar\n>c\xe9: 8H CAT +10 10",
    );
    assert!(declared.out.contains("César 10") && declared.err.is_empty());
    assert!(run("replay nowhere.gcg").err.contains("nowhere.gcg"));
}

#[test]
fn list_writes_csv_or_json_and_names_what_it_cannot_score() {
    let csv = run_with_input("list -", b"quiz, cat\r\n=1+1\r\ncaf\xe9");
    assert_eq!(csv.status, 0);
    assert!(
        csv.out
            .starts_with("word,total,note\r\nQUIZ,22,\r\nCAT,5,\r\n'=1+1,,\"Line 2, not scored"),
        "{}",
        csv.out
    );
    assert!(
        csv.err
            .contains("Line 3, not scored: It has bytes that are not UTF-8.")
    );
    let utf16 = Vec::from_iter(
        "\u{feff}Word\tTimes\r\nchurro\t2\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    let rows: Value =
        serde_json::from_str(&run_with_input("list - --tiles es --json", &utf16).out).unwrap();
    assert_eq!(rows, json!([{ "word": "CHURRO", "total": 30 }]));
    assert_eq!(run_with_input("list - --json", b"").out, "[\n]\n");
    assert_eq!(run_with_input("list -", b"\x89PNG\0\0").status, 2);
}

#[test]
fn list_names_the_flag_that_reads_it_the_other_way() {
    let definitions = b"CAT a small pet\nZO a yak\n";
    let every = run_with_input("list -", definitions);
    assert_eq!(every.out.lines().count(), 8);
    assert!(every.err.ends_with("add --take first.\n"), "{}", every.err);
    let first = run_with_input("list - --take first", definitions);
    assert_eq!(first.out, "word,total,note\r\nCAT,5,\r\nZO,11,\r\n");
    assert_eq!(first.err, "");

    let grid = b"cat,word\ndog,zo\n";
    assert!(
        run_with_input("list -", grid)
            .err
            .ends_with("add --header no.\n")
    );
    let words = run_with_input("list - --header no", grid);
    assert_eq!((words.out.lines().count(), words.err.as_str()), (5, ""));
    assert_eq!(
        run_with_input("list - --header yes", b"Wort\ncat").out,
        "word,total,note\r\nCAT,5,\r\n"
    );
}

#[test]
fn list_keeps_other_columns_and_always_writes_commas() {
    let table = b"Name;Word;Times\nAnn, A;cat;2\n";
    let csv = run_with_input("list -", table).out;
    assert_eq!(csv, "word,total,note,Name\r\nCAT,10,,\"Ann, A\"\r\n");

    let rows: Value = serde_json::from_str(&run_with_input("list - --json", table).out).unwrap();
    assert_eq!(
        rows,
        json!([{ "word": "CAT", "total": 10, "columns": { "Name": "Ann, A" } }])
    );
}

#[test]
fn list_names_the_cause_and_the_cure_of_an_empty_or_windows_file() {
    let empty = run_with_input("list -", b"").err;
    assert!(
        empty.contains("has no words. Put one word on each line"),
        "{empty}"
    );
    let windows = run_with_input("list -", b"cat\r\ncaf\xe9\r\n").err;
    assert!(
        windows.contains("(first on line 2). Save it again as UTF-8"),
        "{windows}"
    );
}

#[test]
fn house_rules_are_flags_too() {
    assert_eq!(
        json("word retains --bingo --values R:3 --bonus 35")["total"],
        44
    );
    assert_eq!(
        [
            run("word cat --values 5").status,
            run("word cat --tiles xx").status
        ],
        [2, 2]
    );
}

#[test]
fn a_value_for_a_tile_that_the_set_lacks_gets_a_notice() {
    let Run { status, out, err } = run("word NINE --values Ñ:10");
    assert_eq!((status, out.lines().next()), (0, Some("NINE scores 4")));
    assert_eq!(err, "notice: This tile set has no tile “Ñ”.\n");
}

#[test]
fn a_row_with_no_word_names_the_quotation_mark_that_swallowed_it() {
    let Run { err, .. } = run_with_input("list -", b"name,word\n\"Ann,cat\nBob,dog");
    assert_eq!(
        err.lines().next(),
        Some(
            "notice: Line 2, not scored: It has no letters. \
             Quotation marks make one row of the lines up to 3."
        )
    );
}

const CAT: &str = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15";
const FEW_WORDS: &str = "--words tests/fixtures/few-words.txt";

#[test]
fn best_counts_every_play_and_prints_the_top_ones() {
    let best = json(&format!("best --board {CAT} --rack s? --top 1 {FEW_WORDS}"));
    let play =
        json!({"position": "K7", "word": "aS", "score": 7, "words": ["AS", "CATS"], "leave": ""});
    assert_eq!(best["plays"], json!([play]));

    let all = json(&format!("best --board {CAT} --rack s? --top 0 {FEW_WORDS}"));
    assert_eq!(all["count"], all["plays"].as_array().unwrap().len());
    assert_eq!(all["count"], best["count"]);
}

#[test]
fn best_names_what_it_cannot_use() {
    for (args, status, message) in [
        ("--board 15/15 --rack S", 2, "has 2 rows"),
        ("--rack ABCDEFGH", 2, "more than the seven"),
        ("--rack ZZ", 2, "2 of Z"),
        ("--top 3", 2, "--rack"),
        (
            "--rack ЖА --tiles ru",
            2,
            "no words that these tiles can spell",
        ),
        ("--rack VV", 0, "no legal play"),
    ] {
        let run = run(&format!("best {args} {FEW_WORDS}"));
        assert!(
            run.status == status && run.err.contains(message),
            "{args}: {}",
            run.err
        );
    }
}

#[test]
fn review_has_a_turn_for_each_play_with_a_known_rack() {
    let record = b"#player1 a Ann\n#player2 b Bob\n>a: ACSTXYZ 8H CAT +10 10\n>b: 8H ...S +6 6\n";
    let run = run_with_input(&format!("review - {FEW_WORDS} --json"), record);
    let review: Value = serde_json::from_str(&run.out).unwrap();

    let turns = review["turns"].as_array().unwrap();
    assert_eq!(turns.len(), 1);
    assert_eq!(
        ["line", "played", "best", "missed"].map(|key| &turns[0][key]),
        [3, 10, 12, 2]
    );
    assert_eq!(
        review["skipped"],
        json!([{"line": 4, "reason": "The rack is not known."}])
    );
}

#[test]
fn chances_and_throws_follow_the_scores() {
    let chances = json("chances 96 105");
    assert!((0.39..0.47).contains(&chances["dealer"].as_f64().unwrap()));
    assert_eq!(json("chances 36 45 --to 61"), chances);

    let cards = "discard 5C 5D JH KS 7C 8D --crib theirs";
    let to_win = json(&format!("{cards} --me 111 --them 108"));
    assert!(to_win["options"][0]["win"].as_f64().unwrap() > 0.95);
    assert!(to_win["why"].as_str().unwrap().contains("10 for certain"));
    assert_eq!(json(cards)["options"][0].get("win"), None);

    for refused in [
        "chances 121 3",
        "chances 3 3 --to 100",
        &format!("{cards} --me 3"),
    ] {
        assert_eq!(run(refused).status, 2, "{refused}");
    }
}

#[test]
fn list_takes_the_columns_that_it_is_told_and_asks_otherwise() {
    let class = b"Name,Answer\nAnn,cat\nJacqueline,zoo\n";
    assert!(
        run_with_input("list -", class)
            .err
            .contains("with --column")
    );
    for (column, assumes_a_header) in [("Answer", false), ("2", true)] {
        let Run { out, err, .. } = run_with_input(&format!("list - --column {column}"), class);
        assert_eq!(
            out,
            "word,total,note,Name\r\nCAT,5,,Ann\r\nZOO,12,,Jacqueline\r\n"
        );
        assert_eq!(err.contains("as a header"), assumes_a_header, "{err}");
    }
    assert_eq!(run_with_input("list - --column Guess", class).status, 2);
}

#[test]
fn every_command_that_reads_a_file_takes_its_encoding_and_names_a_zip() {
    let record = b"#player1 a \xc5sa\n>a: R\xc4VAAAA 8G R\xc4V +14 14\n";
    let cases: [(&str, &[u8], &str); 4] = [
        ("list - --tiles sv", b"r\xe4v", "RÄV,7"),
        (
            "best --rack RÄV --tiles sv --words -",
            b"katt\nr\xe4v",
            "RÄV",
        ),
        ("replay - --tiles sv", record, "Åsa 14"),
        (&format!("review - --tiles sv {FEW_WORDS}"), record, "RÄV"),
    ];
    for (line, file, wanted) in cases {
        let unnamed = run_with_input(line, file);
        assert!(
            unnamed.err.contains("--encoding windows-1252"),
            "{line}: {}",
            unnamed.err
        );
        assert!(!unnamed.out.contains(wanted), "{line}");

        let named = run_with_input(&format!("{line} --encoding latin1"), file);
        assert!(
            named.status == 0 && named.out.contains(wanted),
            "{line}: {}",
            named.err
        );

        let zip = run_with_input(line, b"PK\x03\x04\x14\0\xff");
        assert!(zip.status == 2 && zip.err.contains("Unpack it"), "{line}");
    }
    assert_eq!(run("list - --encoding klingon").status, 2);
}

#[test]
fn best_keeps_capitals_when_told_and_takes_the_tiles_of_a_whole_line() {
    let nouns = "Käse\nessen\n".as_bytes();
    let line = "best --rack KÄSE --tiles de --words -";
    assert!(run_with_input(line, nouns).err.contains("add --capitals"));
    assert!(
        run_with_input(&format!("{line} --capitals"), nouns)
            .out
            .contains("24  8E   KÄSE")
    );

    let whole_line = format!("{} KIWI/ 0/0 0 lex FRA20; ld french;", ["15"; 15].join("/"));
    let arguments = ["best", "--words", "-", "--board", &whole_line];
    assert!(run_arguments(arguments, b"kiwi").out.starts_with("  44"));
}

#[test]
fn a_house_rule_that_is_ignored_is_in_the_json() {
    let notices = &json("word ZOO --values Ż:5")["notices"];
    assert_eq!(*notices, json!(["This tile set has no tile “Ż”."]));
}

#[test]
fn pegging_takes_a_pass_as_a_link_does() {
    assert_eq!(json("pegging K Q 7 pass A A go")["total"], 3);
}

#[test]
fn best_and_review_say_where_to_get_a_word_list() {
    for line in ["best --rack CAT", "review tests/fixtures/made-up.gcg"] {
        let run = run(line);
        assert_eq!(run.status, 2);
        assert!(run.err.contains("/usr/share/dict/words"), "{}", run.err);
    }
}

#[test]
fn best_by_equity_has_exchanges_and_leave_values() {
    let line = "best --rack SOVVWUU --words tests/fixtures/few-words.txt";
    let first = &json(&format!("{line} --by equity"))["plays"][0];
    assert_eq!([&first["position"], &first["leave"]], ["exchange", "S"]);
    assert_eq!(
        [&first["leave_value"], &first["equity"]],
        [&json("leave s --tiles en")["value"]; 2]
    );
    assert_eq!(json(line)["plays"][0]["equity"], Value::Null);

    assert!(
        run(&format!("{line} --by equity --values Q:5"))
            .err
            .contains("no leave values")
    );
    for refused in [
        "leave ERS --tiles it",
        "leave AEINRST",
        "leave QQ",
        "leave 5",
    ] {
        assert_eq!(run(refused).status, 2, "{refused}");
    }
}

#[test]
fn best_with_an_empty_bag_gives_the_line() {
    let rows = "AAAAAAAAABBCDDD/DEEEEEEEEEEEEFF/GGGHHIIIIIIIIIJ/KLLLLMMNNNNNNOO/OOOOOPPRRRRRRSS/STTTTTUUUUVVWWX/YYZab10/15/15/15/15/15/15/7CT6/15";
    let words = "--words tests/fixtures/few-words.txt";
    let endgame = &json(&format!(
        "best --board {rows} --rack SO {words} --by equity --seconds 5"
    ))["endgame"];
    assert_eq!(endgame["proved"], true);
    assert!(endgame["line"][0]["position"].is_string() && endgame["spread"].is_i64());
}

#[test]
fn review_gives_the_equity_lost() {
    let record = b"#player1 a Ann\n#player2 b Bob\n>a: CATSERN 8G CATS +12 12\n";
    let out = run_with_input(
        "review - --words tests/fixtures/few-words.txt --json",
        record,
    )
    .out;
    let turn = &serde_json::from_str::<Value>(&out).unwrap()["turns"][0];
    assert_eq!(
        (&turn["missed"], &turn["strongest"]["leave"]),
        (&json!(0), &json!("ATSERN"))
    );
    assert!(turn["lost"].as_f64().unwrap() > 2.0);
}

#[test]
fn link_takes_a_record_or_one_saved_game() {
    let link = |file| {
        json(&format!("link tests/fixtures/{file}"))["link"]
            .as_str()
            .map(str::to_owned)
    };
    assert!(
        link("whole-racks.gcg")
            .unwrap()
            .starts_with("?view=scrabble#game=1.")
    );
    assert!(
        link("format-1/cribbage.txt")
            .unwrap()
            .starts_with("?view=cribbage#game=1.")
    );
    assert!(
        run("link tests/fixtures/format-3/backup.txt")
            .err
            .contains("has 6 games")
    );
    assert_eq!(run_with_input("link -", b"{").status, 2);
}

#[test]
fn five_card_and_three_players_have_their_own_rules() {
    assert_eq!(json("hand 2H 4H 8H --starter KH --game five")["total"], 4);
    assert_eq!(run("pegging K Q 5 6 4 --game five").status, 2);

    let throws = |flag| {
        json(&format!("discard 5H 6H 7H JH KC {flag}"))["options"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!((throws("--game five"), throws("--players 3")), (10, 5));
}
