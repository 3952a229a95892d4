//! The splash in index.html, which paints before the module arrives.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::WordInput;
use tilepeg::formats::link::View;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::ui::browser::{history, screen::focus};
use crate::ui::state::App;

/// Removes the splash. What was typed in its field moves to the Word view's, with the focus.
pub fn take_over(app: App) {
    let field = document().get_element_by_id("early-word");
    if let Some(field) = field.and_then(|field| field.dyn_into::<HtmlInputElement>().ok()) {
        let has_focus = document().active_element().as_ref() == Some(&field);
        if !field.value().is_empty() {
            app.inputs.word.set(WordInput::plain(&field.value()));
            if !app.embedded {
                history::replace(app.inputs.link(View::Word).to_string());
            }
        }
        if has_focus || !field.value().is_empty() {
            app.view.set(View::Word);
        }
        if has_focus {
            queue_microtask(|| focus(".word-field input"));
        }
    }

    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }

    // After a panic it is too late to word this.
    for (selector, text) in [
        ("#panic h2", t!(panic_title)),
        ("#panic p", t!(panic_text)),
        ("#panic button", t!(reload)),
    ] {
        if let Ok(Some(element)) = document().query_selector(selector) {
            element.set_text_content(Some(text));
        }
    }
}

/// For when the page's language could not be fetched.
pub fn report_failure() {
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.set_class_name("failed");
    }
}
