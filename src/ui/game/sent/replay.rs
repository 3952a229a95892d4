//! A sent game, turn by turn. Its stage is also the card in a blog.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::Sent;
use super::keeping::Keeping;
use crate::ui::browser::events::listen;
use crate::ui::chart::{Chart, Line, Plot};
use crate::ui::game::{StepScores, Steps, side_colour};
use crate::ui::widgets::{Block, Button, Group, Icon, Screen, Stage, Text};

/// Its children are the board or the pegs.
#[component]
pub fn Replay(
    sent: Sent,
    /// More about the turn on show, such as its rack.
    #[prop(optional, into)]
    detail: Signal<String>,
    /// A link to more of the game.
    #[prop(optional, into)]
    more: ViewFn,
    children: Children,
) -> impl IntoView {
    let steps = sent.steps;
    let course = Memo::new(move |_| course(steps));
    let go_to = move |across: f64, _| steps.go_to((across * steps.count() as f64).round() as usize);
    let place = move || t!(shown_of_all, shown = steps.shown.get(), all = steps.count());
    let verdict = move || {
        steps
            .sheet
            .read()
            .verdict
            .clone()
            .filter(|_| steps.is_at_end())
    };
    listen(&document(), "keydown", move |event| {
        step_by_key(steps, event)
    });

    view! {
        <Screen class="replay">
            <Stage>
                <StepScores steps />
                {children()}
                <div class="replay-caption" role="status" tabindex="0">
                    <Text class="strong" text=move || verdict().unwrap_or_default() />
                    <p>
                        <Text class="strong" text=move || steps.caption() />
                        " "
                        <Text class="hint" text=detail />
                    </p>
                    <Text class="note" text=move || steps.note() />
                </div>
                <Plot chart=course also_lit=move || vec![steps.shown.get()] on_tap=go_to />
                <Group class="replay-steps" label=t!(steps)>
                    <Button icon=Icon::Back name=t!(back) repeats=true disabled=move || steps.is_at_start() on_press=move || steps.step(false) />
                    <Block class="replay-place"><Text class="hint" text=place />{more.run()}</Block>
                    <Button icon=Icon::Forward name=t!(next) repeats=true disabled=move || steps.is_at_end() on_press=move || steps.step(true) />
                </Group>
            </Stage>
            <Keeping sent />
        </Screen>
    }
}

/// Each side's score after each entry.
fn course(steps: Steps) -> Chart {
    let sheet = steps.sheet.read();
    let line = |side| {
        let mut values = vec![0];
        for line in &sheet.lines {
            let before = values[values.len() - 1];
            values.resize(line.entry + 2, before);
            if line.side == side {
                values[line.entry + 1] = line.total;
            }
        }
        Line {
            name: sheet.name(side).to_owned(),
            colour: side_colour(side),
            values,
        }
    };
    Chart::Course {
        title: t!(course_game).to_owned(),
        lines: sheet.columns().map(line).collect(),
    }
}

/// The arrows within a field, a dialog or the board's squares are theirs.
fn step_by_key(steps: Steps, event: &Event) {
    let key: &KeyboardEvent = event.unchecked_ref();
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let taker = target.and_then(|target| {
        target
            .closest("input, textarea, select, dialog, .squares")
            .ok()?
    });
    if taker.is_some() || key.alt_key() || key.ctrl_key() || key.meta_key() {
        return;
    }

    match key.key().as_str() {
        "ArrowLeft" => steps.step(false),
        "ArrowRight" => steps.step(true),
        "Home" => steps.go_to(0),
        "End" => steps.go_to(untrack(|| steps.count())),
        _ => return,
    }
    event.prevent_default();
}
