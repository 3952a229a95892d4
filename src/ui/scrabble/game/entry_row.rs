//! A turn's field and its Enter button, and keeping a phone's keyboard up around them.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use super::draft::Draft;
use crate::ui::widgets::{Button, Look};

/// A tap on one of its buttons leaves the focus in the field, and so the keyboard up.
#[component]
pub fn KeepsKeyboard(class: &'static str, children: Children) -> AnyView {
    let keep_focus = move |event: MouseEvent| {
        let is_on_field = event_target::<Element>(&event).has_type::<HtmlInputElement>();
        if focused_field().is_some() && !is_on_field {
            event.prevent_default();
        }
    };

    view! { <div class=class on:mousedown=keep_focus>{children()}</div> }.into_any()
}

/// It shows the score that it will enter.
#[component]
pub fn EnterButton(draft: Draft, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let reading = draft.laying.reading;
    let points = move || reading.read().points();
    let label = move || match points() {
        Some(points) => t!(enter_points, points),
        None => t!(enter).to_owned(),
    };

    view! { <Button label look=Look::Primary class="enter" disabled=move || points().is_none() on_press /> }
}

pub fn put_keyboard_away() {
    if let Some(field) = focused_field() {
        let _ = field.blur();
    }
}

/// Moves the focus from a turn's field to the button beside it.
pub fn focus_enter_button() -> Option<()> {
    let row = focused_field()?.closest(".entry-row").ok()??;
    let button: HtmlElement = row.query_selector(".enter").ok()??.unchecked_into();
    button.focus().ok()
}

/// Whether a keyboard, and not a finger, has put the focus where it is.
pub fn is_focus_by_keyboard() -> bool {
    let focused = document().active_element();
    focused.is_some_and(|element| element.matches(":focus-visible") == Ok(true))
}

fn focused_field() -> Option<HtmlInputElement> {
    document().active_element()?.dyn_into().ok()
}
