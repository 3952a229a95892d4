//! What a chart shows, as plain data.

use tilepeg::text::join;

use crate::ui::language::language;

/// A colour that shows on felt. The style has a token and a class of each name.
#[derive(Clone, Copy, PartialEq)]
pub enum Colour {
    Ivory,
    Blue,
    Red,
    Green,
    Violet,
    Gold,
}

impl Colour {
    pub const ALL: [Self; 6] = [
        Self::Ivory,
        Self::Blue,
        Self::Red,
        Self::Green,
        Self::Violet,
        Self::Gold,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ivory => "ivory",
            Self::Blue => "blue",
            Self::Red => "red",
            Self::Green => "green",
            Self::Violet => "violet",
            Self::Gold => "gold",
        }
    }
}

/// One piece of a bar. A negative one is drawn back over those before it.
#[derive(Clone, PartialEq)]
pub struct Part {
    pub name: String,
    pub colour: Colour,
    pub value: f64,
}

impl Part {
    pub fn new(name: &str, colour: Colour, value: impl Into<f64>) -> Self {
        Self {
            name: name.to_owned(),
            colour,
            value: value.into(),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Bar {
    pub label: String,
    pub parts: Vec<Part>,
}

impl Bar {
    pub fn total(&self) -> f64 {
        self.parts.iter().map(|part| part.value).sum()
    }
}

/// A score as it changed.
#[derive(Clone, PartialEq)]
pub struct Line {
    pub name: String,
    pub colour: Colour,
    pub values: Vec<i32>,
}

/// How bars are laid out. Each has an equal share of the width or height, but in a strip.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Arrangement {
    /// Upright, to stand on a row of pieces that labels them.
    #[default]
    Columns,
    /// Upright, with a label under each.
    LabelledColumns,
    /// Lying, to go beside a column of pieces that labels them.
    Rows,
    /// End to end, each as long as its share of the total.
    Strip,
}

#[derive(Clone, PartialEq)]
pub enum Chart {
    Bars {
        title: String,
        arrangement: Arrangement,
        /// Digits after the point, in each figure.
        decimals: usize,
        bars: Vec<Bar>,
    },
    Lines {
        title: String,
        lines: Vec<Line>,
    },
    /// Lines from edge to edge, with no scale. The lit place has a mark.
    Course {
        title: String,
        lines: Vec<Line>,
    },
}

impl Chart {
    /// Bars whose figures are whole numbers.
    pub fn bars(title: &str, arrangement: Arrangement, bars: Vec<Bar>) -> Self {
        Self::Bars {
            title: title.to_owned(),
            arrangement,
            decimals: 0,
            bars,
        }
    }

    /// The same figures as text.
    pub fn description(&self) -> String {
        match self {
            Self::Bars {
                title,
                decimals,
                bars,
                ..
            } => {
                let bars = bars.iter().map(|bar| describe(bar, *decimals));
                format!("{title}. {}", join(bars, " "))
            }
            Self::Lines { title, lines } | Self::Course { title, lines } => {
                let line = |line: &Line| format!("{}: {}.", line.name, join(&line.values, ", "));
                format!("{title}. {}", join(lines.iter().map(line), " "))
            }
        }
    }

    /// What each colour stands for. In a strip it comes with its sum: "Fifteens 8".
    pub fn legend(&self) -> Vec<(Colour, String)> {
        match self {
            Self::Bars {
                arrangement, bars, ..
            } => {
                let key = |part: Part| match arrangement {
                    Arrangement::Strip => {
                        (part.colour, format!("{} {}", part.name, part.value as i64))
                    }
                    _ => (part.colour, part.name),
                };
                sums_by_colour(bars).into_iter().map(key).collect()
            }
            Self::Lines { lines, .. } | Self::Course { lines, .. } => lines
                .iter()
                .map(|line| (line.colour, line.name.clone()))
                .collect(),
        }
    }

    /// The bar at a point, which is given as shares of the chart's width and height.
    pub fn bar_at(&self, across: f64, down: f64) -> Option<usize> {
        let Self::Bars {
            arrangement, bars, ..
        } = self
        else {
            return None;
        };
        let index = match arrangement {
            Arrangement::Columns | Arrangement::LabelledColumns => {
                (across * bars.len() as f64) as usize
            }
            Arrangement::Rows => (down * bars.len() as f64) as usize,
            Arrangement::Strip => {
                let mut rest = across * bars.iter().map(Bar::total).sum::<f64>();
                bars.iter().position(|bar| {
                    rest -= bar.total();
                    rest < 0.0
                })?
            }
        };
        (index < bars.len()).then_some(index)
    }
}

pub fn figure(value: f64, decimals: usize) -> String {
    // Adding zero turns the -0 that an empty sum gives into 0.
    language().digits(&format!("{:.decimals$}", value + 0.0))
}

fn describe(bar: &Bar, decimals: usize) -> String {
    let total = figure(bar.total(), decimals);
    let parts: Vec<String> = (bar.parts.iter().filter(|part| part.value != 0.0))
        .map(|part| format!("{} {}", part.name, figure(part.value, decimals)))
        .collect();

    match parts.len() {
        0 | 1 => format!("{}: {total}.", bar.label),
        _ => format!("{}: {total} ({}).", bar.label, parts.join(", ")),
    }
}

fn sums_by_colour(bars: &[Bar]) -> Vec<Part> {
    let mut sums: Vec<Part> = Vec::new();
    for part in bars.iter().flat_map(|bar| &bar.parts) {
        match sums.iter_mut().find(|sum| sum.colour == part.colour) {
            Some(sum) => sum.value += part.value,
            None => sums.push(part.clone()),
        }
    }
    sums.retain(|sum| sum.value != 0.0);
    sums
}
