use proptest::prelude::*;
use tilepeg::scrabble::{Layout, LetterPremium, Placement, TileKind, TileSet, WordError};
use tilepeg::wording::Say;

use tilepeg::calculator::scrabble::{kinds_by_value, set_of_language, sets_that_spell};
use tilepeg::scrabble::real_plays::Standing;
use tilepeg::text::join;

use crate::english;
use crate::{ignored, seeded, word as read};

#[test]
fn clean_and_untidy_words_score_without_a_notice() {
    for (query, total) in [
        ("word=cat", 5),
        ("word=QUIZ", 22),
        ("word=QuIz", 22),
        ("word=quiz!!!", 22),
        ("word= q u i z ", 22),
        ("word=“quiz”", 22),
        ("word=QUIZ&dl=1&times=3", 96),
        ("word=QUIZ&dl=4&times=2", 64),
        ("word=QUIZ&dl=1.4;", 42),
        ("word=QUI?&tl=4", 12),
        ("word=QUIZ&blank=4&tl=4", 12),
        ("word=JOG&times=2", 22),
        ("word=café&tiles=fr", 9),
        ("word=cafe\u{301}&tiles=fr", 9),
        ("word=RETAINS&times=2&bingo=1", 64),
        ("word=QUIXOTIC&dl=4&times=9&bingo=1", 356),
        ("word=&dl=3&bingo=1", 0),
    ] {
        let reading = read(query);
        assert_eq!(reading.score.total(), total, "{query}");
        assert_eq!(reading.notices.iter().count(), 0, "{query}");
    }
}

#[test]
fn what_is_ignored_is_named_and_the_rest_is_scored() {
    for (query, total, notice) in [
        (
            "word=QUIZ&dl=1,,1, 9&tl=1",
            42,
            "Ignored position 9: the word has 4 tiles.",
        ),
        (
            "word=QUIZ&blank=0,0",
            22,
            "Ignored position 0: the word has 4 tiles.",
        ),
        (
            "word=QUIZ&dl=one,2",
            23,
            "Ignored “one”: positions are numbers, counted from 1.",
        ),
        (
            "word=QUIZ&bingo=1",
            22,
            "No bingo: that takes seven tiles, and this word has 4.",
        ),
        (
            "word=QUIZ&times=145",
            22,
            "Ignored times “145”: it must be a number from 1 to 144.",
        ),
        (
            "word=ЖQЖ&dl=2",
            20,
            "This tile set has no Ж, so it scores 0.",
        ),
        (
            "word=z00m",
            13,
            "Left out “0”: only letters and ? are tiles.",
        ),
    ] {
        let reading = read(query);
        assert_eq!(
            (reading.score.total(), ignored(&reading.notices)),
            (total, vec![notice.to_owned()]),
            "{query}"
        );
    }
}

#[test]
fn a_word_that_no_game_allows_is_scored_with_a_remark() {
    for (query, total, remark) in [
        (
            "word=jazz",
            29,
            "That takes 2 of Z, and the set has 1. Is one a blank?",
        ),
        ("word=a???", 1, "That takes 3 blanks, and the set has 2."),
        (
            "word=abcdefghijklmnop",
            43,
            "This word is longer than the board, which is 15 squares wide.",
        ),
        (
            "word=cat&ql=1",
            14,
            "Only the super board has quadruple letters.",
        ),
    ] {
        let reading = read(query);
        let notices = Vec::from_iter(
            reading
                .notices
                .iter()
                .map(|each| (each.to_string(), each.ignores_input)),
        );
        assert_eq!(
            (reading.score.total(), notices),
            (total, vec![(remark.to_owned(), false)]),
            "{query}"
        );
    }
    assert_eq!(read("word=abcdefghijklmno").notices.iter().count(), 0);
}

#[test]
fn the_limits_are_64_tiles_and_a_multiplier_of_144() {
    let (set, plain) = (TileSet::english(), Placement::new());
    assert_eq!(
        set.score(&"a".repeat(64), &plain.clone().times(144))
            .unwrap()
            .total(),
        64 * 144
    );
    assert_eq!(set.score(&"a".repeat(65), &plain), Err(WordError::TooLong));
    assert_eq!(
        set.score("a", &plain.times(0)),
        Err(WordError::Multiplier(0))
    );
}

#[test]
fn the_sum_is_written_out() {
    for (query, sum) in [
        ("word=QUIZ&dl=1&times=3", "(20 + 1 + 1 + 10) × 3 = 96"),
        ("word=cat", "3 + 1 + 1 = 5"),
        ("word=q&times=2", "10 × 2 = 20"),
        (
            "word=retain?&times=2&bingo=1",
            "(1 + 1 + 1 + 1 + 1 + 1 + 0) × 2 + 50 = 62",
        ),
    ] {
        assert_eq!(read(query).score.to_string(), sum);
    }
}

#[test]
fn each_board_offers_the_multipliers_it_allows() {
    assert_eq!(
        Layout::Standard.word_multipliers(),
        [1, 2, 3, 4, 6, 9, 18, 27]
    );
    assert_eq!(Layout::Super.word_multipliers().last(), Some(&144));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_parts_add_up_to_the_total(
        word in "[a-z?]{1,15}", double in 1..16_usize, triple in 1..16_usize, blank in 1..16_usize, times in 1..=144_u32,
    ) {
        let placement = Placement::new().premium(double, LetterPremium::Double).premium(triple, LetterPremium::Triple);
        let score = TileSet::english().score(&word, &placement.blank(blank).times(times).bingo()).unwrap();
        let parts: u32 = score.tiles().iter().map(|t| t.tile().value() + t.letter_extra() + t.word_extra()).sum();
        prop_assert_eq!(parts + score.bonus(), score.total());
        prop_assert_eq!(score.bonus(), if word.len() >= 7 { 50 } else { 0 });
    }

    #[test]
    fn case_and_spacing_never_matter(word in "[a-zé]{0,20}") {
        let spaced: String = word.to_uppercase().chars().flat_map(|c| [c, ' ']).collect();
        let score = |text| TileSet::english().score(text, &Placement::new());
        prop_assert_eq!(score(&word), score(&spaced));
    }
}

#[test]
fn a_long_words_reason_is_shortened() {
    for (query, reason) in [
        ("word=QUIZ&dl=1&times=3", "(20 + 1 + 1 + 10) × 3"),
        ("word=QUIXOTIC&dl=4&times=9&bingo=1", "34 × 9 + 50 bingo"),
        ("word=RETAINS", "7 for the tiles"),
    ] {
        assert_eq!(read(query).reason(english()), reason);
    }
}

#[test]
fn a_score_stands_low_ordinary_or_high_among_real_plays() {
    let level = |total| Standing::of(total).say(english());
    assert_eq!(level(0), "Low: beats 0% of plays in 71 real games");
    assert_eq!(level(28), "Ordinary: beats 44% of plays in 71 real games");
    assert_eq!(level(400), "High: beats every play in 71 real games");
    assert_eq!(Standing::of(0).plays, 1580);
}

#[test]
fn tiles_are_grouped_by_value() {
    let groups = kinds_by_value(&TileSet::english());
    let letters = |kinds: &[TileKind]| join(kinds.iter().map(|kind| kind.letter), "");
    let listed = groups
        .iter()
        .map(|(value, kinds)| format!("{value} {}", letters(kinds)));
    assert_eq!(
        join(listed, ", "),
        "0 ?, 1 AEILNORSTU, 2 DG, 3 BCMP, 4 FHVWY, 5 K, 8 JX, 10 QZ"
    );
}

#[test]
fn what_was_assumed_of_a_word_is_said() {
    let remarks = |query| Vec::from_iter(read(query).notices.iter().map(|each| each.to_string()));
    assert_eq!(remarks("word=K%C3%A4se"), ["Ä counts as A in these tiles."]);
    assert_eq!(remarks("word=an%CC%83o"), ["Ñ counts as N in these tiles."]);
    assert_eq!(read("word=café").score.total(), 9);
    assert_eq!(remarks("word=cat+dog"), ["This is scored as one word."]);
    for plain in [
        "word=K%C3%A4se&tiles=de",
        "word=caf%C3%A9&tiles=fr",
        "word=q+u+i+z",
        "word=cat+!",
    ] {
        assert!(remarks(plain).is_empty(), "{plain}");
    }
}

#[test]
fn a_foreign_letter_or_a_browsers_language_leads_to_its_set() {
    let sets = |word| {
        join(
            sets_that_spell(&TileSet::english(), word)
                .iter()
                .map(TileSet::id),
            " ",
        )
    };
    assert_eq!(
        ["Käse", "año", "żółć", "Straße", "cat"].map(sets),
        ["de sv", "es", "pl", "", ""]
    );

    let ids =
        ["de-AT", "nb", "PL", "en-GB", "ja", ""].map(|tag| set_of_language(tag).id().to_owned());
    assert_eq!(ids, ["de", "no", "pl", "en", "en", "en"]);
}
