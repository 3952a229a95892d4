//! Games that earlier releases saved open with the scores, sheets and records that they showed.

use std::sync::Arc;

use crate::english;
use itertools::Itertools;
use serde_json::{Value, json};
use tilepeg::formats::save::{AnyGame, GameKind, SavedGame};
use tilepeg::records::{Merges, Records, Summary};
use tilepeg::table::{Line, Seat};

const GAMES: &str = include_str!("../fixtures/format-1/games.txt");
const SHEETS: &str = include_str!("../fixtures/format-1/sheets.jsonl");
const GAMES_2: &str = include_str!("../fixtures/format-2/games.txt");
const SHEETS_2: &str = include_str!("../fixtures/format-2/sheets.jsonl");

fn written(line: &Line) -> String {
    let struck_out = if line.active { "" } else { "|struck out" };
    format!(
        "{}|{}|{}|{}{struck_out}",
        line.side.index(),
        line.text,
        line.points,
        line.total
    )
}

fn shown(game: &AnyGame) -> Value {
    let sheet = game.sheet();
    let dealer = match game {
        AnyGame::Cribbage(game) if sheet.verdict.is_none() => Some(game.state().dealer().index()),
        _ => None,
    };
    json!({
        "sides": sheet.sides,
        "totals": sheet.totals,
        "lines": sheet.lines.iter().map(written).collect::<Vec<_>>(),
        "figures": sheet.figures,
        "standing": sheet.standing,
        "verdict": sheet.verdict,
        "to_play": sheet.to_play.map(Seat::index),
        "dealer": dealer,
    })
}

/// Whether a line says what release 0.1.0 wrote for it. Points that do not count are not shown now,
/// a word that a correction made longer is shown whole, and text that is no tile is in the note.
fn says_the_same(line: &Line, older: &str) -> bool {
    let [side, text, points, total, ref struck_out @ ..] = older.split('|').collect::<Vec<_>>()[..]
    else {
        return false;
    };
    [side, total] == [line.side.index().to_string(), line.total.to_string()]
        && line.active == struck_out.is_empty()
        && (points == line.points.to_string() || (!line.active && line.points == 0))
        && (line.text.contains(text) || line.note.ends_with(&format!("Entered as: {text}")))
}

#[test]
fn every_game_in_format_1_opens_with_its_sheet_and_keeps_it_when_saved_again() {
    assert_eq!((GAMES.lines().count(), SHEETS.lines().count()), (105, 105));
    let mut other_figures = Vec::new();

    for (text, sheet) in GAMES.lines().zip(SHEETS.lines()) {
        let saved = SavedGame::read(text).unwrap();
        let (shown, older) = (
            shown(&saved.game),
            serde_json::from_str::<Value>(sheet).unwrap(),
        );
        for part in [
            "sides", "totals", "standing", "verdict", "to_play", "dealer",
        ] {
            assert_eq!(shown[part], older[part], "{text}");
        }

        let all = |sheet: &Value, part: &str| sheet[part].as_array().unwrap().clone();
        for (line, older) in saved.game.sheet().lines.iter().zip_eq(all(&older, "lines")) {
            assert!(
                says_the_same(line, older.as_str().unwrap()),
                "{line:?} {older}"
            );
        }
        let figures = all(&shown, "figures")
            .into_iter()
            .zip_eq(all(&older, "figures"));
        other_figures.extend(
            figures
                .filter(|(now, then)| now != then)
                .map(|(now, _)| now[0].clone()),
        );
        assert_eq!(SavedGame::read(&saved.write()), Ok(saved), "{text}");
    }

    // Two best plays are those longer words. Four games had a bingo corrected to less than its bonus.
    assert_eq!(
        other_figures,
        [
            "Best play",
            "Bingos",
            "Bingos",
            "Best play",
            "Bingos",
            "Bingos"
        ]
    );
}

#[test]
fn every_game_in_format_2_opens_with_its_sheet_and_its_deals() {
    assert_eq!(
        (GAMES_2.lines().count(), SHEETS_2.lines().count()),
        (60, 60)
    );

    for (text, sheet) in GAMES_2.lines().zip(SHEETS_2.lines()) {
        let saved = SavedGame::read(text).unwrap();
        let deals = match &saved.game {
            AnyGame::Cribbage(game) => game.state().deals(),
            AnyGame::Scrabble(_) => &[],
        };
        let mut shown = shown(&saved.game);
        shown.as_object_mut().unwrap().remove("dealer");
        shown["dealers"] = deals.iter().map(|deal| deal.dealer().index()).collect();

        assert_eq!(
            shown,
            serde_json::from_str::<Value>(sheet).unwrap(),
            "{text}"
        );
        assert_eq!(SavedGame::read(&saved.write()), Ok(saved), "{text}");
    }
}

#[test]
fn games_in_format_2_make_the_same_records() {
    let csv = |kind: GameKind| {
        let games = GAMES_2.lines().map(|text| SavedGame::read(text).unwrap());
        let games = games.filter(|saved| saved.game.kind() == kind);
        let summaries = games.map(|saved| Arc::new(Summary::of("", &saved)));
        Records::new(summaries.collect(), Merges::default()).csv(english())
    };
    assert_eq!(
        csv(GameKind::Cribbage) + &csv(GameKind::Scrabble),
        include_str!("../fixtures/format-2/records.csv")
    );
}

#[test]
fn a_record_that_format_2_had_opened_came_from_someone_else() {
    let own = GAMES_2.lines().nth(1).unwrap();
    let opened = own.replace(r#"},"log""#, r#","imported":true},"log""#);
    let is_received = |text: &str| SavedGame::read(text).unwrap().is_received;
    assert_eq!([is_received(own), is_received(&opened)], [false, true]);
}
