//! The board on which a word is being laid.

use leptos::html::Div;
use leptos::prelude::*;
use tilepeg::scrabble::Square;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::ui::browser::screen::on_resize;
use crate::ui::scrabble::board::{BoardPicture, Scene};

/// The board with the preview. Where it has too little room, it scrolls to the word.
#[component]
pub fn BoardWindow(scene: Memo<Scene>, #[prop(into)] on_tap: Callback<Square>) -> impl IntoView {
    let window = NodeRef::<Div>::new();
    let follow = move || {
        if let Some(window) = window.try_get_untracked().flatten() {
            scroll_to_word(&window);
        }
    };
    Effect::new(move || {
        if let Some(window) = window.get() {
            on_resize(&window, follow);
        }
    });
    Effect::new(move || scene.with(|_| request_animation_frame(follow)));

    view! {
        <div class="board-window" node_ref=window>
            <BoardPicture scene on_tap />
        </div>
    }
}

/// Scrolls as little as will do, so that the square under a finger seldom moves.
fn scroll_to_word(window: &Element) -> Option<()> {
    if window.scroll_height() <= window.client_height() {
        return None;
    }
    let squares = window.query_selector_all(".new, .aimed").ok()?;
    let first: Element = squares.get(0)?.unchecked_into();
    let last: Element = squares.get(squares.length() - 1)?.unchecked_into();

    let frame = window.get_bounding_client_rect();
    let below = last.get_bounding_client_rect().bottom() - frame.bottom();
    let room_above = first.get_bounding_client_rect().top() - frame.top();
    window.scroll_by_with_x_and_y(0.0, below.max(0.0).ceil().min(room_above.floor()));
    Some(())
}
