//! Tables that do not say where their words are.

use tilepeg::formats::list::{Column, Order, Scorer};
use tilepeg::formats::word_list::{Header, Options, Take};
use tilepeg::scrabble::TileSet;

use crate::list::{read, scored_with};

const CLASS: &str = "Name,Answer\nAnn,cat\nJacqueline,zoo";

fn columns(names: &[&str]) -> Vec<Column> {
    names.iter().map(|name| name.parse().unwrap()).collect()
}

/// Each word with whose it is.
fn rows(text: &str, options: Options, names: &[&str]) -> Vec<String> {
    let (results, _) = scored_with(text, TileSet::english(), options, &columns(names));
    let rows = results.page(Order::Input, 0, usize::MAX);
    rows.iter()
        .map(|row| format!("{} {}", row.word, row.owner()))
        .collect()
}

/// The names among which the owner is asked to choose.
fn asked(text: &str, options: Options) -> Option<String> {
    let scorer = Scorer::new(text, TileSet::english(), options, &[]).unwrap();
    let heading = scorer.heading().filter(|heading| heading.is_open())?;
    Some(heading.names.join("|"))
}

#[test]
fn the_owner_is_asked_however_the_table_was_saved() {
    for table in [
        CLASS,
        "Name, Answer\nAnn, cat",
        "\u{feff}Week 3;\r\n;\r\nName;Answer\r\nAnn;\r\nBob;zoo\r\n",
        "# exported\nName\tAnswer\nAnn Lee\tcat",
    ] {
        for options in [
            Options::default(),
            Options::default().header(Header::Present),
        ] {
            assert_eq!(
                asked(table, options).as_deref(),
                Some("Name|Answer"),
                "{table}"
            );
        }
        assert!(read(table).1[0].contains("could be a header over “Name”, “Answer”"));
        assert_eq!(
            asked(table, Options::default().header(Header::Absent)),
            None
        );
    }

    for settled in [
        "cat, dog",
        "cat\ndog",
        "cat,120\ndog,3",
        "Name,Word\nAnn,cat",
    ] {
        assert_eq!(asked(settled, Options::default()), None, "{settled}");
    }
}

#[test]
fn columns_are_chosen_by_name_or_number() {
    let auto = Options::default();
    for name in ["Answer", " answer", "2"] {
        assert_eq!(rows(CLASS, auto, &[name]), ["CAT Ann", "ZOO Jacqueline"]);
    }
    assert_eq!(
        rows(
            "Name,Word 1,Word 2\nAnn,cat,zo\nBob,,qi\nCy,,",
            auto,
            &["3", "Word 1"]
        ),
        [
            "CAT Ann · Word 1",
            "ZO Ann · Word 2",
            "QI Bob · Word 2",
            " Cy · Word 1"
        ]
    );
    assert_eq!(
        rows("Ann,cat\nBob,zo", auto.header(Header::Absent), &["2"]),
        ["CAT Ann", "ZO Bob"]
    );
}

#[test]
fn a_column_that_is_not_there_is_refused_by_name() {
    for (name, said) in [("Guess", "“Guess”"), ("3", "3"), ("0", "0")] {
        let scorer = Scorer::new(
            CLASS,
            TileSet::english(),
            Options::default(),
            &columns(&[name]),
        );
        assert_eq!(
            scorer.err().unwrap().to_string(),
            format!("There is no column {said}. The list has “Name”, “Answer”.")
        );
    }
}

#[test]
fn word_alone_is_not_dropped_in_silence() {
    let (rows, notices) = read("word\nwork\nworm");
    assert_eq!(rows, "WORK 11|WORM 9");
    assert_eq!(
        notices,
        ["Read line 1 as a header, with the words under “word”."]
    );
}

#[test]
fn the_best_word_says_whose_it_is_and_who_is_level() {
    let (results, _) = scored_with(
        "Name,Word\nAnn,cat\nBob,act",
        TileSet::english(),
        Options::default(),
        &[],
    );
    let (best, level) = results.best().unwrap();
    assert_eq!((best.owner().as_str(), level), ("Ann", 1));
}

#[test]
fn a_first_row_that_a_number_or_a_switch_may_misread_has_a_notice() {
    let notices = |options, names: &[&str]| {
        scored_with(
            "Ann,cat\nJacqueline,zoo",
            TileSet::english(),
            options,
            &columns(names),
        )
        .1
    };
    let (auto, first_words) = (Options::default(), Options::default().take(Take::First));

    assert_eq!(
        [notices(auto, &["2"]).len(), notices(first_words, &[]).len()],
        [1, 1]
    );
    assert!(notices(auto.header(Header::Absent), &["2"]).is_empty());
    assert_eq!(
        rows("words;name, first, last\nquiz;a, b, c", auto, &[]).len(),
        1
    );
}
