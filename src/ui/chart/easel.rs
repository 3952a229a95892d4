//! A stage, painted on a canvas from the top down, to be saved as a picture.

use leptos::prelude::document;
use tilepeg::text::join;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::Chart;
use super::paint::paint;
use super::palette::token;

const WIDTH: f64 = 1200.0;
/// Room for any stage. The picture is cut to what was painted.
const MAX_HEIGHT: f64 = 3000.0;
const MARGIN: f64 = 56.0;
const GAP: f64 = 28.0;
const TEXT_SIZE: f64 = 38.0;
const LINE: f64 = 50.0;
const TOTAL_SIZE: f64 = 150.0;

#[derive(Clone)]
pub struct Picture {
    /// A `data:` address.
    pub png: String,
    pub title: String,
    pub alt: String,
}

/// A rectangle of the picture, in pixels.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    /// A part of it, given as shares of its width and height.
    pub fn part(self, [left, right]: [f64; 2], [top, bottom]: [f64; 2]) -> Self {
        Self {
            left: self.left + self.width * left,
            top: self.top + self.height * top,
            width: self.width * (right - left),
            height: self.height * (bottom - top),
        }
    }

    pub fn column(self, index: usize, of: usize) -> Self {
        self.part(share(index, of), [0.0, 1.0])
    }

    pub fn row(self, index: usize, of: usize) -> Self {
        self.part([0.0, 1.0], share(index, of))
    }
}

fn share(index: usize, of: usize) -> [f64; 2] {
    [index, index + 1].map(|edge| edge as f64 / of as f64)
}

/// Colours are named as in the style's tokens, without their dashes.
pub struct Easel {
    canvas: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
    top: f64,
    /// What has been painted, in words.
    sentences: Vec<String>,
}

impl Easel {
    pub const ROOM: f64 = WIDTH - 2.0 * MARGIN;

    pub fn new() -> Option<Self> {
        Self::of_size(WIDTH, MAX_HEIGHT)
    }

    /// The next strip of the picture, centred.
    pub fn take(&mut self, width: f64, height: f64) -> Area {
        let top = self.top;
        self.top += height + GAP;
        Area {
            left: (WIDTH - width) / 2.0,
            top,
            width,
            height,
        }
    }

    /// Fills an area. Its corners are rounded by a share of its width.
    pub fn slab(&self, area: Area, rounding: f64, colour: &str) {
        self.pen.set_fill_style_str(&token(colour));
        self.pen.begin_path();
        let radius = area.width * rounding;
        let _ = self
            .pen
            .round_rect_with_f64(area.left, area.top, area.width, area.height, radius);
        self.pen.fill();
    }

    /// Writes in the middle of an area, as tall as it is and no wider.
    pub fn label(&self, area: Area, text: &str, colour: &str) {
        self.choose("bold", area.height, colour);
        self.pen.set_text_align("center");
        let middle = area.part([0.5, 0.5], [0.55, 0.55]);
        let _ = self
            .pen
            .fill_text_with_max_width(text, middle.left, middle.top, area.width);
        self.pen.set_text_align("left");
    }

    /// The total in gold, if there is one, and beside it the lines of a summary.
    pub fn answer(&mut self, total: &str, summary: &str) {
        self.choose("800", TOTAL_SIZE, "gold");
        let _ = self
            .pen
            .fill_text(total, MARGIN, self.top + TOTAL_SIZE / 2.0);
        let (indent, least_height) = match total {
            "" => (0.0, 0.0),
            _ => (self.measure(total) + GAP, TOTAL_SIZE - GAP),
        };

        let mut height = GAP / 2.0;
        for (index, sentence) in summary.lines().enumerate() {
            match index {
                0 => self.choose("bold", TEXT_SIZE, "on-felt"),
                _ => self.choose("normal", TEXT_SIZE, "on-felt-muted"),
            }
            let room = Self::ROOM - indent;
            for line in self.wrap(sentence, room) {
                let middle = self.top + height + LINE / 2.0;
                let _ = self
                    .pen
                    .fill_text_with_max_width(&line, MARGIN + indent, middle, room);
                height += LINE;
            }
            self.sentences.push(sentence.to_owned());
        }
        self.take(Self::ROOM, height.max(least_height));
    }

    pub fn chart(&mut self, area: Area, chart: &Chart) {
        if let Some(plot) = Self::of_size(area.width, area.height) {
            paint(&plot.canvas, chart, &[], TEXT_SIZE);
            let _ = self
                .pen
                .draw_image_with_html_canvas_element(&plot.canvas, area.left, area.top);
        }
        self.sentences.push(chart.description());
    }

    pub fn legend(&mut self, chart: &Chart) {
        let keys = chart.legend();
        let width = Self::ROOM.min(320.0 * keys.len() as f64);
        let line = self.take(width, TEXT_SIZE * 0.85);

        for (index, (colour, name)) in keys.iter().enumerate() {
            let place = line
                .column(index, keys.len())
                .part([0.03, 0.97], [0.0, 1.0]);
            self.label(place, &format!("■ {name}"), colour.name());
        }
    }

    /// Signs the picture, and lays it on felt.
    pub fn finish(mut self) -> Option<Picture> {
        let foot = self.take(Self::ROOM, TEXT_SIZE);
        self.pen
            .set_font(&format!("bold {TEXT_SIZE}px Georgia, serif"));
        self.pen.set_fill_style_str(&token("on-felt-muted"));
        self.pen.set_text_align("right");
        let _ = self
            .pen
            .fill_text("Tile & Peg", WIDTH - MARGIN, foot.top + foot.height / 2.0);

        let height = self.top.min(MAX_HEIGHT);
        let felt = Self::of_size(WIDTH, height)?;
        felt.pen.set_fill_style_str(&token("felt"));
        felt.pen.fill_rect(0.0, 0.0, WIDTH, height);
        let _ = felt
            .pen
            .draw_image_with_html_canvas_element(&self.canvas, 0.0, 0.0);

        let stopped = |sentence: &String| match sentence.ends_with(['.', '?']) {
            true => sentence.clone(),
            false => format!("{sentence}."),
        };
        Some(Picture {
            png: felt.canvas.to_data_url().ok()?,
            title: self.sentences.first()?.clone(),
            alt: join(self.sentences.iter().map(stopped), " "),
        })
    }

    fn of_size(width: f64, height: f64) -> Option<Self> {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);

        let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        pen.set_text_baseline("middle");
        Some(Self {
            canvas,
            pen,
            top: MARGIN,
            sentences: Vec::new(),
        })
    }

    fn choose(&self, weight: &str, size: f64, colour: &str) {
        self.pen
            .set_font(&format!("{weight} {size:.0}px system-ui, sans-serif"));
        self.pen.set_fill_style_str(&token(colour));
    }

    fn measure(&self, text: &str) -> f64 {
        self.pen.measure_text(text).map_or(0.0, |size| size.width())
    }

    fn wrap(&self, text: &str, room: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.measure(&format!("{line} {word}")) <= room => {
                    *line += &format!(" {word}");
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}
