//! Those who have played before, a tap each.

use leptos::prelude::*;
use tilepeg::table::Players;

use super::ledger::Ledger;
use crate::ui::browser::unicode::composed;
use crate::ui::game::Table;
use crate::ui::widgets::{Button, Group, Repeat, Text, When};
use tilepeg::table::MAX_PLAYERS;

/// More than this are quicker typed than found.
const MAX_SHOWN: usize = 30;

/// A tap takes a seated player out. Another takes the first empty seat, or else the last seat,
/// then the one before it, and so round the table.
#[component]
pub fn Regulars(table: Table, #[prop(into)] seats: Signal<Vec<RwSignal<String>>>) -> impl IntoView {
    let ledger = Ledger::open(table);
    let names = Memo::new(move |_| ledger.records().regulars(&stand_ins()));

    let replaced = StoredValue::new(0);
    let seat_to_give_up = move || {
        let seats = seats.get();
        let turn = replaced.get_value();
        replaced.set_value(turn + 1);
        seats.into_iter().rev().cycle().nth(turn)
    };

    let row = move |index: usize| {
        let name = move || names.read().get(index).cloned().unwrap_or_default();
        let seat_of = move |name: &str| {
            let merges = ledger.merges.read();
            let mut seats = seats.get().into_iter();
            seats.find(|seat| merges.identity(&composed(&seat.read())) == merges.identity(name))
        };
        let pick = move || {
            if let Some(seat) = seat_of(&name()) {
                seat.set(String::new());
            } else if let Some(seat) = seat_of("").or_else(seat_to_give_up) {
                seat.set(name());
            }
        };

        view! { <Button label=name pressed=move || seat_of(&name()).is_some() on_press=pick /> }
            .into_any()
    };

    let is_anyone_doubled = move || {
        let typed: Vec<String> = seats
            .read()
            .iter()
            .map(|seat| composed(&seat.read()))
            .collect();
        !ledger.merges.read().are_distinct(&Players::new(&typed))
    };

    view! {
        <When is=is_anyone_doubled>
            <Text class="hint" text=t!(two_seats_have_same) />
        </When>
        <When is=move || !names.read().is_empty()>
            <Group class="regulars" label=t!(past_players)>
                <Repeat count=move || names.read().len().min(MAX_SHOWN) row />
            </Group>
        </When>
    }
}

/// What the player in each seat is called who gives no name.
pub fn stand_ins() -> [String; MAX_PLAYERS] {
    std::array::from_fn(|seat| t!(player_number, number = seat + 1))
}
