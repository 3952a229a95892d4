//! Tiles as they look on the table, and what they add up to.

use tilepeg::scrabble::{ScoredTile, Tile, TileSet};

use crate::ui::chart::{Chart, Series};
use crate::ui::dom::{El, el, span};

pub fn tile(tile: Tile) -> El {
    face(tile.letter(), (!tile.is_blank()).then(|| tile.value()))
}

/// A tile's face. A blank has no value in its corner.
pub fn face(letter: &str, value: Option<u32>) -> El {
    let face = span("tile", "").child(span("tile-letter", if letter == "?" { "" } else { letter }));
    face.set_class("blank", value.is_none());
    face.set_class("wide", letter.chars().nth(1).is_some());
    face.children(value.map(|value| span("tile-value", &value.to_string())))
}

/// Each tile of a set with its value and count.
pub fn set_table(set: &TileSet) -> El {
    el("ul", "tile-table").children(set.kinds().iter().map(|kind| {
        let letter = kind.letter.as_str();
        let name = if letter == "?" { "Blank" } else { letter };
        el("li", "")
            .child(
                face(letter, (letter != "?" && kind.count > 0).then_some(kind.value.into()))
                    .attr("aria-hidden", "true"),
            )
            .child(span("unseen", &format!("{name}, worth {}, ", kind.value)))
            .text(&format!("×{}", kind.count))
    }))
}

/// One bar for each labelled group of tiles, split into face value and premiums, and one for the bingo.
pub fn points_chart(title: &str, groups: &[(String, &[ScoredTile])], bonus: u32) -> Chart {
    let part = |name, colour, points: fn(ScoredTile) -> u32| {
        let sum = |tiles: &[ScoredTile]| tiles.iter().copied().map(points).sum::<u32>() as i32;
        Series::new(name, colour, groups.iter().map(|group| sum(group.1)).collect())
    };
    let mut labels: Vec<String> = groups.iter().map(|group| group.0.clone()).collect();
    let mut bingo = vec![0; groups.len()];
    if bonus > 0 {
        labels.push(if labels.len() > 8 { "+" } else { "Bingo" }.to_owned());
        bingo.push(bonus as i32);
    }
    let series = vec![
        part("Face value", 4, |scored| scored.tile().value()),
        part("Letter premium", 1, ScoredTile::letter_extra),
        part("Word premium", 0, ScoredTile::word_extra),
        Series::new("Bingo", 2, bingo),
    ];
    Chart::bars(title, labels, series)
}
