//! Looking a word up without leaving the game.

use leptos::prelude::*;
use tilepeg::scrabble::TileSet;

use crate::ui::scrabble::word_check::WordLookUp;
use crate::ui::widgets::TextField;

#[component]
pub fn LookUp(set: Signal<TileSet>) -> impl IntoView {
    let text = RwSignal::new(String::new());

    view! {
        <TextField label=t!(word_to_look_up) text />
        <WordLookUp set words=text />
    }
}
