//! One move in a list, with a bar of its score and its leave.

use leptos::prelude::*;
use tilepeg::scrabble::{Candidate, TileSet};
use tilepeg::text::join;
use tilepeg::wording::scrabble::{move_details, move_name};

use crate::ui::language::language;
use crate::ui::widgets::{Block, Button, Look, Text};

/// What a row shows.
#[derive(Clone, PartialEq)]
pub struct ListedMove {
    pub candidate: Candidate,
    /// What singles it out, such as "strongest".
    pub tags: Vec<String>,
    /// Whether the worth of its leave is known.
    pub is_valued: bool,
}

#[component]
pub fn MoveRow(
    set: Signal<TileSet>,
    moves: Memo<Vec<ListedMove>>,
    index: usize,
    #[prop(into)] is_shown: Callback<Candidate, bool>,
    #[prop(into)] on_pick: Callback<Candidate>,
) -> AnyView {
    let listed = Memo::new(move |_| moves.read().get(index).cloned());
    let candidate = move || listed.get().map(|listed| listed.candidate);
    let text = move |of: fn(&TileSet, &ListedMove) -> String| {
        Signal::derive(move || {
            listed
                .read()
                .as_ref()
                .map_or(String::new(), |listed| of(&set.read(), listed))
        })
    };
    let leave_value = text(|_, listed| match listed.is_valued {
        true => format!("{:+}", listed.candidate.leave_value().rounded()),
        false => String::new(),
    });

    // Each bar is measured against the longest.
    let share = move |of: fn((f64, f64)) -> f64| {
        let all = moves.read();
        let longest = all
            .iter()
            .map(|listed| reach(parts(listed)))
            .fold(1.0, f64::max);
        let own = listed
            .read()
            .as_ref()
            .map_or(0.0, |listed| of(parts(listed)));
        format!("{:.1}%", 100.0 * own.max(0.0) / longest)
    };

    view! {
        <Block class="row">
            <Button
                look=Look::Bare
                class="row-button move"
                pressed=move || candidate().is_some_and(|candidate| is_shown.run(candidate))
                on_press=move || candidate().into_iter().for_each(|candidate| on_pick.run(candidate))
            >
                <Text class="strong move-name" text=text(|set, listed| move_name(set, listed.candidate.action(), language())) />
                <Block class="move-details hint">
                    <Text class="move-tags" text=text(|_, listed| join(&listed.tags, ", ")) />
                    <Text text=text(|set, listed| move_details(set, &listed.candidate, language())) />
                </Block>
                <Text class="row-points" text=text(|_, listed| listed.candidate.score().to_string()) />
                <span class="move-bar">
                    <i class="ivory" style:width=move || share(|(score, leave)| score + leave.min(0.0)) />
                    <i class="green" style:width=move || share(|(_, leave)| leave) />
                    <i class="red" style:width=move || share(|(_, leave)| -leave) />
                </span>
                <Text class="move-leave" text=leave_value />
            </Button>
        </Block>
    }
    .into_any()
}

/// Its score, and what its leave adds or takes away.
fn parts(listed: &ListedMove) -> (f64, f64) {
    let leave = listed.candidate.leave_value().points();
    (
        listed.candidate.score().into(),
        if listed.is_valued { leave } else { 0.0 },
    )
}

fn reach((score, leave): (f64, f64)) -> f64 {
    (score + leave).max(score).max(-leave)
}
