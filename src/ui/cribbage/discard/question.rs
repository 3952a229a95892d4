//! The cards of a puzzle, of which the reader taps those to throw.

use leptos::prelude::*;
use tilepeg::calculator::Puzzle;
use tilepeg::calculator::cribbage::Thrown;
use tilepeg::cribbage::Card;

use super::Weighing;
use crate::ui::cribbage::cards::CardFace;
use crate::ui::language::{language, said};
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

    let to_throw = move || reading.read().rules.thrown();
    let slot = move |index: usize| {
        let card = move || reading.read().cards.get(index).copied();
        let is_first = move || first.get() == card();
        let class = move || format!("slot {}", if is_first() { "lit" } else { "" });
        let name = move || card().as_ref().map(said).unwrap_or_default();
        let tap = move || match Vec::from_iter(first.get().into_iter().chain(card())) {
            _ if is_first() => first.set(None),
            throw if throw.len() == to_throw() => answer(Thrown::of(&throw)),
            _ => first.set(card()),
        };
        view! { <Button look=Look::Bare class name pressed=is_first on_press=tap><CardFace card /></Button> }
            .into_any()
    };

    view! {
        <Group class="slots" label=t!(cards_dealt)>
            <Repeat count=move || reading.read().cards.len() row=slot />
        </Group>
        <Heading text=move || reading.read().question(language()) />
        <Text class="aside" text=move || if to_throw() == 1 { t!(tap_a_card) } else { t!(tap_two_cards) } />
        <Button label=t!(show_me) look=Look::Quiet on_press=move || answer(None) />
    }
}
