//! Format 1 showed some entries in the words that were typed, and format 2 kept those words.

use itertools::Itertools;

use crate::scrabble::game::Game;

/// `game`, with each entry's older wording in its note if that says anything that the sheet does not.
pub fn keep_in_notes(game: Game, wordings: &[Option<String>]) -> Game {
    let mut log = game.log().to_vec();
    let mut has_kept_any = false;

    for ((entry, line), wording) in log.iter_mut().zip(&game.sheet().lines).zip(wordings) {
        if let Some(wording) = wording
            .as_ref()
            .filter(|wording| says_more(wording, &line.text))
        {
            let note = format!("{}\nEntered as: {wording}", entry.note());
            *entry = entry.clone().with_note(&note);
            has_kept_any = true;
        }
    }

    match has_kept_any {
        true => Game::from_log(game.setup().clone(), log).unwrap_or(game),
        false => game,
    }
}

/// Case, order, spaces and the marks between tiles say nothing.
fn says_more(older: &str, today: &str) -> bool {
    let letters = |text: &str| {
        let is_mark = |c: &char| c.is_whitespace() || ",[]".contains(*c);
        let upper = text.to_uppercase();
        upper.chars().filter(|c| !is_mark(c)).sorted_unstable()
    };
    let mut shown = letters(today);
    letters(older).any(|c| !shown.contains(&c))
}
