use tilepeg::scrabble::{Layout, Placement, Premium, TileSet};
use tilepeg::text::join;

use crate::english;
use crate::{ignored, outside, word};

fn set(id: &str) -> TileSet {
    TileSet::by_id(id).unwrap()
}

#[test]
fn every_set_has_its_tiles_and_scores_a_known_word() {
    // The set, its tiles, their points in all, a word, and its score.
    let known = [
        ("en", 100, 187, "quiz", 22),
        ("en-super", 200, 381, "jazz", 29),
        ("en-wwf", 104, 220, "jump", 20),
        ("ca", 100, 189, "quall", 11),
        ("nl", 102, 230, "ijzer", 12),
        ("fr", 102, 197, "kiwi", 22),
        ("de", 102, 202, "Übung", 13),
        ("el", 104, 206, "ψυχή", 21),
        ("hu", 100, 235, "gyöngy", 13),
        ("it", 120, 293, "ghiro", 20),
        ("no", 100, 202, "blåbær", 20),
        ("pl", 100, 190, "źdźbło", 27),
        ("pt", 120, 204, "maçã", 6),
        ("ro", 100, 211, "șah", 12),
        ("ru", 104, 224, "съёмка", 19),
        ("sl", 100, 180, "žoga", 16),
        ("es", 100, 192, "churro", 15),
        ("sv", 100, 194, "sjö", 12),
        ("tr", 100, 201, "çiğ", 13),
        ("uk", 104, 234, "їжак", 15),
    ];
    assert_eq!(Vec::from_iter(TileSet::ids()), known.map(|row| row.0));
    for (id, tiles, points, word, total) in known {
        let sum = |of: fn(u32, u32) -> u32| {
            set(id)
                .kinds()
                .iter()
                .map(|kind| of(kind.value.into(), kind.count.into()))
                .sum()
        };
        assert_eq!(
            (sum(|_, count| count), sum(|value, count| value * count)),
            (tiles, points),
            "{id}"
        );
        assert_eq!(
            set(id).score(word, &Placement::new()).unwrap().total(),
            total,
            "{id}"
        );
        assert_eq!(set(id).bingo(), if id == "en-wwf" { 35 } else { 50 });
    }
}

#[test]
#[ignore = "needs TILEPEG_DATA"]
fn every_tile_matches_the_outside_table() {
    let file = outside("tile-sets.tsv");
    let rows = |id| {
        Vec::from_iter(
            set(id)
                .kinds()
                .iter()
                .map(|kind| format!("{id}\t{}\t{}\t{}", kind.letter, kind.value, kind.count)),
        )
    };
    let (table, mut ours) = (
        std::fs::read_to_string(file).unwrap(),
        Vec::from_iter(TileSet::ids().flat_map(rows)),
    );
    let mut theirs = Vec::from_iter(table.lines().skip(1));
    ours.sort();
    theirs.sort_unstable();
    assert_eq!(ours, theirs);
}

#[test]
fn words_split_as_each_languages_players_expect() {
    for (id, typed, tiles) in [
        ("es", "Llorón", "LL O R O N"),
        ("es", "an\u{303}o", "A Ñ O"),
        ("es", "c-hu", "C H U"),
        ("hu", "ház-sor", "H Á Z S O R"),
        ("hu", "házsor", "H Á ZS O R"),
        ("hu", "o\u{30b}sz", "Ő SZ"),
        ("ca", "col·legi", "C O L·L E G I"),
        ("ca", "col.legi", "C O L·L E G I"),
        ("ca", "coŀlegi", "C O L·L E G I"),
        ("ca", "COĿ LEGI", "C O L·L E G I"),
        ("ca", "Anyç", "A NY Ç"),
        ("de", "größe", "G R Ö S S E"),
        ("fr", "cœur élu", "C O E U R E L U"),
        ("el", "λόγος", "Λ Ο Γ Ο Σ"),
        ("el", "ΐΆ", "Ι Α"),
        ("ro", "țârș", "T A R S"),
        ("pl", "z\u{307}ółć", "Ż Ó Ł Ć"),
        ("ru", "мои\u{306}", "М О Й"),
        ("tr", "iİıI", "İ İ I I"),
        ("tr", "i\u{307}î", "İ İ"),
        ("en", "iİıI", "I I I I"),
        ("uk", "м’ятʼа'", "М ' Я Т ' А '"),
        ("no", "æble", "Æ B L E"),
    ] {
        let score = set(id).score(typed, &Placement::new()).unwrap();
        assert_eq!(
            join(
                score
                    .tiles()
                    .iter()
                    .map(|scored| scored.tile().letter().to_owned()),
                " "
            ),
            tiles,
            "{id} {typed}"
        );
        assert!(
            !score.notices().iter().any(|notice| notice.ignores_input()),
            "{id} {typed}"
        );
    }
}

#[test]
fn every_letter_of_every_set_reads_back_in_either_case() {
    for set in TileSet::ids().filter(|&id| id != "tr").map(set) {
        for letter in set.kinds().iter().map(|kind| kind.letter.to_string()) {
            assert_eq!(
                set.score(&letter.to_lowercase(), &Placement::new())
                    .unwrap()
                    .word(),
                letter
            );
        }
    }
}

#[test]
fn a_letter_with_no_tiles_is_played_as_a_blank() {
    assert!(
        set("sv").score("w", &Placement::new()).unwrap().tiles()[0]
            .tile()
            .is_blank()
    );
}

#[test]
fn the_super_board_has_quadruple_squares() {
    assert_eq!(
        (set("en-super").layout(), Layout::Super.premium(0, 0)),
        (Layout::Super, Some(Premium::Word(4)))
    );
    assert_eq!(
        word("word=quiz&ql=1&times=4&tiles=EN-Super").score.total(),
        208
    );
}

#[test]
fn house_rules_travel_in_the_link() {
    let read = |rules: &str| word(&format!("word=quizzes&bingo=1&{rules}"));
    for rules in [
        "values=Q:5,Z:8&bonus=35",
        "values=q = 5; z 8,&bonus= 35",
        "values=q5 z8&bonus=35",
    ] {
        assert_eq!(
            (
                read(rules).score.total(),
                ignored(&read(rules).notices).len()
            ),
            (60, 0),
            "{rules}"
        );
    }
    let faulty = read("values=Ж:1,?:5,Q:100,Z:0&bonus=-1");
    assert_eq!(
        (faulty.score.total(), ignored(&faulty.notices).len()),
        (64, 4)
    );
    assert_eq!(word("word=churro&tiles=es&values=ch:1").score.total(), 11);
}

#[test]
fn a_value_is_for_the_very_tile_that_it_names() {
    let nine = word("word=NINE&values=Ñ:10");
    assert_eq!(nine.score.total(), 4);
    assert_eq!(ignored(&nine.notices), ["This tile set has no tile “Ñ”."]);

    for (query, total) in [
        ("word=été&tiles=fr&values=É:5", 3),
        ("word=año&tiles=es&values=n\u{303}:10", 12),
        ("word=l·l&tiles=ca&values=l.l:2", 2),
        ("word=iı&tiles=tr&values=i:5", 7),
    ] {
        assert_eq!(word(query).score.total(), total, "{query}");
    }
}

#[test]
fn a_result_names_its_tiles_and_house_rules() {
    let mut set = TileSet::by_id("fr").unwrap();
    set.set_value("w", 4).unwrap();
    set.set_bingo(35).unwrap();
    assert_eq!(
        word("word=a").summary(&set, english()),
        "A scores 1\n1 = 1\nTiles: French. House rules: W is worth 4, a bingo is 35."
    );
}
