//! The text of a field, and who hears of each edit to it.

use std::ops::Range;

use leptos::prelude::*;
use tilepeg::calculator::scrabble::Edit;
use web_sys::Event;

use super::Binding;
use crate::ui::browser::selection;

/// Made from whatever makes a [`Binding`], unless it matters what an edit replaced.
#[derive(Clone, Copy)]
pub struct Editing {
    text: Signal<String>,
    on_edit: Callback<Edit>,
    selection: StoredValue<Range<usize>>,
}

impl Editing {
    pub fn new(
        text: impl Fn() -> String + Send + Sync + 'static,
        on_edit: impl Fn(Edit) + Send + Sync + 'static,
    ) -> Self {
        Self {
            text: Signal::derive(text),
            on_edit: Callback::new(on_edit),
            selection: StoredValue::default(),
        }
    }

    fn of(text: Binding<String>) -> Self {
        Self::new(move || text.get(), move |edit| text.set(edit.text))
    }

    pub(super) fn text(self) -> String {
        self.text.get()
    }

    pub(super) fn before_input(self, event: &Event) {
        self.selection.set_value(selection::at(event));
    }

    pub(super) fn input(self, event: &Event) {
        let selection = std::mem::take(&mut *self.selection.write_value());
        self.on_edit.run(Edit {
            selection,
            text: event_target_value(event),
            caret: selection::at(event).end,
        });
    }
}

impl<T: Into<Binding<String>>> From<T> for Editing {
    fn from(text: T) -> Self {
        Self::of(text.into())
    }
}
