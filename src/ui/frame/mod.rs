//! The frame around the views, and what holds for all of them.

mod banners;
mod double_tap;
mod embedded;
mod header;
mod navigation;
mod parts;
mod splash;
mod theme;

use leptos::prelude::*;
use tilepeg::shell::link::{Address, View};

use super::browser::history;
use super::game::{Tables, UnsavedWarning};
use super::state::{App, keep_lasting_state};
use super::widgets::{NoticeList, OpenDialogs, Toast, Toasts, When};
use super::{cribbage, scrabble};
use banners::Banners;
use embedded::EmbeddedPage;
use header::Header;
use parts::{Fetched, Part};
use theme::{Appearance, ThemeChoice};

#[component]
pub fn Page() -> impl IntoView {
    let address = Address::parse(&history::opening_query());
    let app = App::start(&address);
    let appearance = Appearance::start(address.theme);

    provide_context(app);
    provide_context(Toast::default());
    provide_context(OpenDialogs::default());
    provide_context(Tables::new());
    provide_context(scrabble::WordLists::new());
    keep_lasting_state();
    double_tap::ignore_slips();
    splash::take_over(app);

    if app.embedded {
        view! { <EmbeddedPage /> }.into_any()
    } else {
        view! { <FullPage appearance /> }.into_any()
    }
}

#[component]
fn FullPage(appearance: Appearance) -> impl IntoView {
    navigation::follow(appearance);

    view! {
        <div class="page">
            <Header />
            <Banners />
            <Main />
            <footer class="footer stack">
                <ThemeChoice appearance />
                <div inner_html=include_str!("../guides/footer.html") />
            </footer>
        </div>
    }
}

#[component]
fn Main() -> AnyView {
    let app = App::get();
    let dialogs = expect_context::<OpenDialogs>();
    let shown = Memo::new(move |_| app.view.get());
    Effect::new(move || document().set_title(&format!("{} · Tile & Peg", title(shown.get()))));

    view! {
        <main>
            <h1 class="unseen">{move || title(shown.get())}</h1>
            <NoticeList notices=app.address_notices />
            {move || build(shown.get())}
            <UnsavedWarning />
            <When is=move || !dialogs.any()>
                <Toasts />
            </When>
        </main>
    }
    .into_any()
}

fn build(view: View) -> AnyView {
    match view {
        View::Word => view! { <scrabble::WordView /> }.into_any(),
        View::Board => view! { <Fetched part=Part::Board /> }.into_any(),
        View::Scrabble => view! { <Fetched part=Part::ScrabbleGame /> }.into_any(),
        View::List => view! { <Fetched part=Part::List /> }.into_any(),
        View::Hand => view! { <cribbage::HandView /> }.into_any(),
        View::Pegging => view! { <Fetched part=Part::Pegging /> }.into_any(),
        View::Discard => view! { <Fetched part=Part::Discard /> }.into_any(),
        View::Cribbage => view! { <Fetched part=Part::CribbageGame /> }.into_any(),
    }
}

fn title(view: View) -> &'static str {
    match view {
        View::Word => "Score a Scrabble word",
        View::Board => "Find the best Scrabble play",
        View::Scrabble => "Keep a game of Scrabble",
        View::List => "Score a list of Scrabble words",
        View::Hand => "Count a cribbage hand",
        View::Pegging => "Count cribbage pegging",
        View::Discard => "Choose a cribbage discard",
        View::Cribbage => "Keep a game of cribbage",
    }
}
