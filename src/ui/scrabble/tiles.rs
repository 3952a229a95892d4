//! Tiles as they look on the table, and as bars of a chart.

use leptos::prelude::*;
use tilepeg::scrabble::{Letter, LetterPremium, Premium, Rack, ScoredTile, Tile};

use crate::ui::chart::{Bar, Colour, Part};
use crate::ui::widgets::{Block, Group, Repeat, Text};

/// A tile's face, which fills the width that it is given. A blank has no value in its corner.
#[component]
pub fn TileFace(#[prop(into)] tile: Signal<Tile>) -> impl IntoView {
    let class = move || {
        let blank = if tile.get().is_blank() { "blank" } else { "" };
        format!(
            "tile {blank} letters-{}",
            tile.get().letter().chars().count()
        )
    };
    let letter = move || tile.get().letter().replace(Letter::ANY.as_str(), "");
    let value = move || match tile.get() {
        tile if tile.is_blank() => String::new(),
        tile => tile.value().to_string(),
    };

    view! {
        <Block class>
            <Text class="tile-letter" text=letter />
            <Text class="tile-value" text=value />
        </Block>
    }
}

#[component]
pub fn RackRow(#[prop(into)] rack: Signal<Rack>) -> impl IntoView {
    let row = move |index: usize| {
        let tile = move || {
            rack.read()
                .tiles()
                .get(index)
                .copied()
                .unwrap_or(Tile::blank(Letter::ANY))
        };
        view! {
            <Block class="">
                <TileFace tile />
                <Text class="unseen" text=move || if tile().is_blank() { t!(blank) } else { "" } />
            </Block>
        }
        .into_any()
    };

    view! {
        <Group class="tile-row rack" label=t!(tiles_on_the_rack)>
            <Repeat count=move || rack.read().len() row />
        </Group>
    }
}

/// What some tiles bring: their face value, and what each kind of premium adds.
pub fn tiles_bar(label: &str, tiles: &[ScoredTile]) -> Bar {
    let sum = |points: fn(ScoredTile) -> u32| tiles.iter().copied().map(points).sum::<u32>();
    Bar {
        label: label.to_owned(),
        parts: vec![
            Part::new(t!(tile), Colour::Ivory, sum(|scored| scored.tile().value())),
            Part::new(
                t!(letter_premium),
                Colour::Blue,
                sum(ScoredTile::letter_extra),
            ),
            Part::new(t!(word_premium), Colour::Red, sum(ScoredTile::word_extra)),
        ],
    }
}

pub fn bingo_bar(bonus: u32) -> Option<Bar> {
    (bonus > 0).then(|| Bar {
        label: t!(bingo).to_owned(),
        parts: vec![Part::new(t!(bingo), Colour::Gold, bonus)],
    })
}

/// The style has a class and a colour of this name.
pub fn premium_style(premium: Premium) -> &'static str {
    match premium {
        Premium::Letter(LetterPremium::Double) => "double-letter",
        Premium::Letter(LetterPremium::Triple) => "triple-letter",
        Premium::Letter(_) => "quadruple-letter",
        Premium::Word(2) => "double-word",
        Premium::Word(3) => "triple-word",
        _ => "quadruple-word",
    }
}
