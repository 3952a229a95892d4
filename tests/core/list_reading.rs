//! Lists as people really keep them. The scorer and the word list must find the same words.

use proptest::prelude::*;
use tilepeg::formats::word_list::{self, Header, Options, Take};
use tilepeg::scrabble::TileSet;

use crate::list::{read, read_with};
use crate::seeded;

/// Ways to dress up a word, which stands for the `_`.
const CLUTTERED: [&str; 27] = [
    "_/SM",
    "_/12,34",
    "_/S po:noun",
    "_ 120",
    "_\t120",
    "_,120",
    "_;0,5",
    "_ 1,234",
    "_:120",
    "_ = 5",
    "_ (12%)",
    "_ 2.5e-06",
    "_(2)",
    "120 _",
    "  7\t_\t23",
    "1. _",
    "1._",
    "12) _",
    "#1 _",
    "a) _",
    "- _",
    "* _",
    "• _",
    "- [x] _",
    "_ # a pet",
    "_ // a pet",
    "\"_\": 1,",
];

fn first() -> Options {
    Options::default().take(Take::First)
}

#[test]
fn clutter_gives_no_row_or_entry_and_one_notice_for_the_file() {
    for form in CLUTTERED {
        let text = ["cat", "zo"]
            .map(|word| form.replace('_', word))
            .join("\r\n");
        let (rows, notices) = read(&text);
        assert_eq!(rows, "CAT 5|ZO 11", "{form}");
        assert!(
            notices.len() == 1 && notices[0].starts_with("Left out"),
            "{form}: {notices:?}"
        );

        let (list, _) = word_list::read(&text, &TileSet::english(), Options::default()).unwrap();
        assert!(
            list.len() == 2 && list.contains("cat") && list.contains("zo"),
            "{form}"
        );
    }
}

#[test]
fn the_notice_names_each_kind_of_clutter_once() {
    let (rows, notices) = read("2\n# a comment\n;;; another\ncat/SM\n- zo/S 12");
    assert_eq!(rows, "CAT 5|ZO 11");
    assert_eq!(
        notices,
        [
            "Left out what is not a word: numbers, such as “2” on line 1; \
          comments, such as “# a comment” on line 2; \
          dictionary flags, such as “/SM” on line 4; marks, such as “-” on line 5."
        ]
    );
}

#[test]
fn clean_lists_get_no_notice() {
    for text in [
        "cat\nzo\n",
        "cat zo",
        "cat, zo",
        "cat;\nzo;\n",
        "word,dl\ncat,\nzo,",
    ] {
        assert_eq!(read(text), ("CAT 5|ZO 11".to_owned(), Vec::new()), "{text}");
    }
}

#[test]
fn definitions_and_prose_get_a_notice_and_a_switch() {
    let definitions = "CAT a small pet [n -S]\nZO: a yak";
    let (rows, notices) = read(definitions);
    assert!(rows.starts_with("CAT 5|A 1|SMALL 7|"));
    assert_eq!(
        notices,
        [
            "Took every word of 2 lines with several, which may be definitions or prose (first on line 1)."
        ]
    );
    assert_eq!(
        read_with(definitions, first()),
        ("CAT 5|ZO 11".to_owned(), Vec::new())
    );
    assert_eq!(
        read_with(definitions, Options::default().take(Take::Every)),
        (rows, Vec::new())
    );

    assert!(read("The cat sat on the mat.").1[0].starts_with("Took every word of 1 line"));
}

#[test]
fn a_header_may_say_words_and_stand_under_a_title() {
    for table in [
        "Name,Words\nAnn,cat\nBob,zo",
        "Words,\nName,Word:\nAnn,cat\n# a comment\nBob,2. zo",
        "Word,Words\ncat,1\nzo,2",
        "#\tWord\n#1\tcat(s)\n#2\tzo",
        "Words\ncat\nzo",
        "rank word count\n1 cat 120\n2 zo 3",
    ] {
        let (rows, notices) = read(table);
        assert_eq!(rows, "CAT 5|ZO 11", "{table}");
        assert!(notices[0].contains("as a header"), "{table}");
    }
}

#[test]
fn word_among_twenty_words_makes_no_table_in_silence() {
    let twenty =
        "ant bee cat word doe eel fox gnu hen ibis jay kid lark mole newt owl pig quail rat sow";
    let twenty: Vec<&str> = twenty.split(' ').collect();
    let no_header = Options::default().header(Header::Absent);

    for separator in [",", ", ", ";", "\t"] {
        for across in 2..=20 {
            let lines: Vec<String> = twenty
                .chunks(across)
                .map(|line| line.join(separator))
                .collect();
            let text = lines.join("\n");
            let (rows, notices) = read(&text);
            if across >= 5 {
                assert_eq!(rows.split('|').count(), 20, "{text}");
            } else {
                assert!(notices[0].contains("as a header"), "{text}");
            }
            assert_eq!(
                read_with(&text, no_header).0.split('|').count(),
                20,
                "{text}"
            );
        }
    }
}

#[test]
fn the_owner_can_say_that_there_is_a_header() {
    let header = Options::default().header(Header::Present);
    let wide = "Name,Class,Teacher,Day,Word\nAnn,Red,Lee,Monday,cat";
    assert_eq!(
        read(wide).1,
        [
            "Read line 1 as words, though it could be a header over “Name”, “Class”, “Teacher”, “Day”, “Word”."
        ]
    );
    assert_eq!(read_with(wide, header), ("CAT 5".to_owned(), Vec::new()));

    let (rows, notices) = read_with("times;Mot;Nom\n2;cat;Ann", header);
    assert_eq!(rows, "CAT 10");
    assert!(notices[0].contains("with the words under “Mot”"));
}

#[test]
fn what_an_export_puts_above_a_lone_header_gives_no_row() {
    for text in [
        "sep=,\nword\ncat",
        "# Exported today\nword\ncat",
        "```csv\nword\ncat\n```",
        "```\nword,dl\ncat,\n```",
    ] {
        let (rows, notices) = read(text);
        assert_eq!(rows, "CAT 5", "{text}");
        assert!(
            notices.concat().contains("Skipped above the header"),
            "{text}"
        );
    }

    let header = Options::default().header(Header::Present);
    assert_eq!(read_with("Week one\nword\ncat", header).0, "CAT 5");
}

#[test]
fn two_words_in_a_cell_get_a_note() {
    let table = "word,times\ncat dog,2";
    assert!(
        read(table)
            .0
            .starts_with("CATDOG 20 Line 2: Its cell has several words")
    );
    assert_eq!(read_with(table, first()).0, "CAT 10");
}

#[test]
fn a_list_with_no_words_says_so() {
    for text in ["", "\u{feff}\r\n", "# a comment", "word,dl\n", "word"] {
        let (rows, notices) = read(text);
        assert_eq!(rows, "");
        assert!(
            notices
                .last()
                .unwrap()
                .starts_with("That list has no words."),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_mix_of_clutter_and_line_ends_gives_the_clean_rows(
        lines in prop::collection::vec(("[a-v]{2,9}", prop::sample::select(&CLUTTERED[..])), 1..9),
        line_end in prop::sample::select(&["\n", "\r\n", "\r", "\n\n"][..]),
    ) {
        let clean: Vec<&str> = lines.iter().map(|(word, _)| word.as_str()).collect();
        let cluttered: Vec<String> = lines.iter().map(|(word, form)| form.replace('_', word)).collect();
        prop_assert_eq!(read(&cluttered.join(line_end)).0, read(&clean.join("\n")).0);
    }
}

#[test]
fn a_column_such_as_spelling_word_is_offered_as_a_header() {
    for (text, line) in [
        ("Pupil,Spelling word\nAnn,cat\nBob,zo", 1),
        ("Week 3;;\n;;\nPupil;Word 1;Mark\nAnn;cat;\nBob;zo;", 3),
    ] {
        let (_, notices) = read(text);
        let offer = format!("Read line {line} as words, though it could be a header over");
        assert!(notices[0].starts_with(&offer), "{text}: {notices:?}");

        let (rows, _) = read_with(text, Options::default().header(Header::Present));
        assert_eq!(rows, "CAT 5|ZO 11", "{text}");
    }

    let (_, notices) = read("In a word, no\ncat");
    assert!(!notices.concat().contains("header"), "{notices:?}");
}
