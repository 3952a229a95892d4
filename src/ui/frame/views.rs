//! The eight views. All but Word and Hand are parts.

use leptos::prelude::*;
use tilepeg::shell::link::View;

use crate::ui::widgets::{Fetched, part};
use crate::ui::{cribbage, scrabble};

part!(board() => scrabble::BoardView());
part!(list() => scrabble::ListView());
part!(scrabble_game() => scrabble::GameView());
part!(pegging() => cribbage::PeggingView());
part!(discard() => cribbage::DiscardView());
part!(cribbage_game() => cribbage::GameView());

pub fn build(view: View) -> AnyView {
    let part = match view {
        View::Word => return view! { <scrabble::WordView /> }.into_any(),
        View::Hand => return view! { <cribbage::HandView /> }.into_any(),
        View::Board => board,
        View::Scrabble => scrabble_game,
        View::List => list,
        View::Pegging => pegging,
        View::Discard => discard,
        View::Cribbage => cribbage_game,
    };
    view! { <Fetched part /> }.into_any()
}

pub fn title(view: View) -> &'static str {
    match view {
        View::Word => "Score a Scrabble word",
        View::Board => "Find the best Scrabble play",
        View::Scrabble => "Keep a game of Scrabble",
        View::List => "Score a list of Scrabble words",
        View::Hand => "Count a cribbage hand",
        View::Pegging => "Count cribbage pegging",
        View::Discard => "Choose a cribbage discard",
        View::Cribbage => "Keep a game of cribbage",
    }
}
