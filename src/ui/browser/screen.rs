//! Sizes and places on the screen.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

use super::events::listen;

/// The room that is left above an element that is scrolled to, in pixels.
const MARGIN: f64 = 8.0;

/// Calls `changed` once the element is laid out, and whenever its size changes, until the current
/// component or effect is cleaned up.
pub fn on_resize(element: &Element, changed: impl Fn() + 'static) {
    let callback = Closure::<dyn Fn()>::new(changed);
    let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) else {
        return;
    };
    observer.observe(element);

    let observing = StoredValue::new_local((observer, callback));
    on_cleanup(move || observing.with_value(|(observer, _)| observer.disconnect()));
}

/// The value that a style property has on an element.
pub fn style_of(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style
        .and_then(|style| style.get_property_value(property).ok())
        .unwrap_or_default()
}

/// Scrolls the top of an element into sight. Unlike `scrollIntoView`, it leaves the host of a frame alone.
pub fn reveal(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        window().scroll_by_with_x_and_y(0.0, element.get_bounding_client_rect().top() - MARGIN);
    }
}

/// Gives an element the focus, which brings it into sight.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Whether a media query holds, as it changes.
pub fn media_matches(query: &str) -> Signal<bool> {
    let matches = RwSignal::new(false);
    if let Ok(Some(list)) = window().match_media(query) {
        matches.set(list.matches());
        let changed = list.clone();
        listen(&list, "change", move |_| matches.set(changed.matches()));
    }
    matches.into()
}
