//! `tilepeg best` and `tilepeg review`.

use serde_json::Value;

use crate::{FEW_WORDS, json, run, run_arguments, run_with_input};

const CAT: &str = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15";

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
