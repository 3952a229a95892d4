//! The table of each game, as context.

use leptos::prelude::*;
use tilepeg::formats::save::GameKind;

use super::{Table, backup};
use crate::ui::browser::events::listen;
use crate::ui::state::for_the_page;

#[derive(Clone, Copy)]
pub struct Tables {
    /// A table is set when its view first opens, since its code arrives with that view's.
    set: StoredValue<Vec<Table>>,
    /// So is this.
    pub(super) back_up: StoredValue<Option<fn(Self)>>,
    /// A step that would lose a game, and waits for the player's word.
    pub(super) leaving: RwSignal<Option<Callback<()>>>,
    /// Once the player has agreed to a reload, the browser need not ask again.
    is_reloading: StoredValue<bool>,
}

impl Tables {
    pub fn new() -> Self {
        let tables = Self {
            set: StoredValue::default(),
            back_up: StoredValue::new(None),
            leaving: RwSignal::default(),
            is_reloading: StoredValue::new(false),
        };

        listen(&window(), "beforeunload", move |event| {
            let is_at_risk = tables
                .set
                .read_value()
                .iter()
                .any(|table| table.is_at_risk());
            if is_at_risk && !tables.is_reloading.get_value() {
                event.prevent_default();
            }
        });
        tables
    }

    pub fn of(self, kind: GameKind) -> Table {
        let known = self
            .set
            .get_value()
            .into_iter()
            .find(|table| table.kind == kind);
        known.unwrap_or_else(|| {
            let table = for_the_page(|| Table::new(kind));
            self.set.write_value().push(table);
            self.back_up.set_value(Some(backup::back_up));
            table
        })
    }

    pub(super) fn all(self) -> Vec<Table> {
        self.set.get_value()
    }

    /// Goes on at once, or if that would lose a game, once the player has been offered a backup.
    pub fn before_reloading(self, reload: Callback<()>) {
        let go_on = Callback::new(move |()| {
            self.is_reloading.set_value(true);
            reload.run(());
        });
        self.before_leaving(&self.all(), go_on);
    }

    pub(super) fn before_leaving(self, tables: &[Table], go_on: Callback<()>) {
        if tables.iter().any(|table| table.is_at_risk()) {
            self.leaving.set(Some(go_on));
        } else {
            go_on.run(());
        }
    }
}
