//! What the page says when a game is not safely in the database.

use leptos::prelude::*;

use super::backup::back_up;
use super::table::{Sitting, Trouble};
use super::{Table, Tables};
use crate::ui::browser::profile;
use crate::ui::widgets::{Binding, Block, Button, Dialog, Look, Messages, Text, When, notices};

const SETTINGS_UNSAVED: &str =
    "Settings, merged names and practice are not being saved: their storage is blocked or full.";

/// It stays at the top of the screen for as long as there is trouble.
#[component]
pub fn TroubleBar(table: Table) -> impl IntoView {
    let tables = expect_context::<Tables>();
    let messages = move || {
        let message = match table.trouble.get() {
            Some(trouble) => Some(advice(trouble)),
            None => profile::is_unsaved().then_some(SETTINGS_UNSAVED),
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
                <Button label="Back it up" on_press=move || back_up(tables) />
            </When>
            <When is=move || table.trouble.get() == Some(Trouble::NotLoading)>
                <Button label="Try again" on_press=try_again />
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
        <Dialog title="This game is not saved" open>
            <Text text="The browser's storage is blocked or full. You can keep the game as a file, and restore it later." />
            <Block class="buttons">
                <Button label="Back it up" look=Look::Primary on_press=save />
                <Button label="Leave it" on_press=go_on />
            </Block>
        </Dialog>
    }
}

fn advice(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::NotSaving => {
            "This game is not being saved: storage is blocked or full. Keep this tab open."
        }
        Trouble::NotLoading => "The game cannot be opened now: the browser's storage is blocked.",
        Trouble::Clashed => {
            "Another tab changed this game too. Both versions are kept, under Past games."
        }
    }
}
