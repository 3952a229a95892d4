//! `tilepeg replay`

use serde::Serialize;
use tilepeg::calculator::Notices;
use tilepeg::formats::gcg::Replay;
use tilepeg::scrabble::WordScore;
use tilepeg::table::Sheet;

use crate::input::RecordArgs;
use crate::output::{self, Failure, Output};

#[derive(Serialize)]
struct Json<'a> {
    plays: Vec<PlayJson<'a>>,
    players: Vec<PlayerJson<'a>>,
    notices: Vec<String>,
}

#[derive(Serialize)]
struct PlayJson<'a> {
    line: usize,
    player: &'a str,
    position: String,
    words: Vec<String>,
    recorded: i32,
    computed: u32,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    name: &'a str,
    score: i32,
}

pub fn run(args: &RecordArgs, output: Output) -> Result<(), Failure> {
    let mut of_rules = Notices::default();
    let replay = args.replay(&mut of_rules)?;
    let json = json(&replay, &of_rules);
    for notice in &json.notices {
        output::notice(notice);
    }
    output.print(&table(replay.game().sheet()), &json)?;

    if replay.disagreements().is_empty() {
        Ok(())
    } else {
        Err(Failure::Disagrees(
            "The record disagrees with the rules.".into(),
        ))
    }
}

fn table(sheet: &Sheet) -> String {
    let names = sheet.sides.iter().map(|name| name.chars().count());
    let width = names.max().unwrap_or(0);

    let mut text = String::new();
    for line in &sheet.lines {
        let name = sheet.name(line.side);
        text += &format!(
            "{name:<width$}  {:<26}{:>+5}{:>6}\n",
            line.text, line.points, line.total
        );
    }
    text + &sheet.scoreline()
}

fn json<'a>(replay: &'a Replay, of_rules: &'a Notices) -> Json<'a> {
    let sheet = replay.game().sheet();
    let plays = replay.plays().iter().map(|play| PlayJson {
        line: play.line(),
        player: sheet.name(play.seat()),
        position: play.score().play().position().to_string(),
        words: play.score().words().iter().map(WordScore::word).collect(),
        recorded: play.recorded(),
        computed: play.score().total(),
    });
    let players = sheet.columns().map(|seat| PlayerJson {
        name: sheet.name(seat),
        score: sheet.total(seat),
    });

    Json {
        plays: plays.collect(),
        players: players.collect(),
        notices: (of_rules.iter().map(ToString::to_string))
            .chain([replay.notices(), replay.disagreements()].concat())
            .collect(),
    }
}
