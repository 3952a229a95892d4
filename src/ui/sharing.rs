//! The actions under every calculator's result.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tilepeg::link::Link;

use super::app::App;
use super::browser::{clipboard, history};
use super::dom::{El, div, p};
use super::widgets::{button, selectable};

/// Copy result, Copy link and Reset. `summary` gives `None` while there is no result.
pub fn actions(app: App, link: RwSignal<Link>, summary: Signal<Option<String>>) -> El {
    let copy_result = button("Copy result", move || copy(app, "Result", summary.get().unwrap_or_default()));
    let reset = move || {
        let before = link.get();
        link.update(Link::reset);
        if link.get() != before {
            app.overlay.say_with_undo("Cleared.", move || link.set(before.clone()));
        }
    };
    div("actions")
        .child(copy_result.enabled_if(move || summary.with(Option::is_some)))
        .child(button("Copy link", move || {
            copy(app, "Link", format!("{}{}", history::page_url(), link.get()))
        }))
        .child(button("Reset", reset))
}

/// Copies `text`, or shows it to be selected where the clipboard is out of reach.
pub fn copy(app: App, what: &'static str, text: String) {
    let copied = clipboard::write(&text);
    spawn_local(async move {
        if copied.await {
            app.overlay.say(&format!("{what} copied."));
        } else {
            let advice = "This browser does not let the page copy. Select the text and copy it yourself.";
            app.overlay.open(what, move || vec![p("", advice), selectable(what, &text)]);
        }
    });
}
