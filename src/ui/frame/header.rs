//! The name, the two games, and the views of the one that is chosen.

use leptos::prelude::*;
use tilepeg::formats::link::{Key, View};

use crate::ui::state::App;

#[component]
pub fn Header() -> impl IntoView {
    view! {
        <header class="header felt">
            <p class="brand">"Tile & Peg"</p>
            <nav class="games" aria-label=t!(record_games)>
                <GameLink name=t!(scrabble) views=&View::SCRABBLE />
                <GameLink name=t!(cribbage) views=&View::CRIBBAGE />
            </nav>
            <Tabs />
        </header>
    }
}

/// Leads to the view of this game that was open last.
#[component]
fn GameLink(name: &'static str, views: &'static [View]) -> impl IntoView {
    let app = App::get();
    let last = Memo::new(move |last: Option<&View>| match app.view.get() {
        view if views.contains(&view) => view,
        _ => *last.unwrap_or(&views[0]),
    });

    view! { <ViewLink name to=last current="true" /> }
}

#[component]
fn Tabs() -> impl IntoView {
    let app = App::get();
    let views = Memo::new(move |_| match View::SCRABBLE.contains(&app.view.get()) {
        true => View::SCRABBLE.as_slice(),
        false => View::CRIBBAGE.as_slice(),
    });
    let tab = |&view: &View| view! { <ViewLink name=tab_name(view) to=view current="page" /> };

    view! {
        <nav class="tabs" aria-label=t!(views)>
            {move || views.get().iter().map(tab).collect_view()}
        </nav>
    }
}

/// `current` is its `aria-current` while its view is on show.
#[component]
fn ViewLink(name: &'static str, #[prop(into)] to: Signal<View>, current: &'static str) -> AnyView {
    let app = App::get();
    // A tab leads to the player's own games, and never back to one that was sent.
    let link = move || match app.inputs.link(to.get()) {
        link if link.agrees_on(&[Key::SentGame], &link.rules()) => link,
        sent => sent.rules(),
    };

    view! {
        <a
            href=move || link().to_string()
            aria-current=move || (app.view.get() == to.get()).then_some(current)
        >
            {name}
        </a>
    }
    .into_any()
}

fn tab_name(view: View) -> &'static str {
    match view {
        View::Word => t!(word),
        View::Board => t!(board),
        View::List => t!(list),
        View::Hand => t!(hand),
        View::Pegging => t!(pegging),
        View::Discard => t!(discard),
        View::Scrabble | View::Cribbage => t!(game),
    }
}
