//! The eight views. All but Word are parts.

use leptos::prelude::*;
use tilepeg::formats::link::View;

use crate::ui::widgets::{Fetch, Fetched, part};
use crate::ui::{cribbage, scrabble};

part!(board() => scrabble::BoardView());
part!(list() => scrabble::ListView());
part!(scrabble_game() => scrabble::GameView());
part!(hand() => cribbage::HandView());
part!(pegging() => cribbage::PeggingView());
part!(discard() => cribbage::DiscardView());
part!(cribbage_game() => cribbage::GameView());

fn part_of(view: View) -> Option<fn() -> Fetch> {
    Some(match view {
        View::Word => return None,
        View::Board => board,
        View::Scrabble => scrabble_game,
        View::List => list,
        View::Hand => hand,
        View::Pegging => pegging,
        View::Discard => discard,
        View::Cribbage => cribbage_game,
    })
}

pub fn build(view: View) -> AnyView {
    match part_of(view) {
        Some(part) => view! { <Fetched part /> }.into_any(),
        None => view! { <scrabble::WordView /> }.into_any(),
    }
}

/// Sends for a view's part ahead of its being shown, which is when any failure is told.
pub fn fetch_ahead(view: View) {
    if let Some(part) = part_of(view) {
        wasm_bindgen_futures::spawn_local(async move { drop(part().await) });
    }
}

pub fn title(view: View) -> &'static str {
    match view {
        View::Word => t!(score_a_scrabble_word),
        View::Board => t!(find_best_scrabble_play),
        View::Scrabble => t!(keep_game_scrabble),
        View::List => t!(score_list_scrabble_words),
        View::Hand => t!(count_a_cribbage_hand),
        View::Pegging => t!(count_cribbage_pegging),
        View::Discard => t!(choose_a_cribbage_discard),
        View::Cribbage => t!(keep_game_cribbage),
    }
}
