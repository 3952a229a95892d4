//! `tilepeg link`

use std::time::SystemTime;

use serde::Serialize;
use tilepeg::calculator::Notices;
use tilepeg::formats::backup::Restore;
use tilepeg::formats::link::Link;
use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::scrabble::game::review::imported;

use crate::file;
use crate::input::RecordArgs;
use crate::output::{self, Failure, Output};

#[derive(Serialize)]
struct Json {
    link: String,
}

pub fn run(args: &RecordArgs, output: Output) -> Result<(), Failure> {
    let bytes = args.bytes()?;
    let text = file::text(&bytes, args.encoding.encoding)?;
    let is_saved_game = ["{", "format="]
        .iter()
        .any(|start| text.trim_start().starts_with(start));

    let saved = match is_saved_game {
        true => saved_game(&text)?,
        false => recorded_game(args, &bytes)?,
    };
    let link = Link::of_game(&saved)
        .map_err(Failure::unusable)?
        .to_string();
    output.print(&link.clone(), &Json { link })
}

/// A backup will do, if it has just one game.
fn saved_game(text: &str) -> Result<SavedGame, Failure> {
    let mut games = Restore::plan(text, &[]).new;
    match games.len() {
        0 => SavedGame::read(text)
            .map_err(|error| Failure::unusable(format!("The game cannot be opened: {error}."))),
        1 => Ok(games.remove(0)),
        count => Err(Failure::unusable(format!(
            "The file has {count} games, and a link holds one."
        ))),
    }
}

fn recorded_game(args: &RecordArgs, bytes: &[u8]) -> Result<SavedGame, Failure> {
    let mut of_rules = Notices::default();
    let replay = args.replay_of(bytes, &mut of_rules)?;
    output::notices(&of_rules);
    for remark in replay.remarks() {
        output::notice(remark);
    }

    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let game = AnyGame::Scrabble(imported(replay.into_game()));
    let mut saved = SavedGame::new(now.as_millis() as u64, game);
    saved.is_received = true;
    Ok(saved)
}
