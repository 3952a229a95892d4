use proptest::prelude::*;
use tilepeg::calculator::{cribbage::*, scrabble::*, *};
use tilepeg::formats::link::{Address, Embed, Key, Link, Theme, View};
use tilepeg::scrabble::TileSet;

use crate::{ignored, link, seeded};

#[test]
fn unknown_parameters_and_the_fragment_are_ignored() {
    let address =
        Address::parse("?utm=1&times=3&WORD=QUIZ&dl=1,2&theme=dark&embed=1#?secret=x&tl=2");
    assert_eq!(
        address.link.to_string(),
        "?view=word&word=QUIZ&dl=1,2&times=3"
    );
    assert_eq!(
        (address.theme, address.embed, address.bare),
        (Some(Theme::Dark), Some(Embed::Calculator), false)
    );
    assert!(Address::parse("?utm=1").bare);
}

#[test]
fn a_bad_value_gets_a_notice_and_its_default() {
    let address = Address::parse("view=chess&theme=blue");
    assert_eq!(
        (
            address.link.view(),
            address.theme,
            ignored(&address.notices).len()
        ),
        (View::Word, None, 2)
    );
}

#[test]
fn tapping_a_tile_cycles_it_and_keeps_the_rest_of_each_field() {
    let mut link = link("word=QUI?&dl=x 2");
    let mut tap = |position| {
        let mut input = WordInput::read(&link, &mut Notices::default());
        input.cycle_tile(position, &TileSet::english());
        input.write(&mut link);
        link.to_string().replace("?view=word&word=QUI%3F&", "")
    };
    assert_eq!(
        [1; 4].map(&mut tap),
        ["dl=x,2,1", "dl=x,2&tl=1", "dl=x,2&blank=1", "dl=x,2"]
    );
    assert_eq!([4; 3].map(&mut tap), ["dl=x,2,4", "dl=x,2&tl=4", "dl=x,2"]);
}

#[test]
fn the_short_list_is_best_first_without_repeats_and_has_a_limit() {
    let compared = |word: &str| Compared {
        input: WordInput::plain(word),
        rules: TileRules::default(),
    };
    let mut comparison = Comparison::default();
    for word in ["cat", "quiz", "cat", "jog"] {
        comparison.add(compared(word)).unwrap();
    }
    assert_eq!(comparison.words(), ["quiz", "jog", "cat"].map(compared));

    let mut link = Link::new(View::Word);
    comparison.write(&mut link);
    assert_eq!(Comparison::read(&link, &mut Notices::default()), comparison);

    let added = (1..20).filter(|&length| comparison.add(compared(&"a".repeat(length))).is_ok());
    assert_eq!(added.count(), 8 - 3);
}

#[test]
fn every_input_is_written_back_as_it_was_read() {
    let notices = &mut Notices::default();
    for query in [
        "?view=word&word=RETAINS&dl=4&tl=1&ql=2&blank=3&times=9&bingo=1&tiles=es&values=R+2&bonus=35&keep=word%3Dcat%26tiles%3Dfr",
        "?view=hand&cards=5C,5D&starter=5H&crib=1&sevens=1&cribnobs=0&quiz=1&fifteens=2&pairs=1&run=3&runs=2&flush=4&nob=1&foursevens=1&answer=1",
        "?view=pegging&cards=K,go",
        "?view=discard&cards=7C,9H&crib=theirs&opponent=random&throw=7C,9H",
    ] {
        let read = link(query);
        let mut written = Link::new(read.view());
        match read.view() {
            View::Word => {
                WordInput::read(&read, notices).write(&mut written);
                TileRules::read(&read, notices).write(&mut written);
                Comparison::read(&read, notices).write(&mut written);
            }
            View::Hand => HandInput::read(&read, notices).write(&mut written),
            View::Pegging => PeggingInput::read(&read, notices).write(&mut written),
            _ => DiscardInput::read(&read, notices).write(&mut written),
        }
        assert_eq!(written.to_string(), query);
    }
    assert_eq!(*notices, Notices::default());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_survives_the_address(word in ".*", doubles in "[0-9,&=#%+ 2C]*") {
        let original = Link::new(View::Word).with(Key::Word, &word).with(Key::DoubleLetters, &doubles);
        prop_assert_eq!(link(&original.to_string()), original);
    }
}
