//! The six cards of a puzzle, of which the reader taps two.

use leptos::prelude::*;
use tilepeg::cribbage::{Card, Deal};
use tilepeg::shell::calculator::Puzzle;

use super::Weighing;
use crate::ui::cribbage::cards::CardFace;
use crate::ui::widgets::{Button, Group, Heading, Look, Repeat, Text};

#[component]
pub(super) fn ThrowQuestion(weighing: Weighing) -> impl IntoView {
    let Weighing { input, reading, .. } = weighing;
    let answer = move |guess| input.write().set_puzzle(Puzzle::Answered(guess));
    let first = RwSignal::new(None::<Card>);
    Effect::new(move || {
        reading.track();
        first.set(None);
    });

    let slot = move |index: usize| {
        let card = move || reading.read().cards.get(index).copied();
        let is_first = move || first.get() == card();
        let class = move || format!("slot {}", if is_first() { "lit" } else { "" });
        let name = move || card().map(Card::name).unwrap_or_default();
        let tap = move || match first.get().zip(card()) {
            _ if is_first() => first.set(None),
            Some(throw) => answer(Some(throw.into())),
            None => first.set(card()),
        };
        view! { <Button look=Look::Bare class name pressed=is_first on_press=tap><CardFace card /></Button> }
            .into_any()
    };

    view! {
        <Group class="slots" label="Cards dealt">
            <Repeat count=Deal::SIZE row=slot />
        </Group>
        <Heading text=move || reading.read().question() />
        <Text class="aside" text="Tap two cards." />
        <Button label="Show me" look=Look::Quiet on_press=move || answer(None) />
    }
}
