//! Ignores the second tap of a double tap, which would repeat the first or hit what it revealed.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, MouseEvent};

use crate::ui::browser::events::intercept;

/// Nobody sees a change and answers it in fewer milliseconds.
const DOUBLE_TAP_TIME: f64 = 400.0;
/// Where a slip would cost a second row, an unsteady hand is allowed for.
const SLOW_DOUBLE_TAP_TIME: f64 = 1200.0;

/// A tap on a control.
struct Tap {
    control: Element,
    /// Where the control was. A tap beside it is meant for its neighbour.
    place: DomRect,
    time: f64,
}

impl Tap {
    fn is_doubled_by(&self, click: &MouseEvent) -> bool {
        let across = self.place.left()..=self.place.right();
        let down = self.place.top()..=self.place.bottom();
        let is_in_place =
            across.contains(&click.client_x().into()) && down.contains(&click.client_y().into());
        let is_meant = self.control.has_attribute("data-repeats")
            && control_under(click).is_some_and(|control| control == self.control);

        let time = match self.control.has_attribute("data-removes-row") {
            true => SLOW_DOUBLE_TAP_TIME,
            false => DOUBLE_TAP_TIME,
        };

        click.time_stamp() - self.time < time && is_in_place && !is_meant
    }
}

/// A button that `repeats` takes both taps, as long as it stays where it is.
pub fn ignore_slips() {
    let last: Rc<RefCell<Option<Tap>>> = Rc::default();

    // The press before the click would give a revealed field the focus, and bring up the keyboard.
    let last_seen = last.clone();
    intercept(&document(), "mousedown", move |event| {
        if is_slip(&last_seen.borrow(), event.unchecked_ref()) {
            event.prevent_default();
        }
    });
    intercept(&document(), "click", move |event| {
        let click: &MouseEvent = event.unchecked_ref();
        // A key press has no count of clicks.
        if click.detail() == 0 {
            return;
        }

        if is_slip(&last.borrow(), click) {
            click.prevent_default();
            click.stop_immediate_propagation();
            return;
        }
        *last.borrow_mut() = control_under(click).map(|control| Tap {
            place: control.get_bounding_client_rect(),
            time: click.time_stamp(),
            control,
        });
    });
}

fn is_slip(last: &Option<Tap>, press: &MouseEvent) -> bool {
    last.as_ref().is_some_and(|last| last.is_doubled_by(press))
}

fn control_under(click: &MouseEvent) -> Option<Element> {
    let target: Element = click.target()?.dyn_into().ok()?;
    target.closest("button, a, summary").ok()?
}
