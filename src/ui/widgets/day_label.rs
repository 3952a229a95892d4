//! Says that a puzzle is that of a day.

use leptos::prelude::*;
use tilepeg::shell::calculator::Day;

use super::Text;
use crate::ui::browser::clock;

#[component]
pub fn DayLabel(#[prop(into)] day: Signal<Option<Day>>) -> impl IntoView {
    let text = move || match day.get() {
        Some(day) if day.to_string() == clock::today() => "Today’s puzzle".to_owned(),
        Some(day) => format!("The puzzle of {day}"),
        None => String::new(),
    };

    view! { <Text class="rules" test_id="day" text /> }
}
