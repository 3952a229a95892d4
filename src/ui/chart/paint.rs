//! Paints a chart on a canvas with plotters.
//!
//! Bars carry their figures, so there are no axes: plotters would measure their labels by adding
//! elements to the page.

use std::ops::Range;

use itertools::Itertools;
use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters_canvas::CanvasBackend;
use web_sys::HtmlCanvasElement;

use super::data::{Arrangement, Bar, Chart, Line, figure};
use super::palette::Palette;

const FONT: &str = "system-ui, sans-serif";
/// The width of a bold digit, as a share of the font's size, in the widest of system fonts.
const CHARACTER_WIDTH: f64 = 0.7;
/// The share of its place that a bar fills.
const BAR_WIDTH: f64 = 0.72;
/// The least share of the usual size at which a figure can be read.
const LEGIBLE: f64 = 0.55;

type Plot<'a> = ChartContext<'a, CanvasBackend, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
type Point = (f64, f64);

/// Paints over the whole canvas. `font_size` is in its own pixels.
pub fn paint(canvas: &HtmlCanvasElement, chart: &Chart, lit: &[usize], font_size: f64) {
    let Some(backend) = CanvasBackend::with_canvas_object(canvas.clone()) else {
        return;
    };
    let painter = Painter {
        area: backend.into_drawing_area(),
        width: canvas.width().into(),
        height: canvas.height().into(),
        palette: Palette::get(),
        font_size,
        lit: lit.to_vec(),
    };

    // A canvas that refuses to draw leaves nothing to do, and the figures are there as text.
    let _ = match chart {
        Chart::Bars { bars, .. } if bars.is_empty() => None,
        Chart::Bars {
            arrangement,
            bars,
            decimals,
            ..
        } => {
            let figures: Vec<String> = bars
                .iter()
                .map(|bar| figure(bar.total(), *decimals))
                .collect();
            match arrangement {
                Arrangement::Columns => painter.columns(bars, &figures, false),
                Arrangement::LabelledColumns => painter.columns(bars, &figures, true),
                Arrangement::Rows => painter.rows(bars, &figures),
                Arrangement::Strip => painter.strip(bars, &figures),
            }
        }
        Chart::Lines { lines, .. } => painter.lines(lines),
        Chart::Course { lines, .. } => painter.course(lines),
    };
}

struct Painter {
    area: DrawingArea<CanvasBackend, Shift>,
    width: f64,
    height: f64,
    palette: Palette,
    font_size: f64,
    /// The bars that stand out, if any do.
    lit: Vec<usize>,
}

/// Room for text around the bars, in the canvas's pixels.
#[derive(Default)]
struct Room {
    top: f64,
    right: f64,
    bottom: f64,
    left: f64,
}

impl Painter {
    fn columns(&self, bars: &[Bar], figures: &[String], labelled: bool) -> Option<()> {
        let count = bars.len() as f64;
        let room = Room {
            top: self.font_size * 1.3,
            bottom: if labelled { self.font_size * 1.4 } else { 0.0 },
            ..Room::default()
        };
        let mut plot = self.plot(0.0..count, reach(bars), room)?;

        let place = self.width / count;
        let half = (BAR_WIDTH / 2.0).min(self.font_size * 1.6 / place);
        let fitting_size = self.size_to_fit(figures.iter(), place);

        // Of bars too thin for their figures, only the lit one, or else the tallest, has its own.
        let is_crowded = fitting_size < self.font_size * LEGIBLE;
        let figure_size = if is_crowded {
            self.font_size
        } else {
            fitting_size
        };
        let tallest = bars.iter().map(Bar::total).position_max_by(f64::total_cmp);
        let singled_out = self.lit.first().copied().or(tallest);
        let (label_size, label_step) = self.spacing_of_labels(bars, place);

        for (index, bar) in bars.iter().enumerate() {
            let middle = index as f64 + 0.5;
            self.parts(&mut plot, index, bar, &|from, to| {
                [(middle - half, from), (middle + half, to)]
            })?;

            let above = Pos::new(HPos::Center, VPos::Bottom);
            if !is_crowded || Some(index) == singled_out {
                let style = self.style(figure_size, self.palette.text, above);
                let margin =
                    figures[index].len() as f64 * CHARACTER_WIDTH * figure_size / 2.0 / place;
                let top = (middle.max(margin).min(count - margin), bar.total());
                self.write(&plot, &figures[index], top, (0.0, -0.1), style)?;
            }
            if labelled && index % label_step == 0 {
                let below = Pos::new(HPos::Center, VPos::Top);
                let style = self.style(label_size, self.palette.faint_text, below);
                let margin =
                    longest([&bar.label].into_iter()) * CHARACTER_WIDTH * label_size / 2.0 / place;
                let middle = middle.max(margin).min(count - margin);
                self.write(&plot, &bar.label, (middle, 0.0), (0.0, 0.35), style)?;
            }
        }
        Some(())
    }

    fn rows(&self, bars: &[Bar], figures: &[String]) -> Option<()> {
        let size = self.size_to_fit(figures.iter(), self.width / 3.0);
        let room = Room {
            right: (longest(figures.iter()) + 0.5) * CHARACTER_WIDTH * size,
            ..Room::default()
        };
        let mut plot = self.plot(reach(bars), bars.len() as f64..0.0, room)?;

        for (index, bar) in bars.iter().enumerate() {
            let middle = index as f64 + 0.5;
            let half = BAR_WIDTH / 2.0;
            self.parts(&mut plot, index, bar, &|from, to| {
                [(from, middle - half), (to, middle + half)]
            })?;

            let end = reach(std::slice::from_ref(bar)).end;
            let style = self.style(size, self.palette.text, Pos::new(HPos::Left, VPos::Center));
            self.write(&plot, &figures[index], (end, middle), (0.3, 0.05), style)?;
        }
        Some(())
    }

    fn strip(&self, bars: &[Bar], figures: &[String]) -> Option<()> {
        let total: f64 = bars.iter().map(Bar::total).sum();
        let mut plot = self.plot(0.0..total.max(1.0), 0.0..1.0, Room::default())?;
        let point = self.width / total.max(1.0);
        let gap = (self.font_size / 12.0).min(point / 8.0) / point;

        let mut start = 0.0;
        for (index, bar) in bars.iter().enumerate() {
            let corners = |from, to| [(start + from + gap, 0.0), (start + to - gap, 1.0)];
            self.parts(&mut plot, index, bar, &corners)?;

            let size = self.size_to_fit(figures[index..=index].iter(), point * bar.total());
            let style = self.style(
                size,
                self.palette.dark_text,
                Pos::new(HPos::Center, VPos::Center),
            );
            let middle = (start + bar.total() / 2.0, 0.5);
            self.write(&plot, &figures[index], middle, (0.0, 0.05), style)?;
            start += bar.total();
        }
        Some(())
    }

    fn lines(&self, lines: &[Line]) -> Option<()> {
        let (turns, low, high) = extent(lines);
        let size = self.font_size.min(self.width / 16.0);
        let room = Room {
            top: size * 0.6,
            right: size * 0.3,
            bottom: size * 0.6,
            left: (longest([low.to_string(), high.to_string()].iter()) + 0.6)
                * CHARACTER_WIDTH
                * size,
        };
        let mut plot = self.plot(0.0..turns, low.into()..high.into(), room)?;

        let faint = self.palette.faint_text;
        for level in round_levels(low, high) {
            let across = vec![(0.0, level.into()), (turns, level.into())];
            self.line(&mut plot, across, faint.mix(0.25).stroke_width(1))?;
            let style = self.style(size, faint, Pos::new(HPos::Right, VPos::Center));
            self.write(
                &plot,
                &level.to_string(),
                (0.0, level.into()),
                (-0.3, 0.0),
                style,
            )?;
        }
        self.series(&mut plot, lines, size)
    }

    fn course(&self, lines: &[Line]) -> Option<()> {
        let (turns, low, high) = extent(lines);
        let edge = self.font_size / 5.0;
        let room = Room {
            top: edge,
            right: edge,
            bottom: edge,
            left: edge,
        };
        let mut plot = self.plot(0.0..turns, low.into()..high.into(), room)?;

        for &turn in &self.lit {
            let mark = [low, high].map(|level| (turn as f64, level.into()));
            self.line(
                &mut plot,
                mark.into(),
                self.palette.text.stroke_width(edge as u32),
            )?;
        }
        self.series(&mut plot, lines, self.font_size)
    }

    fn series(&self, plot: &mut Plot, lines: &[Line], size: f64) -> Option<()> {
        for line in lines {
            let points = (0..)
                .zip(&line.values)
                .map(|(turn, &value)| (turn.into(), value.into()));
            let stroke = self
                .palette
                .of(line.colour)
                .stroke_width((size / 5.0).ceil() as u32);
            self.line(plot, points.collect(), stroke)?;
        }
        Some(())
    }

    fn plot(&self, across: Range<f64>, up: Range<f64>, room: Room) -> Option<Plot<'_>> {
        if room.left + room.right >= self.width || room.top + room.bottom >= self.height {
            return None;
        }
        ChartBuilder::on(&self.area)
            .margin_top(room.top)
            .margin_right(room.right)
            .margin_bottom(room.bottom)
            .margin_left(room.left)
            .build_cartesian_2d(across, up)
            .ok()
    }

    /// Draws a bar's parts end to end. `corners` places one that runs between two values.
    fn parts(
        &self,
        plot: &mut Plot,
        index: usize,
        bar: &Bar,
        corners: &dyn Fn(f64, f64) -> [Point; 2],
    ) -> Option<()> {
        let mut rectangles = Vec::new();
        let mut from = 0.0;

        for part in bar.parts.iter().filter(|part| part.value != 0.0) {
            let fill = self.palette.of(part.colour).filled();
            rectangles.push(Rectangle::new(corners(from, from + part.value), fill));
            from += part.value;
        }
        if self.lit.contains(&index) {
            let ends = reach_from_zero(bar);
            let outline = self
                .palette
                .text
                .stroke_width((self.font_size / 7.0).ceil() as u32);
            rectangles.push(Rectangle::new(corners(ends.start, ends.end), outline));
        }
        plot.draw_series(rectangles).ok().map(drop)
    }

    fn line(&self, plot: &mut Plot, points: Vec<Point>, style: ShapeStyle) -> Option<()> {
        plot.draw_series(LineSeries::new(points, style))
            .ok()
            .map(drop)
    }

    /// Writes beside a point of the plot, off it by so many times the font's size.
    fn write(
        &self,
        plot: &Plot,
        text: &str,
        point: Point,
        offset: Point,
        style: TextStyle,
    ) -> Option<()> {
        let (x, y) = plot.backend_coord(&point);
        let pixels = |share: f64| (share * self.font_size) as i32;
        self.area
            .draw_text(text, &style, (x + pixels(offset.0), y + pixels(offset.1)))
            .ok()
    }

    fn style(&self, size: f64, colour: RGBColor, anchor: Pos) -> TextStyle<'static> {
        let font = FontDesc::new(FontFamily::Name(FONT), size.floor(), FontStyle::Bold);
        font.color(&colour).pos(anchor)
    }

    /// The size of the labels under bars so wide, and how many bars there are to a label. Figures
    /// that ran together would read as one, so those of a scale are spaced out.
    fn spacing_of_labels(&self, bars: &[Bar], place: f64) -> (f64, usize) {
        let labels = || bars.iter().map(|bar| &bar.label);
        if labels().any(|label| label.parse::<u32>().is_err()) {
            return (self.size_to_fit(labels(), place), 1);
        }
        let width = (longest(labels()) + 1.0) * CHARACTER_WIDTH * self.font_size;
        (self.font_size, (width / place).ceil().max(1.0) as usize)
    }

    /// The largest font, up to the usual one, in which each of `texts` fits a width.
    fn size_to_fit<'a>(&self, texts: impl Iterator<Item = &'a String>, width: f64) -> f64 {
        self.font_size
            .min(width / (longest(texts) * CHARACTER_WIDTH + 0.3))
    }
}

fn longest<'a>(texts: impl Iterator<Item = &'a String>) -> f64 {
    texts.map(|text| text.chars().count()).fold(1, usize::max) as f64
}

/// From the lowest value that any part reaches to the highest. It takes in 0 and 1.
fn reach(bars: &[Bar]) -> Range<f64> {
    let each = bars.iter().map(reach_from_zero);
    each.fold(0.0..1.0, |all, bar| {
        all.start.min(bar.start)..all.end.max(bar.end)
    })
}

/// The same for one bar, which takes in only 0.
fn reach_from_zero(bar: &Bar) -> Range<f64> {
    let levels = bar.parts.iter().scan(0.0, |level, part| {
        *level += part.value;
        Some(*level)
    });
    levels.fold(0.0..0.0, |reach, level| {
        reach.start.min(level)..reach.end.max(level)
    })
}

/// How many steps the lines take, and their lowest and highest values, which take in 0 and 1.
fn extent(lines: &[Line]) -> (f64, i32, i32) {
    let values = || lines.iter().flat_map(|line| line.values.iter().copied());
    let points = lines.iter().map(|line| line.values.len());
    let steps = points.fold(2, usize::max) - 1;
    (
        steps as f64,
        values().fold(0, i32::min),
        values().fold(1, i32::max),
    )
}

/// A few round numbers between two scores.
fn round_levels(low: i32, high: i32) -> impl Iterator<Item = i32> {
    const MOST_LEVELS: i32 = 4;
    let span = high.saturating_sub(low);
    let steps = [1, 5, 10, 25, 30, 50, 100, 200, 500, 1000];
    let step = steps
        .into_iter()
        .find(|step| span - 1 <= step * MOST_LEVELS)
        .unwrap_or(span / MOST_LEVELS);

    (low / step..=high / step).map(move |level| level * step)
}
