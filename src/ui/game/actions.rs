//! The bar of actions under a game, and its menu of what is seldom needed.

use leptos::prelude::*;

use super::new_game::NameField;
use super::records::RecordsDialog;
use super::share::ShareDialog;
use super::{Table, Tables};
use crate::ui::browser::screen::{reveal, scroll_to_top};
use crate::ui::widgets::{ActionBar, Block, Button, Dialog, Icon, Look, OpenDialogs, UndoButtons};

/// Its children are the game's own `<MenuItem>`s. Their dialogs belong outside, since the menu closes.
#[component]
pub fn GameActions(
    table: Table,
    /// An action of the game's own, for the bar.
    #[prop(optional, into)]
    action: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let tables = expect_context::<Tables>();
    let [menu, renaming, sharing, records] = [false; 4].map(RwSignal::new);
    let close = Callback::new(move |()| {
        table.close();
        scroll_to_top();
    });
    let children = StoredValue::new(children);

    view! {
        <ActionBar>
            <UndoButtons undoing=table.undoing() />
            {action.run()}
            <Button icon=Icon::Sheet label=t!(sheet) look=Look::Bare class="action" on_press=|| reveal(".sheet") />
            <Button icon=Icon::Menu label=t!(menu) look=Look::Bare class="action" on_press=move || menu.set(true) />
        </ActionBar>
        <Dialog title=t!(menu) open=menu>
            <Block class="menu">
                {children.read_value()()}
                <MenuItem label=t!(rename_the_players) on_press=move || renaming.set(true) />
                <MenuItem label=t!(share) on_press=move || sharing.set(true) />
                <MenuItem label=t!(records) on_press=move || records.set(true) />
                <MenuItem label=t!(new_or_past_game) on_press=move || tables.before_leaving(&[table], close) />
            </Block>
        </Dialog>
        <Dialog title=t!(rename_the_players) open=renaming>
            <RenameForm table open=renaming />
        </Dialog>
        <ShareDialog table open=sharing />
        <RecordsDialog table open=records />
    }
}

/// Closes the menu, and acts.
#[component]
pub fn MenuItem(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let dialogs = expect_context::<OpenDialogs>();
    let press = move || {
        dialogs.close_all();
        on_press.run(());
    };

    view! { <Button label disabled on_press=press /> }
}

#[component]
fn RenameForm(table: Table, open: RwSignal<bool>) -> impl IntoView {
    let names: Vec<_> = untrack(|| table.player_names())
        .into_iter()
        .map(RwSignal::new)
        .collect();
    let typed = names.clone();
    let save = Callback::new(move |()| {
        let names: Vec<String> = typed.iter().map(|name| name.get()).collect();
        let _ = table.change(t!(change_new_names), &mut |saved| {
            saved.game.rename(&names);
            Ok(())
        });
        open.set(false);
    });
    let field = move |(seat, name)| view! { <NameField seat name on_enter=save /> };

    view! {
        <Block class="name-fields">{names.into_iter().enumerate().map(field).collect_view()}</Block>
        <Button label=t!(save) look=Look::Primary on_press=save />
    }
}
