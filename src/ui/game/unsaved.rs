//! What the page says when a game is not safely in the database.

use leptos::prelude::*;

use super::backup::back_up;
use super::table::{Sitting, Trouble};
use super::{Table, Tables};
use crate::ui::browser::profile;
use crate::ui::widgets::{Binding, Block, Button, Dialog, Look, Messages, Text, When, notices};

/// It stays at the top of the screen for as long as there is trouble.
#[component]
pub fn TroubleBar(table: Table) -> impl IntoView {
    let tables = expect_context::<Tables>();
    let messages = move || {
        let message = match table.trouble.get() {
            Some(trouble) => Some(advice(trouble)),
            None => profile::is_unsaved().then_some(t!(settings_merged_names_and)),
        };
        notices(message)
    };
    let try_again = move || {
        table.sitting.set(Sitting::Unopened);
        table.open_last();
    };

    view! {
        <Block class="trouble">
            <Messages messages />
            <When is=move || table.trouble.get() == Some(Trouble::NotSaving)>
                <Button label=t!(back_it_up) on_press=move || back_up(tables) />
            </When>
            <When is=move || table.trouble.get() == Some(Trouble::NotLoading)>
                <Button label=t!(try_again) on_press=try_again />
            </When>
        </Block>
    }
}

/// Asks before a step that would lose a game.
#[component]
pub fn UnsavedWarning() -> impl IntoView {
    let tables = expect_context::<Tables>();
    let leaving = tables.leaving;
    let open = Binding::new(move || leaving.read().is_some(), move |_| leaving.set(None));
    let save = move || {
        if let Some(back_up) = tables.back_up.get_value() {
            back_up(tables);
        }
    };
    let go_on = move || {
        if let Some(go_on) = leaving.try_update(Option::take).flatten() {
            go_on.try_run(());
        }
    };

    view! {
        <Dialog title=t!(game_not_saved) open>
            <Text text=t!(browser_storage_blocked_or_full) />
            <Block class="buttons">
                <Button label=t!(back_it_up) look=Look::Primary on_press=save />
                <Button label=t!(leave_it) on_press=go_on />
            </Block>
        </Dialog>
    }
}

fn advice(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::NotSaving => {
            t!(game_not_being_saved)
        }
        Trouble::NotLoading => t!(game_cannot_opened_now),
        Trouble::Clashed => {
            t!(another_tab_changed_game)
        }
    }
}
