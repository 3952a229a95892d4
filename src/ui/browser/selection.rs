//! What is selected in a field.

use std::ops::Range;

use js_sys::Reflect;
use web_sys::Event;

/// In the field that an event is about, in UTF-16 units. It is empty where there is only a caret.
pub fn at(event: &Event) -> Range<usize> {
    // An input and a text area have these properties under no common type.
    let place = |name: &str| {
        Reflect::get(&event.target()?.into(), &name.into())
            .ok()?
            .as_f64()
    };
    let [start, end] = ["selectionStart", "selectionEnd"].map(|name| place(name).unwrap_or(0.0));
    start as usize..end as usize
}
