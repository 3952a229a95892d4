//! The List view.

use std::rc::Rc;

use leptos::prelude::*;
use tilepeg::link::{Link, View, tiles};
use tilepeg::list::{Order, Results, Row, Scorer};
use tilepeg::text::{hundredths, too_large};

use super::set_chooser::{chosen_set, set_chooser};
use crate::ui::app::App;
use crate::ui::browser::{clipboard, files, task};
use crate::ui::calculator::{columns, guide};
use crate::ui::chart::{Chart, Series, chart};
use crate::ui::dom::{El, div, effect, el, live, p, span};
use crate::ui::widgets::{Outlet, Value, button, empty_state, facts, labelled, notice, segments, text_area};

/// Room for the whole English list three times over.
const MAX_BYTES: usize = 10_000_000;
/// A longer text would make its field slow, so it is held apart, as a file is.
const MAX_IN_FIELD: usize = 100_000;
const ROWS_BETWEEN_PAUSES: usize = 5000;
const PAGE: usize = 25;
const EXAMPLE: &str = "word,dl,times,bingo\nquiz,1,3,\njog,,2,\nretains,,2,yes\ncat,,,\nquixotic,4,9,yes";

#[derive(Clone, Copy)]
struct List {
    link: RwSignal<Link>,
    typed: Value,
    /// A file's text, or a long paste, which stands in for what is typed; and its name.
    held: Value,
    held_name: Value,
    results: RwSignal<Rc<Results>, LocalStorage>,
    /// Counts the scorings begun, so that an outdated one can stop.
    runs: RwSignal<usize>,
    progress: Value,
    messages: Outlet,
}

pub fn list_view(app: App) -> El {
    let [typed, held, held_name, progress] = [(); 4].map(|()| Value::own(""));
    let (link, results) = (app.link(View::List), RwSignal::new_local(Rc::default()));
    let list = List {
        link,
        typed,
        held,
        held_name,
        results,
        runs: RwSignal::new(0),
        progress,
        messages: Outlet::new(),
    };
    effect(move || {
        let text = if held_name.get().is_empty() { typed.get() } else { held.get() };
        *list.runs.write_untracked() += 1;
        link.track();
        task::spawn(list.score(text));
    });
    let has_rows = move || results.get().count(Order::Input) > 0;
    let data = Memo::new(move |_| spread_chart(&results.get()));
    let result = div("")
        .child(
            empty_state(
                "Paste words or open a file, to score them all.",
                button("Try a table", move || typed.set(EXAMPLE)),
            )
            .shown_if(move || !has_rows()),
        )
        .child(
            div("stack")
                .shown_if(has_rows)
                .child(live(move || vec![figures(&results.get())]))
                .child(chart(app, data))
                .child(list.table()),
        );
    div("stack")
        .child(columns(list.input(app), result))
        .child(guide(include_str!("../guides/list.html"), None))
}

impl List {
    fn input(self, app: App) -> El {
        let area = text_area(self.typed).attr("placeholder", "cat dog quiz").on("paste", move |event| {
            if let Some(text) = clipboard::pasted(&event).filter(|text| text.len() > MAX_IN_FIELD) {
                event.prevent_default();
                self.hold("Pasted text", &text);
            }
        });
        let open = files::open_button("Open a file", MAX_BYTES, move |file| match file {
            Ok(file) => self.hold(&file.name, &String::from(file.text)),
            Err(reason) => self.messages.show(vec![notice(&reason)]),
        });
        let is_held = move || !self.held_name.get().is_empty();
        let clear = move || {
            let (text, name, typed) = (self.held.get(), self.held_name.get(), self.typed.get());
            self.hold("", "");
            self.typed.set("");
            app.overlay.say_with_undo("Cleared.", move || {
                self.hold(&name, &text);
                self.typed.set(&typed);
            });
        };
        div("")
            .child(labelled("Words", area).shown_if(move || !is_held()))
            .child(
                p("remark", "")
                    .live_text(move || format!("From: {}", self.held_name.get()))
                    .shown_if(is_held),
            )
            .child(div("actions").child(open).child(button("Reset", clear)))
            .child(
                p("hint", "")
                    .attr("role", "status")
                    .live_text(move || self.progress.get())
                    .shown_if(move || !self.progress.get().is_empty()),
            )
            .child(self.messages.place())
            .child(set_chooser(app, self.link))
    }

    fn hold(self, name: &str, text: &str) {
        self.held.set(text);
        self.held_name.set(name);
    }

    async fn score(self, text: String) {
        let (run, mut results) = (self.runs.get(), Results::default());
        let scorer = Scorer::new(&text, chosen_set(self.link)).map_err(|error| error.to_string());
        let notices = match scorer {
            _ if text.chars().count() > MAX_BYTES => vec![too_large(MAX_BYTES)],
            Err(reason) => vec![reason],
            Ok(mut scorer) => {
                while let Some(row) = scorer.next_row() {
                    results.add(row);
                    if results.count(Order::Input) % ROWS_BETWEEN_PAUSES == 0 {
                        self.progress
                            .set(&format!("Scoring: {}%", 100 - scorer.remaining() * 100 / text.len()));
                        task::pause().await;
                        if self.runs.get() != run {
                            return;
                        }
                    }
                }
                scorer.notices.into_iter().chain(results.notices()).collect()
            }
        };
        self.progress.set("");
        self.messages.show(notices.iter().map(|text| notice(text)).collect());
        self.results.set(Rc::new(results));
    }

    fn table(self) -> El {
        let (chosen, first) = (Value::own(""), RwSignal::new(0));
        let order = move || match chosen.get().as_str() {
            "input" => Order::Input,
            "noted" => Order::Noted,
            _ => Order::Score,
        };
        let count = move || self.results.get().count(order());
        effect(move || {
            count();
            first.set(0);
        });
        let rows = el("ol", "rows words").live(move || {
            self.results.get().page(order(), first.get(), PAGE).iter().map(|row| self.row(row)).collect()
        });
        let range = move || {
            format!("{} to {} of {}", count().min(first.get() + 1), count().min(first.get() + PAGE), count())
        };
        let pages = div("spread")
            .child(
                button("Back", move || first.set(first.get().saturating_sub(PAGE)))
                    .enabled_if(move || first.get() > 0),
            )
            .child(span("hint page-range", "").attr("role", "status").live_text(range))
            .child(
                button("Next", move || first.set(first.get() + PAGE))
                    .enabled_if(move || first.get() + PAGE < count()),
            );
        div("stack")
            .child(
                button("Download CSV", move || {
                    files::save("tilepeg-list.csv", &self.results.get().csv(order()))
                })
                .with_class("primary"),
            )
            .child(segments("Order", chosen, &[("", "By score"), ("input", "As given"), ("noted", "Notes")]))
            .child(pages)
            .child(rows)
    }

    fn row(self, row: &Row) -> El {
        let line = el(if row.link.is_some() { "a" } else { "div" }, "row-button");
        if let Some(mut link) = row.link.clone() {
            tiles::copy(&self.link.get(), &mut link);
            line.set("href", Some(&link.to_string()));
        }
        let about = span("row-main", "").child(el("b", "").text(&row.word)).child(span("hint", &row.note));
        el("li", "").child(
            line.child(about)
                .child(span("row-points", &row.total.map(|total| total.to_string()).unwrap_or_default())),
        )
    }
}

fn figures(results: &Results) -> El {
    let average = hundredths(results.sum() as f64 / results.scored().max(1) as f64);
    let figures = facts(&[
        ("Words", results.scored().to_string()),
        ("Total", results.sum().to_string()),
        ("Average", average),
    ]);
    figures.find_all("dd")[1].set("data-testid", Some("total"));
    figures
}

fn spread_chart(results: &Results) -> Chart {
    let (width, bands) = results.spread();
    let title =
        if width == 1 { "Words by score".to_owned() } else { format!("Words by score, in bands of {width}") };
    let words = Series::new("Words", 2, bands.iter().map(|band| band.1 as i32).collect());
    Chart::bars(&title, bands.iter().map(|band| band.0.to_string()).collect(), vec![words])
}
