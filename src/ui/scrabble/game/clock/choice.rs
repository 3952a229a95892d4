//! Choosing a clock for a new game.

use leptos::prelude::*;
use tilepeg::shell::scrabble::Limit;

use super::{store, stored};
use crate::ui::widgets::{Binding, Select};

const MINUTES_A_PLAYER: [u16; 8] = [3, 5, 10, 15, 20, 25, 30, 45];
const MINUTES_A_TURN: [u16; 4] = [1, 2, 3, 5];

/// The clock that a new game was started with, until that game's screen takes it.
pub type ClockOrder = StoredValue<Option<Limit>>;

/// The choice, which starts as last time's.
pub fn chosen_limit() -> Binding<Option<Limit>> {
    let limit = RwSignal::new(stored().chosen);
    let choose = move |chosen| {
        let mut clocks = stored();
        clocks.chosen = chosen;
        store(&clocks);
        limit.set(chosen);
    };
    Binding::new(move || limit.get(), choose)
}

#[component]
pub fn ClockChoice(limit: Binding<Option<Limit>>) -> impl IntoView {
    let mut options = vec![(None, "No clock".to_owned())];
    let for_players = MINUTES_A_PLAYER.map(Limit::EachPlayer);
    let for_turns = MINUTES_A_TURN.map(Limit::EachTurn);
    for limit in for_players.into_iter().chain(for_turns) {
        options.push((Some(limit), limit.to_string()));
    }

    view! { <Select label="Clock" options value=limit /> }
}
