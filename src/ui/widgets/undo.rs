//! Undo and Redo, each saying what it will do.

use leptos::prelude::*;
use tilepeg::table::history::History;

use super::{Button, Icon, Look, Text};
use crate::ui::language::language;

/// [`History::undo`] or [`History::redo`].
type Move<State> = fn(&mut History<State>, State) -> Option<State>;

/// Both directions of a history.
#[derive(Clone, Copy)]
pub struct Undoing {
    undo: Direction,
    redo: Direction,
}

#[derive(Clone, Copy)]
struct Direction {
    /// The name of the change that is next in this direction: "Bob +4".
    change: Signal<Option<String>>,
    run: Callback<()>,
}

impl Undoing {
    /// `step` makes a move from the present state, and shows the state that it gives.
    pub fn of<State: Send + Sync + 'static>(
        history: RwSignal<History<State>>,
        step: impl Fn(Move<State>) + Copy + Send + Sync + 'static,
    ) -> Self {
        let direction = |next: fn(&History<State>) -> Option<&str>, go: Move<State>| Direction {
            change: Signal::derive(move || next(&history.read()).map(str::to_owned)),
            run: Callback::new(move |()| step(go)),
        };
        Self {
            undo: direction(History::to_undo, History::undo),
            redo: direction(History::to_redo, History::redo),
        }
    }
}

#[component]
pub fn UndoButtons(undoing: Undoing) -> AnyView {
    view! {
        <Step verb=t!(undo) icon=Icon::Undo step=undoing.undo />
        <Step verb=t!(redo) icon=Icon::Redo step=undoing.redo />
    }
    .into_any()
}

#[component]
fn Step(verb: &'static str, icon: Icon, step: Direction) -> impl IntoView {
    let name = move || match step.change.get() {
        Some(change) => language().labelled(verb, &change),
        None => verb.to_owned(),
    };

    view! {
        <Button
            icon
            label=verb
            name
            look=Look::Bare
            class="action undoing"
            repeats=true
            disabled=move || step.change.read().is_none()
            on_press=step.run
        >
            <Text class="change" text=move || step.change.get().unwrap_or_default() />
        </Button>
    }
}
