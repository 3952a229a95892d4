//! Says that a puzzle is that of a day.

use leptos::prelude::*;
use tilepeg::calculator::Day;

use super::Text;
use crate::ui::browser::clock;

#[component]
pub fn DayLabel(#[prop(into)] day: Signal<Option<Day>>) -> impl IntoView {
    let text = move || match day.get() {
        Some(day) if day.to_string() == clock::today() => t!(today_puzzle).to_owned(),
        Some(day) => t!(the_puzzle_of_day, day = day.to_string()),
        None => String::new(),
    };

    view! { <Text class="rules" test_id="day" text /> }
}
