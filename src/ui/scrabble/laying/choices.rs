//! What can be chosen of a typed word: its blanks, and its place.

use leptos::prelude::*;
use tilepeg::scrabble::{Letter, PlayScore, Tile};

use super::Laying;
use crate::ui::language::said;
use crate::ui::scrabble::board::arrow;
use crate::ui::scrabble::tiles::TileFace;
use crate::ui::widgets::{Button, Each, Group, Look, Repeat, When};

/// How many places are offered at a time.
const PLACES_SHOWN: usize = 3;

#[component]
pub fn Blanks(laying: Laying) -> impl IntoView {
    let row = move |index: usize| {
        let position = index + 1;
        let tile = move || {
            let tile = laying.reading.read().tiles.get(index).copied();
            tile.unwrap_or(Tile::blank(Letter::ANY))
        };
        view! {
            <Button
                look=Look::Bare
                name=move || t!(tile_position_letter_blank, position, letter = tile().letter())
                pressed=move || tile().is_blank()
                on_press=move || laying.toggle_blank(position)
            >
                <TileFace tile />
            </Button>
        }
        .into_any()
    };

    view! {
        <Group class="tile-row blanks" label=t!(blanks)>
            <Repeat count=move || laying.reading.read().tiles.len() row />
        </Group>
    }
}

/// The previewed place and its neighbours in the list, then a button for the next few.
#[component]
pub fn Places(laying: Laying) -> impl IntoView {
    let count = move || laying.reading.read().places.len();
    let first = move || laying.reading.read().chosen / PLACES_SHOWN * PLACES_SHOWN;
    let keys = move || (first()..count()).take(PLACES_SHOWN).collect::<Vec<_>>();
    let pick = move |index: usize| {
        let place = laying.reading.read().places.get(index).cloned();
        laying.pick(place.map(|score| score.play().position()));
    };

    let row = move |index: usize| {
        let text = move |of: fn(&PlayScore) -> String| {
            Signal::derive(move || {
                laying
                    .reading
                    .read()
                    .places
                    .get(index)
                    .map_or(String::new(), of)
            })
        };
        view! {
            <Button
                label=text(place_in_brief)
                name=text(place_in_words)
                pressed=move || laying.reading.read().chosen == index
                on_press=move || pick(index)
            />
        }
        .into_any()
    };

    view! {
        <Group class="choice places" label=t!(places)>
            <Each keys row />
            <When is=move || { count() > PLACES_SHOWN }>
                <Button label=t!(more) repeats=true on_press=move || pick(first() + PLACES_SHOWN) />
            </When>
        </Group>
    }
}

fn place_in_brief(score: &PlayScore) -> String {
    let position = score.play().position();
    let arrow = arrow(position.direction());
    format!("{} {arrow} {}", position.square(), score.total())
}

fn place_in_words(score: &PlayScore) -> String {
    let position = said(&score.play().position());
    t!(
        position_words_for_total,
        position,
        words = score.word_list(),
        total = score.total()
    )
}
