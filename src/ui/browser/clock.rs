//! The time, and chance.

use js_sys::{Date, Math};
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::ui::language::language;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// The day of a moment, as the player's language writes it.
pub fn day(moment: u64) -> String {
    Date::new(&(moment as f64).into())
        .to_locale_date_string(&locale(), &JsValue::UNDEFINED)
        .into()
}

/// Its day and time, which tell two games of one evening apart.
pub fn day_and_time(moment: u64) -> String {
    Date::new(&(moment as f64).into())
        .to_locale_string(&locale(), &JsValue::UNDEFINED)
        .into()
}

/// The date in UTC, which is the same for everyone: `2026-12-26`.
pub fn today() -> String {
    Date::new_0().to_iso_string().slice(0, 10).into()
}

/// The local date and time, fit for a file's name: `2026-12-26-193005`.
pub fn stamp() -> String {
    let now = Date::new_0();
    let date = format!(
        "{}-{:02}-{:02}",
        now.get_full_year(),
        now.get_month() + 1,
        now.get_date()
    );
    format!(
        "{date}-{:02}{:02}{:02}",
        now.get_hours(),
        now.get_minutes(),
        now.get_seconds()
    )
}

pub fn random_below(limit: usize) -> usize {
    (Math::random() * limit as f64) as usize
}

pub fn random_number() -> u32 {
    (Math::random() * f64::from(u32::MAX)) as u32
}

/// The browser's own, with its region, unless the page is in another language.
fn locale() -> String {
    let (of_browser, ours) = (window().navigator().language(), language().tag());
    of_browser
        .filter(|tag| tag.starts_with(ours))
        .unwrap_or(ours.to_owned())
}
