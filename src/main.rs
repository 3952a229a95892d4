//! The page: a thin shell of Leptos components on the scoring core.

mod ui;

fn main() {
    ui::mount();
}
