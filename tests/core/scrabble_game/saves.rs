use tilepeg::formats::save::{AnyGame, SavedGame};

use super::*;

const FORMAT_2: &str = include_str!("../../fixtures/format-2/scrabble.txt");

pub fn open(text: &str) -> Game {
    match SavedGame::read(text).unwrap().game {
        AnyGame::Scrabble(game) => game,
        AnyGame::Cribbage(_) => panic!("{text} is cribbage"),
    }
}

fn lines(game: &Game) -> Vec<String> {
    game.sheet()
        .lines
        .iter()
        .map(|line| format!("{} {:+}", line.text, line.points))
        .collect()
}

/// A game of three on the sheet in format 1, with each entry as `kind by points text`.
fn format_1(entries: &[&str]) -> Game {
    let mut text =
        "format=1&game=scrabble&started=1&player=A&player=B&player=C&keeping=sheet&ending=box\
                    &board=standard&bingo=50&tiles=E+1+12,H+4+2,Q+10+1,T+1+60"
            .to_owned();
    for entry in entries {
        for (name, value) in ["entry", "by", "points", "text", "rack"]
            .iter()
            .zip(entry.split(' '))
        {
            text += &format!("&{name}={value}");
        }
    }
    open(&(text + "&end=game"))
}

#[test]
fn every_kind_of_entry_opens_from_format_2_and_is_written_the_same() {
    for text in FORMAT_2.lines() {
        let mut pieces = text.split(r#""rack":["#);
        let start = pieces.next().unwrap().to_owned();
        let with_racks_as_text = pieces.fold(start, |text, piece| {
            let (tiles, rest) = piece.split_once(']').unwrap();
            format!(r#"{text}"held":"{}"{rest}"#, tiles.replace(['"', ','], ""))
        });
        let expected = with_racks_as_text
            .replace(r#"{"format":2"#, r#"{"format":3"#)
            .replace(r#","shown":["Exchange ab",0]"#, "");
        assert_eq!(SavedGame::read(text).unwrap().write(), expected);
    }
    let games: Vec<Game> = FORMAT_2.lines().map(open).collect();

    assert_eq!(
        lines(&games[0]).join("|"),
        "JOG +6|Challenge failed +0|OX +15|Challenge bonus +10|QI, IT +13|Withdrawn -13|Exchange 3 +0|Exchange QU +0|\
         Pass +0|RETAINS +64|Lost a turn +0| +9|Challenge bonus +5|Left the game +0|A tile fell -3|\
         Out, gaining Q? +10|Rack Q? -10|Overtime -20"
    );
    assert_eq!(games[0].sheet().scoreline(), "Ann 60, Bob 12, Cy 14");
    assert_eq!(
        (games[0].setup().title(), games[0].setup().lexicon()),
        ("Every entry", "CSW21")
    );
    assert_eq!(
        (games[0].log()[0].note(), games[0].log()[0].rack()),
        ("Early\nblank", Some(&rack("?AEGOPT")))
    );

    assert_eq!(
        lines(&games[1]),
        [
            " +20",
            "Exchange AB +0",
            "Withdrawn -20",
            "Out, gaining Z +20"
        ]
    );
}

#[test]
fn a_damaged_game_in_format_2_says_where() {
    let first = FORMAT_2.lines().next().unwrap();
    let error = |from, to| {
        SavedGame::read(&first.replacen(from, to, 1))
            .unwrap_err()
            .to_string()
    };

    assert_eq!(
        error(r#""by":1"#, r#""by":3"#),
        "its entry 3 cannot be read"
    );
    assert_eq!(
        error(r#""at":"8G""#, r#""at":"88""#),
        "its entry 1 cannot be read"
    );
    assert_eq!(error(r#","Bob","Cy""#, ""), "its players cannot be read");
    assert_eq!(error("A 1 9", "A 1"), "its rules cannot be read");
    assert_eq!(
        error(r#""given":15"#, r#""given":2000000000"#),
        "its log cannot be read"
    );
}

#[test]
fn an_ending_from_format_1_follows_a_correction() {
    let scores = ["score 0 100", "score 1 98", "score 2 90"];
    for points_for_the_q in ["leftover 0 -10 Q", "leftover 0 -4 Q"] {
        let mut game = format_1(
            &[
                &scores[..],
                &["out 2 11 QE", points_for_the_q, "leftover 1 -1 E"],
            ]
            .concat(),
        );
        assert_eq!(game.sheet().total(C), 101);

        game.replace(4, Entry::new(A, Action::Leftover(rack("H"))))
            .unwrap();
        assert_eq!(game.sheet().totals, [96, 97, 95]);
    }
}

#[test]
fn what_format_1_counted_out_of_order_still_counts_and_is_flagged() {
    let game = format_1(&["score 0 20", "pass 1 0", "withdrawn 0 -20", "challenge 2 5"]);
    assert_eq!(game.sheet().totals, [0, 0, 5]);
    assert_eq!(
        flags(&game),
        ["That player had no play to challenge. It counts as it was recorded."; 2]
    );

    let mut noted = game.clone();
    let same_again = Entry::new(C, Action::Challenged(Ruling::Bonus(5))).with_note("Agreed");
    noted
        .replace(3, same_again.correcting(&game.log()[3]))
        .unwrap();
    let mut with_the_note = game.sheet().clone();
    with_the_note.lines[3].note = "Agreed".to_owned();
    assert_eq!(noted.sheet(), &with_the_note);
}

#[test]
fn text_from_format_1_that_is_no_rack_is_kept() {
    let game = format_1(&["exchange 0 0 q5 12ж"]);
    assert_eq!(
        (lines(&game), game.log()[0].note()),
        (
            vec!["Exchange Q +0".to_owned()],
            "Rack: 12ж\nEntered as: Exchange q5"
        )
    );
}
