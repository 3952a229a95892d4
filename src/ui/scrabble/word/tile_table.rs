//! A set's tiles, grouped by value.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::kinds_by_value;
use tilepeg::scrabble::{Letter, TileKind, TileSet};

use crate::ui::scrabble::tiles::TileFace;
use crate::ui::widgets::{Block, Heading, Text};

#[component]
pub fn TileTable(set: Memo<TileSet>) -> impl IntoView {
    let rows = move || {
        let set = set.read();
        let all = count(set.kinds());
        let groups = kinds_by_value(&set).into_iter();
        groups
            .map(|(value, kinds)| view! { <ValueRow value kinds all /> })
            .collect_view()
    };

    view! {
        <Block class="tile-table">
            <Heading text=move || t!(set_tile_values_and, set = set.read()) />
            {rows}
        </Block>
    }
}

/// The tiles of one value, and their share of `all`.
#[component]
fn ValueRow(value: u32, kinds: Vec<TileKind>, all: u32) -> impl IntoView {
    let tiles = count(&kinds);
    let share = t!(
        tiles_all_tiles_percent,
        tiles,
        all,
        percent = (100 * tiles + all / 2) / all.max(1)
    );
    let points = t!(some_points, value);
    let kind = |kind: TileKind| {
        view! {
            <Block class="kind">
                <TileFace tile=kind.tile() />
                <Text class="unseen" text=if kind.letter == Letter::ANY { t!(blank) } else { "" } />
                <Text text=format!("×{}", kind.count) />
            </Block>
        }
    };

    view! {
        <Block class="value-row">
            <Text class="strong" text=points />
            <Text class="hint" text=share />
            <Block class="kinds">{kinds.into_iter().map(kind).collect_view()}</Block>
        </Block>
    }
}

fn count(kinds: &[TileKind]) -> u32 {
    kinds.iter().map(|kind| u32::from(kind.count)).sum()
}
