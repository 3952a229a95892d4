//! Every chart, drawn from plain data.

mod data;
mod easel;
mod paint;
mod palette;

pub use data::{Arrangement, Bar, Chart, Colour, Line, Part};
pub use easel::{Area, Easel, Picture};

use leptos::ev::{self, MouseEvent};
use leptos::html::Canvas;
use leptos::prelude::*;
use web_sys::HtmlCanvasElement;

use super::browser::screen::{on_resize, style_of};
use super::widgets::{Block, Repeat, Text};

/// A canvas's measures, in the screen's own pixels.
#[derive(Clone, Copy, PartialEq)]
struct Measures {
    width: u32,
    height: u32,
    font_size: f64,
}

impl Measures {
    fn of(canvas: &HtmlCanvasElement) -> Self {
        let density = window().device_pixel_ratio();
        let font_size = js_sys::parse_float(&style_of(canvas, "font-size"));
        Self {
            width: (f64::from(canvas.client_width()) * density).round() as u32,
            height: (f64::from(canvas.client_height()) * density).round() as u32,
            font_size: font_size * density,
        }
    }
}

/// A chart that follows its data, its size and the screen's density. The style gives its size.
#[component]
pub fn Plot(
    chart: Memo<Chart>,
    /// The bar that stands out. A tap on a bar lights it, and a second puts it out.
    #[prop(optional)]
    lit: RwSignal<Option<usize>>,
    /// More bars that stand out, for a piece that has a share in several.
    #[prop(optional, into)]
    also_lit: Signal<Vec<usize>>,
    /// Takes each tap instead, as shares of the width and the height.
    #[prop(optional, into)]
    on_tap: Option<Callback<(f64, f64)>>,
    #[prop(optional)] class: &'static str,
    /// For any but a view's main chart.
    #[prop(optional)]
    is_extra: bool,
) -> AnyView {
    let canvas = NodeRef::<Canvas>::new();
    let measures = RwSignal::new(None);
    let measure = move || {
        let now = canvas.get_untracked().map(|canvas| Measures::of(&canvas));
        if now != measures.get_untracked() {
            measures.set(now);
        }
    };
    Effect::new(move || {
        if let Some(canvas) = canvas.get() {
            on_resize(&canvas, measure);
        }
    });
    // Zooming changes the density, and resizes the window as it does.
    let zooming = window_event_listener(ev::resize, move |_| measure());
    on_cleanup(move || zooming.remove());

    Effect::new(move || {
        if let (Some(canvas), Some(measures)) = (canvas.get(), measures.get()) {
            // Setting a canvas's size also clears it.
            canvas.set_width(measures.width);
            if canvas.height() != measures.height {
                canvas.set_height(measures.height);
            }
            let mut all_lit = also_lit.get();
            all_lit.extend(lit.get());
            paint::paint(&canvas, &chart.read(), &all_lit, measures.font_size);
        }
    });

    let light = move |event: MouseEvent| {
        let Some(canvas) = canvas.get_untracked() else {
            return;
        };
        let across = f64::from(event.offset_x()) / f64::from(canvas.client_width());
        let down = f64::from(event.offset_y()) / f64::from(canvas.client_height());
        if let Some(on_tap) = on_tap {
            return on_tap.run((across, down));
        }
        let tapped = chart.read_untracked().bar_at(across, down);
        lit.set(tapped.filter(|_| tapped != lit.get_untracked()));
    };

    view! {
        <canvas
            class=format!("plot {class}")
            role="img"
            aria-label=move || chart.read().description()
            data-testid=(!is_extra).then_some("chart")
            node_ref=canvas
            on:click=light
        />
    }
    .into_any()
}

/// What a chart's colours stand for.
#[component]
pub fn Legend(chart: Memo<Chart>) -> impl IntoView {
    let keys = Memo::new(move |_| chart.read().legend());
    let row = move |index: usize| {
        let key = move || {
            keys.read()
                .get(index)
                .cloned()
                .unwrap_or((Colour::Ivory, String::new()))
        };
        view! {
            <Block class=move || format!("key {}", key().0.name())>
                <Text text=move || key().1 />
            </Block>
        }
        .into_any()
    };

    view! {
        <Block class="legend">
            <Repeat count=move || keys.read().len() row />
        </Block>
    }
}
