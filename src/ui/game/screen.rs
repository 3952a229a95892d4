//! The layout that both Game views have.

use leptos::prelude::*;

use super::Table;
use super::archive::PastGames;
use super::sent::PasteLink;
use super::table::Sitting;
use super::unsaved::TroubleBar;
use crate::ui::browser::{profile, wake_lock};
use crate::ui::widgets::{Controls, Screen};

/// The open game, or else a new one to set up and the past ones. Each part is built when needed.
#[component]
pub fn GameScreen(
    table: Table,
    /// A stage, with a `<NewGame>` on it.
    #[prop(into)]
    setup: ViewFn,
    /// A whole `<Screen>`. It is built afresh for each game that is opened.
    #[prop(into)]
    playing: ViewFn,
    /// What follows the past games.
    #[prop(optional, into)]
    other_games: ViewFn,
) -> impl IntoView {
    table.open_last();
    wake_lock::hold_while(Memo::new(move |_| table.is_playing()));

    // A restore brings the names and rules that a new game starts with.
    let restored = Trigger::new();
    profile::on_restore(move || restored.notify());

    let sitting = Memo::new(move |_| table.sitting.get());
    let content = move || match sitting.get() {
        Sitting::Unopened | Sitting::Loading => ().into_any(),
        Sitting::Game(_) => untrack(|| playing.run()),
        Sitting::NoGame => {
            let setup = setup.clone();
            let setup = move || {
                restored.track();
                untrack(|| setup.run())
            };
            let other_games = untrack(|| other_games.run());
            view! {
                <Screen class="lobby">
                    {setup}
                    <Controls>
                        <PastGames table />
                        <PasteLink />
                        {other_games}
                    </Controls>
                </Screen>
            }
            .into_any()
        }
    };

    view! {
        <TroubleBar table />
        {content}
    }
}
