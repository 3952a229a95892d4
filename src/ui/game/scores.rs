//! Every side's score, in gold.

use leptos::prelude::*;
use tilepeg::table::Seat;

use super::Table;
use crate::ui::chart::Colour;
use crate::ui::widgets::{Block, Repeat, Text};

/// The colour of a side's pegs and of its line in a chart.
pub fn side_colour(side: Seat) -> Colour {
    match side {
        Seat::First => Colour::Red,
        Seat::Second => Colour::Blue,
        Seat::Third => Colour::Green,
        Seat::Fourth => Colour::Violet,
    }
}

#[component]
pub fn Scores(
    table: Table,
    /// A word or two under a side's name, such as "Dealer".
    #[prop(into)]
    remark: Callback<Seat, String>,
    /// A figure beside the name, such as a chance of winning.
    #[prop(optional, into)]
    aside: Option<Callback<Seat, String>>,
    /// A side's clock, beside the name.
    #[prop(optional_no_strip)]
    clock: Option<Callback<Seat, AnyView>>,
    /// Whose turn it is, where the table may overrule the sheet.
    #[prop(optional, into)]
    to_play: Option<Signal<Option<Seat>>>,
) -> impl IntoView {
    let sheet = table.sheet;
    let to_play = to_play.unwrap_or_else(|| Signal::derive(move || sheet.read().to_play));
    let score = move |index: usize| {
        let side = Seat::from_index(index).unwrap_or_default();
        let class = move || {
            let to_play = if to_play.get() == Some(side) {
                "to-play"
            } else {
                ""
            };
            format!("score {} {to_play}", side_colour(side).name())
        };

        view! {
            <Block class>
                <Block class="score-head">
                    <Text class="score-name" text=move || sheet.read().name(side).to_owned() />
                    <Text class="score-aside" text=move || aside.map(|aside| aside.run(side)).unwrap_or_default() />
                    {clock.map(|clock| clock.run(side))}
                </Block>
                <Text class="score-number" test_id="score" text=move || sheet.read().total(side).to_string() />
                <Text class="score-remark" text=move || remark.run(side) />
            </Block>
        }
        .into_any()
    };

    view! {
        <div class="scores" role="status">
            <Repeat count=move || sheet.read().sides.len() row=score />
        </div>
    }
}
