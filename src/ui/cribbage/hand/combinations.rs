//! Every combination, as a row of small cards.

use leptos::prelude::*;
use tilepeg::cribbage::Card;
use tilepeg::text::{capitalised, join};

use super::counting::Counting;
use super::stage::series;
use crate::ui::cribbage::cards::SmallCards;
use crate::ui::language::{language, said};
use crate::ui::widgets::{Block, Button, Each, Heading, Look, Repeat, Text, When};

/// The combinations kind by kind, and then the count as it is said.
#[component]
pub fn Combinations(counting: Counting) -> impl IntoView {
    let tally = move || counting.reading.read().tally();

    view! {
        <When is=move || !counting.combinations().is_empty()>
            <Block class="combinations stack tight">
                <Repeat
                    count=move || tally().parts().len()
                    row=move |index| view! { <OfOneKind counting index /> }.into_any()
                />
                <Text class="spoken" text=move || t!(count_as_said, count = capitalised(&said(&tally()))) />
            </Block>
        </When>
    }
}

#[component]
fn OfOneKind(counting: Counting, index: usize) -> impl IntoView {
    let part = move || counting.reading.read().tally().parts().get(index).cloned();
    let colour = move || part().map_or("", |part| series(part.kind).1.name());
    let title = move || {
        part().map_or(String::new(), |part| {
            capitalised(&counting.reading.read().tally().title(part.kind, language()))
        })
    };
    let points = move || part().map_or(String::new(), |part| part.points.to_string());
    let places = move || {
        let kind = part().map(|part| part.kind);
        counting.places_where(&|combination| Some(combination.kind()) == kind)
    };

    view! {
        <Block class=move || format!("of-one-kind {}", colour())>
            <Heading text=title />
            <Text class="row-points" text=points />
            <Block class="sets">
                <Each keys=places row=move |place| view! { <CardsThatScore counting place /> }.into_any() />
            </Block>
        </Block>
    }
}

/// Touching it, or pointing at it, lights its cards and its segment.
#[component]
fn CardsThatScore(counting: Counting, place: usize) -> impl IntoView {
    let combination = move || counting.combinations().get(place).copied();
    let cards =
        move || -> Vec<Card> { combination().iter().flat_map(|each| each.cards()).collect() };
    let name = move || {
        let Some(combination) = combination() else {
            return String::new();
        };
        let kind = capitalised(&said(&combination.kind()));
        let cards = join(combination.cards().map(|card| said(&card)), ", ");
        t!(
            kind_for_points_cards,
            kind,
            cards,
            points = combination.points()
        )
    };
    let is_lit = move || counting.lit_places().contains(&place);
    // The focus also leaves as the view does.
    let light = move |place: Option<usize>| {
        counting.lit.try_set(place);
    };

    view! {
        <div
            on:mouseenter=move |_| light(Some(place))
            on:mouseleave=move |_| light(None)
            on:focusin=move |_| light(Some(place))
            on:focusout=move |_| light(None)
        >
            <Button look=Look::Bare class="set" name pressed=is_lit on_press=move || light(Some(place))>
                <SmallCards cards />
            </Button>
        </div>
    }
}
