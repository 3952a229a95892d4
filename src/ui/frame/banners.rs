//! Offers that concern the whole page.

use leptos::prelude::*;
use tilepeg::formats::link::View;

use crate::ui::browser::{offline, task::spawn};
use crate::ui::game::Tables;
use crate::ui::state::{App, unfinished_game};
use crate::ui::widgets::{Block, Button, Text, When};

#[component]
pub fn Banners() -> impl IntoView {
    view! {
        <aside class="banners" aria-label=t!(offers) aria-live="polite">
            <UpdateOffer />
            <ResumeOffer />
        </aside>
    }
}

/// Appears when a new release is ready. The page never reloads unless the player asks.
#[component]
fn UpdateOffer() -> impl IntoView {
    let update = offline::keep_release();
    let tables = expect_context::<Tables>();
    let take = Callback::new(move |()| {
        if let Some(update) = update.get_untracked() {
            spawn(update.take());
        }
    });

    view! {
        <When is=move || update.read().is_some()>
            <Block class="banner">
                <Text text=t!(new_version_ready) />
                <Button label=t!(update) on_press=move || tables.before_reloading(take) />
            </Block>
        </When>
    }
}

/// Appears when a link has opened a calculator while a game is unfinished, until the player moves on.
#[component]
fn ResumeOffer() -> impl IntoView {
    let app = App::get();
    let opened = app.view.get_untracked();
    let game = unfinished_game().filter(|_| !matches!(opened, View::Scrabble | View::Cribbage))?;
    let has_stayed = Memo::new(move |had_stayed: Option<&bool>| {
        let has_left_before = had_stayed == Some(&false);
        !has_left_before && app.view.get() == opened
    });

    Some(view! {
        <When is=has_stayed>
            <Block class="banner">
                <Text text=t!(you_have_game_in) />
                <a class="button" href=move || app.inputs.link(game).to_string()>{t!(resume)}</a>
            </Block>
        </When>
    })
}
