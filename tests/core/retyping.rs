//! Premiums and blanks while a word is edited.

use tilepeg::calculator::Notices;
use tilepeg::calculator::scrabble::{Edit, WordInput};
use tilepeg::formats::link::{Link, View};
use tilepeg::scrabble::TileSet;

use crate::link;

/// Presses keys in the field: `<` moves left, `^` selects all, `-` is Backspace, and `[…]` is pasted.
fn typed(query: &str, keys: &str) -> String {
    let mut input = WordInput::read(&link(query), &mut Notices::default());
    let set = TileSet::by_id("es").unwrap();
    let mut selection = input.word.len()..input.word.len();

    let mut keys = keys.chars();
    while let Some(key) = keys.next() {
        let (replaced, text) = match key {
            '<' => {
                selection = selection.start - 1..selection.start - 1;
                continue;
            }
            '^' => {
                selection = 0..input.word.len();
                continue;
            }
            '-' if selection.is_empty() => (selection.start - 1..selection.end, String::new()),
            '-' => (selection.clone(), String::new()),
            '[' => (
                selection.clone(),
                keys.by_ref().take_while(|&key| key != ']').collect(),
            ),
            letter => (selection.clone(), letter.to_string()),
        };

        let caret = replaced.start + text.len();
        let mut word = input.word.clone();
        word.replace_range(replaced, &text);
        input.retype(
            Edit {
                selection,
                text: word,
                caret,
            },
            &set,
        );
        selection = caret..caret;
    }

    let mut link = Link::new(View::Word);
    input.write(&mut link);
    link.query()
}

#[test]
fn they_follow_their_tiles() {
    for (before, keys, after) in [
        (
            "word=UIZ&blank=3&dl=1,x",
            "<<<Q",
            "word=QUIZ&dl=2,x&blank=4",
        ),
        ("word=QUIZ&tl=4&times=2", "<<-", "word=QIZ&tl=3&times=2"),
        ("word=QUIZ&tl=4&dl=1", "-", "word=QUI&dl=1"),
        ("word=QUIZ&tl=4", " ", "word=QUIZ+&tl=4"),
        ("word=Q&dl=3&times=3", "U", "word=QU&dl=3&times=3"),
        ("word=ZOO&dl=3", "<-", "word=ZO&dl=2"),
        ("word=ZOO&dl=3", "-", "word=ZO"),
        ("word=CA&dl=1&blank=1", "<H", "word=CHA&dl=1"),
    ] {
        assert_eq!(typed(before, keys), after, "{before}, then {keys}");
    }
}

#[test]
fn a_word_that_replaces_another_inherits_none() {
    for (before, keys, after) in [
        ("word=ZA&dl=1&times=3", "^ZOO", "word=ZOO"),
        ("word=ZA&dl=1&times=3", "^-ZOO", "word=ZOO"),
        ("word=ZA&dl=1&times=3", "--ZOO", "word=ZOO"),
        ("word=PLAYING&tl=4&bingo=1", "^[STAYING]", "word=STAYING"),
        ("times=3", "ZA^ZOO", "word=ZOO"),
    ] {
        assert_eq!(typed(before, keys), after, "{before}, then {keys}");
    }
}

#[test]
fn what_is_set_before_the_word_outlasts_slips_in_typing_it() {
    for keys in ["quixotic", "w-quixotic", "quiz-xotic", "wuix----quixotic"] {
        assert_eq!(
            typed("dl=4&times=9&bingo=1", keys),
            "word=quixotic&dl=4&times=9&bingo=1",
            "{keys}"
        );
    }
}

#[test]
fn only_what_was_set_before_typing_outlasts_an_emptied_field() {
    let set = TileSet::english();
    let mut input = WordInput {
        times: 3,
        ..WordInput::default()
    };
    let mut retype = |text: &str, is_tapped: bool| {
        let selection = input.word.len()..input.word.len();
        input.retype(
            Edit {
                selection,
                text: text.to_owned(),
                caret: text.len(),
            },
            &set,
        );
        if is_tapped {
            input.cycle_tile(1, &set);
        }
        input.score(&set).score.total()
    };

    assert_eq!(
        [
            retype("ZA", true),
            retype("Z", false),
            retype("", false),
            retype("ZOO", false)
        ],
        [63, 60, 0, 36]
    );
}
