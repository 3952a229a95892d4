//! The frame around the views, and what holds for all of them.

mod appearance;
mod banners;
mod double_tap;
mod embedded;
mod header;
mod navigation;
mod splash;
mod views;

use leptos::prelude::*;
use tilepeg::formats::link::Address;

use super::game::{Tables, UnsavedWarning};
use super::scrabble;
use super::state::{App, keep_lasting_state};
use super::widgets::{NoticeList, OpenDialogs, Reload, Text, Toast, Toasts, When};
use appearance::{Appearance, LanguageChoice, ThemeChoice};
use banners::Banners;
use embedded::EmbeddedPage;
use header::Header;
pub use splash::report_failure;
pub use views::fetch_ahead;
use views::{build, title};

#[component]
pub fn Page(address: Address) -> impl IntoView {
    let app = App::start(&address);
    let appearance = Appearance::start(&address);
    let tables = Tables::new();
    let reload = Callback::new(|()| _ = window().location().reload());

    provide_context(app);
    provide_context(Toast::default());
    provide_context(OpenDialogs::default());
    provide_context(tables);
    // An installed page has no Reload of its own.
    provide_context(Reload(Callback::new(move |()| {
        tables.before_reloading(reload)
    })));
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
                <LanguageChoice appearance />
                <Text text=t!(no_tracking) />
                <Text text=t!(trademark) />
                <a href="licences.html">{t!(licences)}</a>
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
