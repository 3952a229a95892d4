//! Tests of the `tilepeg` command.
#![cfg(feature = "cli")]
#![allow(clippy::unwrap_used)]

mod list;
mod plays;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const FEW_WORDS: &str = "--words tests/fixtures/few-words.txt";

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
    let record = include_str!("../fixtures/made-up.gcg");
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
fn a_house_rule_that_is_ignored_is_in_the_json() {
    let notices = &json("word ZOO --values Ż:5")["notices"];
    assert_eq!(*notices, json!(["This tile set has no tile “Ż”."]));
}

#[test]
fn pegging_takes_a_pass_as_a_link_does() {
    assert_eq!(json("pegging K Q 7 pass A A go")["total"], 3);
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
