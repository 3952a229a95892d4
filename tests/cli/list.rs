//! `tilepeg list`.

use serde_json::{Value, json};

use crate::{Run, run_with_input};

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
