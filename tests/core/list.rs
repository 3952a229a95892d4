use proptest::prelude::*;
use tilepeg::formats::list::{Column, ListError, Options, Order, Results, Row, Scorer};
use tilepeg::scrabble::{Placement, TileSet};

use crate::english;
use crate::seeded;

pub fn scored_with(
    text: &str,
    set: TileSet,
    options: Options,
    columns: &[Column],
) -> (Results, Vec<String>) {
    let mut scorer = Scorer::new(text, set, options, columns).unwrap();
    let mut results = Results::new(scorer.columns());
    while let Some(row) = scorer.next_row() {
        results.add(row);
    }
    let notices = scorer.notices().iter().map(ToString::to_string).collect();
    (results, notices)
}

pub fn scored(text: &str, set: TileSet) -> (Results, Vec<String>) {
    scored_with(text, set, Options::default(), &[])
}

/// The rows, with a bar between, and the notices.
pub fn read_with(text: &str, options: Options) -> (String, Vec<String>) {
    let (results, notices) = scored_with(text, TileSet::english(), options, &[]);
    (
        shown(results.page(Order::Input, 0, usize::MAX)).join("|"),
        notices,
    )
}

pub fn read(text: &str) -> (String, Vec<String>) {
    read_with(text, Options::default())
}

fn csv(text: &str) -> String {
    results(text)
        .csv(Order::Input, &|row| row.note_in_words(english()))
        .unwrap()
}

fn results(text: &str) -> Results {
    scored(text, TileSet::english()).0
}

fn shown(rows: Vec<Row>) -> Vec<String> {
    let total = |row: &Row| row.total.map(|total| total.to_string()).unwrap_or_default();
    rows.iter()
        .map(|row| {
            format!(
                "{} {} {}",
                row.word,
                total(row),
                row.note_in_words(english())
            )
            .trim()
            .to_owned()
        })
        .collect()
}

fn rows(text: &str) -> Vec<String> {
    shown(results(text).page(Order::Input, 0, usize::MAX))
}

#[test]
fn plain_text_is_split_at_spaces_line_ends_commas_and_semicolons() {
    assert_eq!(
        rows("\u{feff}cat,Quiz;;\r\n\r\n qui?\u{a0}café\tjog."),
        [
            "CAT 5",
            "QUIZ 22",
            "QUI? 12",
            "CAFE 9 Line 3: É counts as E in these tiles.",
            "JOG 11"
        ]
    );
}

#[test]
fn tables_as_windows_and_spreadsheets_save_them_give_the_same_rows() {
    for table in [
        "word,dl,times,bingo\nquiz,\"1,4\",3,\nretains,,2,1",
        "\u{feff}Word;DL;Times;Bingo\r\nQUIZ;1,4;3;FALSE\r\n;;;\r\nretains;;x2;TRUE\r\n",
        "word,dl,times,bingo\nquiz,1 4.0,3.0,0.0\nretains,,2.0,1.0",
        "sep=;\r\nbingo;times;dl;WORD\r\nno;3;1 4;quiz\r\nyes;2;;retains",
        "Week 1\t\t\t\r\r\t\t\t\r word \t dl\ttimes\tbingo\rquiz\t1.4\t3\rretains\t\t2\ty",
        "\"word\", \"dl\",times,bingo,notes,,\n\"quiz\",\"1,4\",3,0,\"a, b\",,\nretains,,2,1,5\" tall,,",
    ] {
        assert_eq!(rows(table), ["QUIZ 126", "RETAINS 64"], "{table:?}");
    }
}

#[test]
fn skipped_titles_and_ignored_columns_are_named() {
    let notices = scored("Spelling test,,\n\nname,word,\nAnn,cat", TileSet::english()).1;
    assert_eq!(
        notices,
        [
            "Read line 3 as a header, with the words under “word”. No words were taken from “name”.",
            "Skipped above the header on line 3: “Spelling test”."
        ]
    );
}

#[test]
fn word_alone_is_a_header_only_at_the_top() {
    assert_eq!(rows("\n\nWord\ncat\nword"), ["CAT 5", "WORD 8"]);
    assert_eq!(rows("cat\nword\njog"), ["CAT 5", "WORD 8", "JOG 11"]);
    assert_eq!(rows("cat, word, jog\n"), ["CAT 5", "WORD 8", "JOG 11"]);
    assert_eq!(rows("word,bingo,quiz").len(), 3);
    assert_eq!(rows("word\ncat dog"), ["CAT 5", "DOG 5"]);
    assert_eq!(rows("word games"), ["WORD 8", "GAMES 8"]);
}

#[test]
fn no_row_is_dropped_in_silence() {
    assert_eq!(
        rows(&format!("---\r\n\r\ncaf\u{fffd}\rb2b {}", "a".repeat(65))),
        [
            "---  Line 1, not scored: It has no letters.",
            "caf\u{fffd}  Line 3, not scored: It has bytes that are not UTF-8.",
            "BB 6 Line 4: Left out “2”: only letters and ? are tiles.",
            "aaaaaaaaaaaaaaaaaaaaaaaa…  Line 4, not scored: That word is too long: the limit is 64 tiles.",
        ]
    );
    let table = rows("word,dl\r\n\r\ncat,9\r\n,1\r\nquiz,1,4\r\n\"jog,1\r\nzoo,1");
    let starts = [
        "CAT 5 Line 3: Ignored position 9",
        "Line 4, not scored",
        "quiz  Line 5, not scored: It has more cells",
        "jog",
    ];
    assert!(
        table
            .iter()
            .zip(starts)
            .all(|(row, start)| row.starts_with(start))
            && table.len() == 4,
        "{table:?}"
    );
    assert!(
        table[3].contains("Line 6, not scored: Quotation marks make one row of the lines up to 7.")
    );
    assert_eq!(
        rows("word,note\ndog,\"\nfox,\"\nzoo,")[0],
        "DOG 5 Line 2: Quotation marks make one row of the lines up to 3."
    );
    assert_eq!(
        Scorer::new("c\0a\0t\0", TileSet::english(), Options::default(), &[]).err(),
        Some(ListError::NotText)
    );
}

#[test]
fn a_cell_with_a_slash_is_not_cut_short() {
    let csv = csv("pupil,word\nAmy,his/her\n");
    assert!(csv.contains("HISHER,12,"), "{csv}");
    assert!(csv.contains("several words"), "{csv}");
}

#[test]
fn results_are_ordered_paged_and_banded() {
    let results = results("cat quiz\n7\nact jog");
    assert_eq!(
        shown(results.page(Order::Score, 1, 3)),
        ["JOG 11", "CAT 5", "ACT 5"]
    );
    assert_eq!(
        (results.count(Order::Noted), results.scored(), results.sum()),
        (1, 4, 43)
    );
    let (width, bands) = results.spread();
    assert_eq!(
        (width, bands[0], bands[bands.len() - 1], bands.len()),
        (2, (4, 2), (22, 1), 10)
    );
    let table = self::results("word,times\nquiz,3");
    let link = table.link(&table.page(Order::Input, 0, 1)[0]).unwrap();
    assert_eq!(link.to_string(), "?view=word&word=quiz&times=3");
}

#[test]
fn the_csv_opens_in_excel_and_holds_no_formula() {
    let csv = csv("word\n=SUM(A1)\n@1\n+1\n-1\n\"\t=1\"\n1;=1");
    assert!(
        csv.starts_with("\u{feff}word,total,note,typed\r\nSUM,5,"),
        "{csv}"
    );
    assert_eq!(csv.lines().count(), 7, "{csv}");
    for cell in csv.split(['\n', ',', ';']) {
        let is_formula = cell
            .trim_start_matches('"')
            .starts_with(['=', '+', '-', '@', '\t']);
        assert!(!is_formula, "{csv}");
    }
}

#[test]
fn no_kept_cell_or_name_is_a_formula_whichever_delimiter_a_spreadsheet_expects() {
    let csv = csv("word,=name,b\ncat,@A1,\"x;=1\n+2,-3\"\ndog,-12,-1+1");
    assert_eq!(
        csv,
        "\u{feff}word,total,note,'=name,b,typed\r\n\
         CAT,5,Line 2: Quotation marks make one row of the lines up to 3.,'@A1,\"x;'=1\n'+2,'-3\",cat\r\n\
         DOG,5,,-12,'-1+1,dog\r\n"
    );
}

#[test]
fn other_columns_are_kept_under_names_of_their_own() {
    assert_eq!(
        csv(",Name,word,times,Total,Name,,\n0,Ann,cat,2,7,\"5\"\" tall\",,\n1,Bob,zo"),
        "\u{feff}word,total,note,column 1,Name,Total (column 5),Name (column 6),times,typed\r\n\
         CAT,10,,0,Ann,7,\"5\"\" tall\",2,cat\r\nZO,11,,1,Bob,,,,zo\r\n"
    );

    let names: String = (1..=101).map(|column| format!(",c{column}")).collect();
    let (results, notices) = scored(&format!("word{names}\ncat"), TileSet::english());
    assert_eq!(results.page(Order::Input, 0, 1)[0].kept.len(), 100);
    assert!(notices[1].starts_with("Only 100 other columns are kept, so “c101”"));
}

#[test]
fn a_semicolon_table_gets_semicolons_back_and_may_say_true_in_its_own_language() {
    assert_eq!(
        csv("Word;Bingo;Preis\nretains;WAHR;1,5\nretains;VRAI;\nretains;FALSCH;\nretains;Faux;"),
        "\u{feff}word;total;note;Preis;bingo;typed\r\n\
         RETAINS;57;;1,5;WAHR;retains\r\nRETAINS;57;;;VRAI;retains\r\n\
         RETAINS;7;;;FALSCH;retains\r\nRETAINS;7;;;Faux;retains\r\n"
    );
    assert!(csv("word\ttimes\ncat\t2").ends_with("CAT,10,,2,cat\r\n"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_fast_path_equals_the_explaining_scorer(word in "[a-zA-Z]{1,12}", id in prop::sample::select(Vec::from_iter(TileSet::ids()))) {
        let set = TileSet::by_id(id).unwrap();
        let score = set.score(&word, &Placement::new()).unwrap();
        let row = scored(&format!("a {word}"), set).0.page(Order::Input, 1, 1).remove(0);
        prop_assert_eq!((row.word, row.total), (score.word(), Some(score.total())));
    }
}

#[test]
fn the_average_leaves_out_rows_with_no_score() {
    let average = |text| scored(text, TileSet::english()).0.average();

    assert_eq!(average("word;times\ncat;\n=1+1;\nquiz;"), Some(13.5));
    assert_eq!(average(""), None);
}

#[test]
fn the_download_scores_the_same_when_it_is_opened_again() {
    let table = "Name,Word,dl,times\nAnn,Quiz!,\"1,4\",3\nBob,zo,,";
    assert!(csv(table).contains("QUIZ,126,,Ann,\"1,4\",3,Quiz!\r\n"));
    assert_eq!(rows(&csv(table)), rows(table));
}
