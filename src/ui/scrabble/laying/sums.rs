//! Why a turn scores what it does.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::TurnReading;

use crate::ui::chart::{Arrangement, Chart, Legend, Plot};
use crate::ui::scrabble::tiles::{bingo_bar, tiles_bar};
use crate::ui::widgets::{Block, Repeat, Text};

/// A word or the bingo, with its sum written out and its points.
struct Sum {
    name: String,
    working: String,
    points: u32,
}

#[component]
pub fn WordSums(reading: Memo<TurnReading>) -> AnyView {
    let count = move || {
        let reading = reading.read();
        reading.words.len() + usize::from(reading.bonus > 0)
    };
    let row = move |index: usize| {
        let sum = move || sum(&reading.read(), index);
        view! {
            <Block class="row sum">
                <Text class="strong" text=move || sum().name />
                <Text class="row-main hint" text=move || sum().working />
                <Text class="row-points" text=move || sum().points.to_string() />
            </Block>
        }
        .into_any()
    };

    view! { <Block class="sums"><Repeat count row /></Block> }.into_any()
}

/// The bingo comes after the last word.
fn sum(reading: &TurnReading, index: usize) -> Sum {
    match reading.words.get(index) {
        Some(word) => Sum {
            name: word.word(),
            working: word.sum(),
            points: word.subtotal(),
        },
        None => Sum {
            name: t!(bingo).to_owned(),
            working: t!(seven_tiles).to_owned(),
            points: reading.bonus,
        },
    }
}

#[component]
pub fn PlayChart(reading: Memo<TurnReading>) -> impl IntoView {
    let chart = Memo::new(move |_| play_chart(&reading.read()));

    view! {
        <Block class="inset felt">
            <Plot chart />
            <Legend chart />
        </Block>
    }
}

/// A bar for each tile of the main word, and one for each cross-word.
pub fn play_chart(reading: &TurnReading) -> Chart {
    let mut bars = Vec::new();
    if let Some((main, crossing)) = reading.words.split_first() {
        for &scored in main.tiles() {
            bars.push(tiles_bar(scored.tile().letter(), &[scored]));
        }
        for word in crossing {
            bars.push(tiles_bar(&word.word(), word.tiles()));
        }
    }
    bars.extend(bingo_bar(reading.bonus));

    let title = t!(points_by_tile_and);
    Chart::bars(title, Arrangement::LabelledColumns, bars)
}
