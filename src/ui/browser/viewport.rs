//! The part of the page that a phone's keyboard leaves in sight.
//!
//! A keyboard shrinks only the visual viewport, of which style sheets know nothing.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, VisualViewport};

use super::events::listen;

/// With fewer pixels of height than this, a keyboard is most likely up.
const SHORT: f64 = 500.0;

/// Gives the root `--visible-top` and `--visible-height`, and the class `short` while little is in
/// sight. It does so until the current component is cleaned up.
pub fn follow() {
    let Some(viewport) = window().visual_viewport() else {
        return;
    };

    publish(&viewport);
    for event in ["resize", "scroll"] {
        let source = viewport.clone();
        listen(&viewport, event, move |_| {
            publish(&source);
        });
    }
}

fn publish(viewport: &VisualViewport) -> Option<()> {
    let top = viewport.offset_top();
    let height = viewport.height();
    // Pinching shrinks the viewport too, with no keyboard.
    let is_short = height * viewport.scale() < SHORT;

    let root: HtmlElement = document().document_element()?.unchecked_into();
    let style = HtmlElement::style(&root);
    for (property, pixels) in [("--visible-top", top), ("--visible-height", height)] {
        let _ = style.set_property(property, &format!("{}px", pixels.round() as i32));
    }
    let _ = root.class_list().toggle_with_force("short", is_short);
    Some(())
}
