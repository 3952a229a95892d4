//! The course of the scores, as a chart.

use tilepeg::table::Sheet;

use super::side_colour;
use crate::ui::chart::{Chart, Line};

pub fn race(sheet: &Sheet) -> Chart {
    let line = |side| Line {
        name: sheet.name(side).to_owned(),
        colour: side_colour(side),
        values: sheet.race(side),
    };
    Chart::Lines {
        title: t!(the_race).to_owned(),
        lines: sheet.columns().map(line).collect(),
    }
}
