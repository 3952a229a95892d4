//! The page as a frame in someone's blog.

use leptos::html::Div;
use leptos::prelude::*;
use tilepeg::formats::link::View;

use super::{Main, navigation};
use crate::ui::browser::frame;
use crate::ui::state::App;
use crate::ui::widgets::{Block, Button, Look, When};

#[component]
pub fn EmbeddedPage() -> impl IntoView {
    let app = App::get();
    navigation::open_links_outside();

    let page = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some(page) = page.get() {
            frame::report_height(&page);
        }
    });

    let class = move || {
        if app.is_card.get() {
            "page embedded as-card"
        } else {
            "page embedded"
        }
    };
    let was_card =
        app.is_card.get_untracked() && View::CALCULATORS.contains(&app.view.get_untracked());
    let label = move || {
        if app.is_card.get() {
            t!(change_it)
        } else {
            t!(done)
        }
    };
    let toggle = move || app.is_card.update(|is_card| *is_card = !*is_card);

    view! {
        <div class=class node_ref=page>
            <Main />
            <footer class="embed-foot felt">
                <When is=was_card>
                    <Button label look=Look::Quiet on_press=toggle />
                </When>
                <Block class="link-out">
                    <a href=move || app.inputs.link(app.view.get()).to_string()>{t!(open_in_tile_peg)}</a>
                </Block>
            </footer>
        </div>
    }
}
