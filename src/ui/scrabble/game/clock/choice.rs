//! Choosing a clock for a new game.

use leptos::prelude::*;
use tilepeg::scrabble::game::clock::Limit;

use crate::ui::browser::profile;
use crate::ui::language::said;
use crate::ui::widgets::{Binding, Select};

const MINUTES_A_PLAYER: [u16; 8] = [3, 5, 10, 15, 20, 25, 30, 45];
const MINUTES_A_TURN: [u16; 4] = [1, 2, 3, 5];

/// The choice, which starts as last time's.
pub fn chosen_limit() -> Binding<Option<Limit>> {
    let limit = RwSignal::new(profile::get().clock);
    let choose = move |chosen| {
        profile::change(|profile| profile.clock = chosen);
        limit.set(chosen);
    };
    Binding::new(move || limit.get(), choose)
}

#[component]
pub fn ClockChoice(limit: Binding<Option<Limit>>) -> impl IntoView {
    let mut options = vec![(None, t!(no_clock).to_owned())];
    let for_players = MINUTES_A_PLAYER.map(Limit::EachPlayer);
    let for_turns = MINUTES_A_TURN.map(Limit::EachTurn);
    for limit in for_players.into_iter().chain(for_turns) {
        options.push((Some(limit), said(&limit)));
    }

    view! { <Select label=t!(clock) options value=limit /> }
}
