//! "Save as image": the result and its chart as a PNG, for blogs that allow no frames.

use leptos::prelude::*;

use super::{Shareable, copy};
use crate::ui::app::App;
use crate::ui::chart::picture;
use crate::ui::dom::{div, el};
use crate::ui::widgets::{button, labelled, selectable};

pub fn open(app: App, result: Shareable) {
    app.overlay.open("Save as image", move || {
        let (summary, chart, url) = (result.summary.get(), result.chart.get(), result.url());
        let png = picture::png(&summary, &chart, &url);
        let sentences = summary.lines().map(|line| line.trim_end_matches('.'));
        let alt = format!("{}. {}", tilepeg::text::join(sentences, ". "), chart.description());
        let name = format!("tilepeg-{}.png", result.link.get().view().id());
        let download =
            el("a", "button primary").attr("href", &png).attr("download", &name).text("Download PNG");
        let copier = |label, what, text: &str| {
            let text = text.to_owned();
            button(label, move || copy(app, what, text.clone()))
        };
        vec![
            el("img", "picture").attr("src", &png).attr("alt", &alt),
            div("actions").child(download).child(copier("Copy alt text", "Alt text", &alt)).child(copier(
                "Copy link",
                "Link",
                &url,
            )),
            labelled("Alt text", selectable("Alt text").text(&alt)),
        ]
    });
}
