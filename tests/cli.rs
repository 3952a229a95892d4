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
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilepeg"));
    command.args(line.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A refusal may come before all the input is read.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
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
    assert_eq!([&score["total"], &score["subtotal"], &score["bonus"]], [356, 306, 50]);
    assert_eq!(
        score["tiles"][3],
        json!({"letter": "X", "value": 8, "blank": false, "letter_times": 2, "points": 144})
    );
}

#[test]
fn notices_go_to_standard_error() {
    let Run { status, out, err } = run("word quiz --dl 1,9 --tl 1");
    assert_eq!((status, out.as_str()), (0, "QUIZ scores 42 (Q on a triple letter)\n30 + 1 + 1 + 10 = 42\n"));
    assert_eq!(err, "notice: Ignored position 9: the word has 4 tiles.\n");
}

#[test]
fn hand_gives_the_combinations_under_the_rules_asked_for() {
    let show = json("hand 2C 4D 6H JS --starter 8S --crib");
    assert_eq!(show["combinations"], json!([{"kind": "nob", "cards": ["JS"], "points": 1}]));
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
