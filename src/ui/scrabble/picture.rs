//! Tiles and the board, painted for a picture.

use tilepeg::scrabble::{Letter, Play, Premium, Rack, Tile, WordScore};

use super::board::Scene;
use super::tiles::premium_style;
use crate::ui::chart::{Area, Chart, Easel, Picture};
use crate::ui::language::language;

const WIDEST_TILE: f64 = 170.0;
const BARS_HEIGHT: f64 = 300.0;
const RACK_TILE: f64 = 110.0;
const BOARD_WIDTH: f64 = 900.0;

/// Bars on tiles, under the total. A puzzle that is still asking has no `chart`, and shows no total.
pub fn word_picture(score: &WordScore, summary: &str, chart: Option<&Chart>) -> Option<Picture> {
    let mut easel = Easel::new()?;
    let total = chart.map(|_| score.total().to_string());
    easel.answer(&total.unwrap_or_default(), summary);

    let has_bingo = chart.is_some() && score.bonus() > 0;
    let columns = score.tiles().len() + usize::from(has_bingo);
    let side = WIDEST_TILE.min(Easel::ROOM / columns.max(1) as f64);
    let bars_height = chart.map_or(0.0, |_| BARS_HEIGHT);
    let stage = easel.take(side * columns as f64, bars_height + side * 1.35);
    let band = |top: f64, height| Area {
        top: stage.top + top,
        height,
        ..stage
    };

    let tiles = band(bars_height, side);
    let marks = band(bars_height + side * 1.08, side * 0.26);
    for (index, scored) in score.tiles().iter().enumerate() {
        tile(&easel, tiles.column(index, columns), scored.tile(), "tile");
        if let Some(premium) = scored.premium().map(Premium::Letter) {
            easel.label(
                marks.column(index, columns),
                language().premium(premium).0,
                "blue",
            );
        }
    }
    if has_bingo {
        let place = tiles.column(columns - 1, columns);
        easel.label(place.part([0.05, 0.95], [0.36, 0.62]), t!(bingo), "gold");
    }

    if let Some(chart) = chart {
        easel.chart(band(0.0, bars_height), chart);
        easel.legend(chart);
    }
    easel.finish()
}

/// A board and its rack, with the total and the chart of its play unless that is a secret.
pub fn position_picture(
    scene: &Scene,
    rack: &Rack,
    summary: &str,
    answer: Option<(u32, &Chart)>,
) -> Option<Picture> {
    let mut easel = Easel::new()?;
    let total = answer.map(|(total, _)| total.to_string());
    easel.answer(&total.unwrap_or_default(), summary);
    board(&mut easel, scene);

    if !rack.is_empty() {
        let row = easel.take(RACK_TILE * rack.len() as f64, RACK_TILE);
        for (index, &held) in rack.tiles().iter().enumerate() {
            tile(&easel, row.column(index, rack.len()), held, "tile");
        }
    }
    if let Some((_, chart)) = answer {
        let area = easel.take(BOARD_WIDTH, BARS_HEIGHT);
        easel.chart(area, chart);
        easel.legend(chart);
    }
    easel.finish()
}

pub fn board(easel: &mut Easel, scene: &Scene) {
    let board = &scene.board;
    let whole = easel.take(BOARD_WIDTH, BOARD_WIDTH);
    let size = board.size() as usize;

    for (index, square) in board.squares().enumerate() {
        let place = whole.row(index / size, size).column(index % size, size);
        let mut parts = scene.play.iter().flat_map(Play::squares);
        let new = parts
            .find(|&(covered, _)| covered == square)
            .and_then(|(_, part)| part.tile());

        match (board.tile(square), new) {
            (Some(laid), _) => tile(easel, place, laid, "tile"),
            (None, Some(new)) => tile(easel, place, new, "gold"),
            (None, None) => empty_square(easel, place, board.premium(square)),
        }
    }
}

fn empty_square(easel: &Easel, place: Area, premium: Option<Premium>) {
    let label = premium.map(|premium| language().premium(premium).0);
    easel.slab(
        place.part([0.04, 0.96], [0.04, 0.96]),
        0.1,
        premium.map_or("felt-well", premium_style),
    );

    if let Some(label) = label {
        let is_pale = label.starts_with('D');
        let ink = if is_pale { "on-piece" } else { "on-felt" };
        easel.label(place.part([0.1, 0.9], [0.32, 0.68]), label, ink);
    }
}

fn tile(easel: &Easel, place: Area, tile: Tile, colour: &str) {
    let face = place.part([0.03, 0.97], [0.03, 0.93]);
    easel.slab(place.part([0.03, 0.97], [0.03, 0.98]), 0.12, "tile-edge");
    easel.slab(face, 0.12, colour);

    let letter = tile.letter().replace(Letter::ANY.as_str(), "");
    let ink = if tile.is_blank() {
        "card-red"
    } else {
        "on-piece"
    };
    easel.label(face.part([0.1, 0.86], [0.16, 0.78]), &letter, ink);
    if !tile.is_blank() {
        let corner = face.part([0.68, 0.97], [0.72, 0.94]);
        easel.label(corner, &tile.value().to_string(), ink);
    }
}
