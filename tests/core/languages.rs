//! The files of lang/. The build has checked that each has just the messages and figures of English.

use std::collections::BTreeSet;

use tilepeg::cribbage::{Hand, HandKind, HouseRules};
use tilepeg::say;
use tilepeg::wording::{Language, Say};

fn language(tag: &'static str) -> Language {
    let compiled = std::fs::read_to_string(format!("{}/{tag}.json", env!("OUT_DIR"))).unwrap();
    let plural_form = |tag: &str, number| match (tag, number) {
        ("fr", 0) | (_, 1) => "one".to_owned(),
        _ => "other".to_owned(),
    };
    Language::new(tag, &compiled, plural_form)
}

#[test]
fn every_message_is_used() {
    let code =
        String::from_iter(crate::layers::sources().into_values()).replace(char::is_whitespace, "");
    let calls = code.split("t!(").skip(1).chain(
        code.split("say!(")
            .skip(1)
            .filter_map(|call| Some(call.split_once(',')?.1)),
    );
    let used = BTreeSet::from_iter(calls.filter_map(|call| call.split([',', ')']).next()));

    let english = include_str!("../../lang/en.ftl").lines();
    let keys = english
        .filter(|line| line.starts_with(char::is_lowercase))
        .filter_map(|line| line.split(' ').next());
    assert_eq!(
        Vec::from_iter(keys.filter(|key| !used.contains(key))),
        [""; 0]
    );
}

#[test]
fn each_language_has_its_own_ranks_numbers_and_plurals() {
    let hand: Hand = "JH QD KS AC 5H".parse().unwrap();
    let cards = Vec::from_iter(hand.cards());
    let said = ["en", "de", "fr", "es"].map(language).map(|language| {
        let counts = [0_usize, 1, 2000].map(|count| say!(language, some_plays, count));
        format!(
            "{} | {} | {}",
            language.labels(&cards),
            language.hundredths(4.256),
            counts.join(", ")
        )
    });
    assert_eq!(
        said,
        [
            "J♥ Q♦ K♠ A♣ | 4.26 | 0 plays, 1 play, 2,000 plays",
            "B♥ D♦ K♠ A♣ | 4,26 | 0 Züge, 1 Zug, 2.000 Züge",
            "V♥ D♦ R♠ A♣ | 4,26 | 0 coup, 1 coup, 2\u{202f}000 coups",
            "J♥ Q♦ K♠ A♣ | 4,26 | 0 jugadas, 1 jugada, 2\u{a0}000 jugadas"
        ]
    );

    let show = hand.show(HandKind::Hand, HouseRules::default());
    assert_eq!(show.say(language("en")), show.to_string());
    assert_ne!(show.say(language("de")), show.to_string());
}

#[test]
fn no_sentence_is_left_in_english() {
    let english = BTreeSet::from_iter(include_str!("../../lang/en.ftl").lines());
    let is_word = |word: &&str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let is_sentence = |line: &&str| line.split(' ').filter(is_word).count() > 3;

    for file in std::fs::read_dir("lang").unwrap() {
        let path = file.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap();
        let messages = text.lines().filter(|line| !line.starts_with('#'));
        let mut left = messages
            .filter(is_sentence)
            .filter(|line| english.contains(line));
        assert!(
            path.ends_with("en.ftl") || left.clone().next().is_none(),
            "{path:?}: {:?}",
            left.next()
        );
    }
}
