//! The whole ranking, on request.

use leptos::prelude::*;
use tilepeg::calculator::cribbage::DiscardReading;
use tilepeg::cribbage::Discard;

use super::Weighing;
use crate::ui::browser::screen::scroll_to_top;
use crate::ui::cribbage::cards::SmallCards;
use crate::ui::language::language;
use crate::ui::widgets::{Block, Button, Disclosure, Group, Look, Repeat, Text};

#[component]
pub(super) fn AllThrows(weighing: Weighing) -> impl IntoView {
    view! {
        <Disclosure summary=move || t!(all_number_throws, number = language().spoken(weighing.reading.read().throws.len() as u32))>
            <Group class="throws" label=t!(throws_best_first)>
                <Repeat
                    count=move || weighing.reading.read().throws.len()
                    row=move |place| view! { <ThrowRow weighing place /> }.into_any()
                />
            </Group>
        </Disclosure>
    }
}

#[component]
fn ThrowRow(weighing: Weighing, place: usize) -> impl IntoView {
    let reading = weighing.reading;
    let text = move |write: fn(&DiscardReading, &Discard) -> String| {
        Signal::derive(move || {
            let reading = reading.read();
            let throw = reading.throws.get(place);
            throw
                .map(|throw| write(&reading, throw))
                .unwrap_or_default()
        })
    };
    let sum = text(|reading, throw| reading.hand_and_crib(throw, language()));
    let range = text(|_, throw| {
        t!(
            hand_lowest_to_highest,
            lowest = throw.lowest(),
            highest = throw.highest()
        )
    });
    let merit = move || reading.read().merit(place);

    let is_chosen = move || reading.read().chosen == place;
    let choose = move || {
        weighing.look_at(place);
        scroll_to_top();
    };

    view! {
        <Block class="row">
            <Button look=Look::Bare class="row-button" pressed=is_chosen on_press=choose>
                <SmallCards cards=move || weighing.discard(place) />
                <Block class="row-main">
                    <Text text=sum />
                    <Text class="hint" text=range />
                </Block>
                <Text class="row-points" text=merit />
            </Button>
        </Block>
    }
}
