//! Format 1 showed some entries in the words that were typed, and format 2 kept those words.

use itertools::Itertools;

use crate::scrabble::game::{Action, Exchange, Game};

/// `game`, with each entry's older wording in its note if that says anything that the entry does not.
pub fn keep_in_notes(game: Game, wordings: &[Option<String>]) -> Game {
    let mut log = game.log().to_vec();
    let mut has_kept_any = false;

    for (index, (entry, wording)) in log.iter_mut().zip(wordings).enumerate() {
        if let Some(wording) = wording
            .as_ref()
            .filter(|wording| says_more(wording, &kept_of(&game, index)))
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

/// All that the entry itself holds, in the words of format 1.
fn kept_of(game: &Game, index: usize) -> String {
    let set = game.set();
    match game.log()[index].action() {
        Action::Exchange(Exchange::Count(count)) => format!("Exchange {count}"),
        Action::Exchange(Exchange::Tiles(tiles)) => format!("Exchange {}", tiles.text(set)),
        Action::WentOut(_) => format!("Out, gaining {}", game.outcomes()[index].gained.text(set)),
        Action::Leftover(tiles) => format!("Rack {}", tiles.text(set)),
        Action::Adjustment { reason, .. } => reason.clone(),
        _ => game.words_played(index),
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
