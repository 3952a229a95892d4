//! Keeps the word in Board's field and the play in its link in step.
//!
//! The link holds the play, and the field only the word that is being typed. So typing rewrites the
//! link's play, and a play from elsewhere, such as Undo, starts the field again.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::{TurnInput, WordInput};
use tilepeg::formats::link::View;
use tilepeg::scrabble::PlayScore;

use super::analysis::Analysis;
use crate::ui::browser::scratch;
use crate::ui::state::App;

/// The link and the field, as they stood when they were last in step.
struct Seen {
    /// The link's position and play, and whether that is a puzzle's secret.
    linked: (String, String, bool),
    /// The field's play, or its text if that has no place.
    typed: Result<PlayScore, String>,
}

pub fn follow(analysis: Analysis) {
    let app = App::get();
    let laying = analysis.laying;
    let link = move || app.inputs.link(View::Board).to_string();

    // The field outlasts a visit to another view, and a reload. A frame remembers nothing.
    let draft = scratch::get().board;
    match draft.filter(|(drafted_at, _)| !app.embedded && *drafted_at == untrack(link)) {
        Some((_, input)) => laying.start_again(input),
        None => laying.start_again(untrack(|| unread_play(analysis))),
    }
    if !app.embedded {
        Effect::new(move || {
            scratch::change(|scratch| scratch.board = Some((link(), laying.input())));
        });
    }

    Effect::new(move |earlier: Option<Seen>| {
        let now = seen(analysis);
        untrack(|| {
            match earlier {
                Some(earlier) if earlier.linked != now.linked => {
                    laying.start_again(unread_play(analysis))
                }
                Some(earlier) if earlier.typed != now.typed && !analysis.is_asking.get() => {
                    link_typed_word(analysis, now.typed);
                }
                _ => {}
            }
            seen(analysis)
        })
    });
}

fn seen(analysis: Analysis) -> Seen {
    let input = analysis.input.get();
    let word = analysis.laying.placing.word();
    Seen {
        linked: (input.board, input.play, input.puzzle.is_asking()),
        typed: analysis
            .laying
            .reading
            .read()
            .preview()
            .cloned()
            .ok_or(word),
    }
}

/// A word with no place goes in the link as it is, so that nobody is shown another play for it.
fn link_typed_word(analysis: Analysis, typed: Result<PlayScore, String>) {
    match typed {
        Ok(score) => analysis
            .input
            .write()
            .pick(&analysis.set.read(), Some(&score)),
        Err(word) => analysis.input.write().play = word,
    }
}

/// A link's play that could not be scored, to be put right in the field.
fn unread_play(analysis: Analysis) -> TurnInput {
    let is_unread = analysis.reading.read().play.is_none() && !analysis.is_asking.get();
    let play = analysis.input.read().play.clone();
    TurnInput {
        word: WordInput::plain(if is_unread { &play } else { "" }),
        ..TurnInput::default()
    }
}
