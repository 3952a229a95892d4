use proptest::prelude::*;
use tilepeg::formats::word_list::reader::Reader;
use tilepeg::formats::word_list::{self, Notice, Options, ReadError, Take};
use tilepeg::scrabble::word_list::{Check, SortedWords, missing_word};
use tilepeg::scrabble::{CheckError, TileSet, WordList};

use crate::seeded;

fn read(set: &str, text: &str) -> Result<(WordList, Vec<Notice>), ReadError> {
    word_list::read(text, &TileSet::by_id(set).unwrap(), Options::default())
}

fn list(set: &str, text: &str) -> WordList {
    read(set, text).unwrap().0
}

fn notices(text: &str) -> Vec<String> {
    read("en", text)
        .unwrap()
        .1
        .iter()
        .map(ToString::to_string)
        .collect()
}

/// The parts that the page would store, by length.
fn stored(set: &TileSet, text: &str) -> Vec<(usize, String)> {
    let reader = Reader::new(text, set, Options::default()).unwrap();
    reader.finish().unwrap().0.into_parts().collect()
}

/// Whether the list has the word. The library and the page's stored copy must agree.
fn has(id: &str, text: &str, word: &str) -> bool {
    let set = TileSet::by_id(id).unwrap();
    let check = Check::new(&set, word).unwrap();
    let mut parts = stored(&set, text);
    parts.retain(|(length, _)| check.lengths().contains(length));
    let parts: Vec<SortedWords> = parts
        .iter()
        .map(|(_, words)| SortedWords::from_lines(words))
        .collect();
    let parts: Vec<&SortedWords> = parts.iter().collect();

    let is_listed = list(id, text).contains(word);
    assert_eq!(check.among(&parts).all_listed(), is_listed, "{word}");
    is_listed
}

#[test]
fn a_list_is_read_in_any_case_with_any_line_ending_and_definitions() {
    let text =
        "\u{feff}# My list\r\nAA a rough lava [n -S]\r\n\r\n  cat\tfeline\rcafé,noun\nR2D2\nzo/S";
    let parts = stored(&TileSet::english(), text);
    let expected = [(2, "ZO\nAA\n"), (3, "CAT\n"), (4, "CAFE\n")];
    assert_eq!(
        parts[1..4],
        expected.map(|(length, words)| (length, words.to_owned()))
    );

    assert_eq!(list("en", text).len(), 4);
    assert_eq!(
        notices(text)[1..3],
        [
            "Took only the first word of 3 lines with several (first on line 2).",
            "Skipped 1 word that these tiles cannot spell, such as “R2D2” on line 6."
        ]
    );
    assert_eq!(list("en", "cat\nCAT\nCat").len(), 1);
}

#[test]
fn a_table_gives_its_words_and_a_header_is_always_named() {
    let list = list("en", "Name,Words\nAnn,cat\nBob,zo");
    assert!(list.len() == 2 && list.contains("cat") && !list.contains("ann"));
    assert_eq!(
        notices("word\ncat"),
        ["Read line 1 as a header, with the words under “word”."]
    );

    let every = Options::default().take(Take::Every);
    for text in ["cat, dog", "name,word\nAnn,cat dog"] {
        let (list, _) = word_list::read(text, &TileSet::english(), every).unwrap();
        assert!(list.len() == 2 && list.contains("dog"), "{text}");
    }
}

#[test]
fn a_file_that_is_no_good_list_gets_its_cause() {
    let refusal = |text| read("en", text).unwrap_err();
    assert_eq!(refusal(""), ReadError::Empty);
    assert_eq!(refusal("c\0a\0t\0"), ReadError::NotText);
    assert!(
        refusal("привет")
            .to_string()
            .contains("Choose the tile set of its language")
    );
    assert!(
        refusal("caf\u{fffd}")
            .to_string()
            .contains("Save it again as UTF-8")
    );

    let windows = String::from_utf8_lossy(b"cat\ncaf\xe9");
    assert!(notices(&windows)[0].contains("(first on line 2). Save it again as UTF-8"));
    assert_eq!(list("en", &windows).len(), 1);
}

#[test]
fn a_systems_list_loses_what_may_not_be_played() {
    let text = "cat\nParis\nNASA\nhe'd\netc.\nest-ce\nhe’s\nzo\n'dog',";
    let (words, set) = (
        ["cat", "dog", "paris", "nasa", "hed", "etc", "estce"],
        TileSet::english(),
    );
    let listed = |list: WordList| words.map(|word| list.contains(word));

    assert_eq!(
        listed(list("en", text)),
        [true, true, false, false, false, false, false]
    );
    assert_eq!(
        notices(text),
        [
            "Left out 2 words with capitals, as names and abbreviations, such as “Paris” on line 2.",
            "Left out 4 words with an apostrophe, a hyphen or a full stop, such as “he'd” on line 4."
        ]
    );

    let (german, _) = word_list::read(text, &set, Options::default().keep_capitals()).unwrap();
    assert_eq!(
        listed(german),
        [true, true, true, true, false, false, false]
    );
}

#[test]
fn capitals_mean_nothing_in_a_list_that_is_not_spelt_as_prose() {
    for text in ["CAT\nZO\nQI", "Cat\nZo\nQi", "CAT\nzo\nqi", "Cat\nZO\nqi"] {
        assert_eq!(
            (list("en", text).len(), notices(text).len()),
            (3, 0),
            "{text}"
        );
    }
    assert!(list("uk", "м'ята").contains("м’ята"));
}

#[test]
fn a_spelling_dictionary_is_named_and_a_stray_slash_is_not() {
    let is_stems = |text: &str| read("en", text).unwrap().1.contains(&Notice::Stems);
    assert!(is_stems("3\ncat/SM\nthe\nwalk/DGS\n"));
    assert!(!is_stems(&format!("and/or\n{}", "cat\n".repeat(20))));
}

#[test]
fn a_blank_matches_any_one_tile() {
    let english = ["c?t", "???", "??", "cat?", "?at"].map(|word| has("en", "cat\ncats", word));
    assert_eq!(english, [true, true, false, true, true]);
    let spanish = ["?u?o", "??urro", "CHURRO"].map(|word| has("es", "churro", word));
    assert_eq!(spanish, [true, false, true]);
    let polish = ["żółć", "zolc", "ż??ć"].map(|word| has("pl", "Żółć", word));
    assert_eq!(polish, [true, false, true]);
    assert_eq!(
        ["kır", "kir"].map(|word| has("tr", "KIR", word)),
        [true, false]
    );
    assert!(has("ca", "col·legi", "coŀ legi"));
}

#[test]
fn several_words_get_one_verdict() {
    let list = list("en", "cat\nzo\ncatdog");
    let verdict = |words| list.check(words).unwrap().sentence("the list");
    assert_eq!(verdict("cat"), "CAT is in the list.");
    assert_eq!(verdict(" c a t !"), "CAT is in the list.");
    assert_eq!(verdict("ca"), "CA is not in the list.");
    assert_eq!(verdict("cat, zo"), "CAT and ZO are all in the list.");
    assert_eq!(verdict("cat/zo"), "CAT and ZO are all in the list.");
    assert_eq!(
        verdict("cat dog"),
        "At least one of CAT and DOG is not in the list."
    );
    assert_eq!(
        verdict("cat ok zo"),
        "At least one of CAT, OK and ZO is not in the list."
    );
    assert!(!list.contains("cat zo"));

    assert_eq!(list.check(" , "), Err(CheckError::NoWords));
    assert_eq!(list.check(&"a ".repeat(21)), Err(CheckError::TooMany));
    assert_eq!(
        list.check("c4at"),
        Err(CheckError::NotAWord("c4at".to_owned()))
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_check_equals_a_plain_search(words in prop::collection::vec("[abc]{1,4}", 1..30), pattern in "[abc?]{1,4}") {
        let fits = |word: &String| {
            word.len() == pattern.len() && word.chars().zip(pattern.chars()).all(|(c, wanted)| wanted == c || wanted == '?')
        };
        prop_assert_eq!(has("en", &words.join("\n"), &pattern), words.iter().any(fits));
    }
}

#[test]
fn a_missing_word_is_named_only_when_it_was_checked_alone() {
    let list = list("en", "cat\nzo");
    let missing = |words| missing_word(&list.check(words).unwrap()).map(str::to_owned);

    assert_eq!(missing("dog").as_deref(), Some("DOG"));
    assert_eq!(missing("cat"), None);
    assert_eq!(missing("cat dog"), None);
    assert_eq!(missing("d?g"), None);
}

#[test]
fn a_packed_list_unpacks_and_other_text_does_no_harm() {
    use tilepeg::formats::word_list::packed::unpack;
    assert_eq!(unpack("AcatDsBup"), "cat\ncats\ncup\n");
    assert_eq!(unpack("<!doctype html>AéBxZ"), "é\néx\néx\n");
}
