//! Asks about a turn that was typed and not entered, before the game is ended without it.

use leptos::prelude::*;

use super::draft::Draft;
use super::keeper::Panel;
use crate::ui::widgets::{Block, Button, Look, Text, When};

#[component]
pub fn UnenteredTurn(draft: Draft) -> impl IntoView {
    let Draft { keeper, laying, .. } = draft;
    let reading = laying.reading.get();
    let name = keeper.name(reading.player);
    let points = reading.points();
    let text = match points {
        Some(points) => t!(name_turn_for_points, name, points),
        None => t!(name_turn_half_typed, name),
    };

    let enter = move || {
        draft.enter();
        if !laying.input().is_begun() {
            keeper.open(Panel::Ending);
        }
    };
    let leave_out = move || {
        laying.start_again(laying.input().next());
        keeper.open(Panel::Ending);
    };

    view! {
        <Text text />
        <Block class="buttons">
            <When is=points.is_some()>
                <Button label=t!(count_it) look=Look::Primary on_press=enter />
            </When>
            <Button label=t!(leave_it_out) on_press=leave_out />
        </Block>
    }
}
