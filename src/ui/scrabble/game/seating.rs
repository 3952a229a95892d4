//! Who is at the table, in what order, and whose turn it is.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::Spot;
use tilepeg::scrabble::game::{Action, Entry};
use tilepeg::table::Seat;

use super::keeper::Keeper;
use super::next_turn::NextTurn;
use crate::ui::game::SeatChoice;
use crate::ui::widgets::{Binding, Block, Button, Text};

/// A choice among the players who had not left by `spot`.
#[component]
pub fn PlayerChoice(keeper: Keeper, spot: Spot, #[prop(into)] seat: Binding<Seat>) -> AnyView {
    let state = spot.state(&keeper.game.read_untracked());
    let among = Signal::stored(state.playing().collect::<Vec<_>>());

    view! { <SeatChoice table=keeper.play.table label=t!(player) seat among /> }.into_any()
}

#[component]
pub fn WrongPlayer(next_turn: NextTurn) -> impl IntoView {
    let keeper = next_turn.draft.keeper;
    let to_play = move || keeper.game.read().state().to_play();
    let choose = move |seat| {
        next_turn.give_to(seat);
        keeper.close();
    };

    view! {
        <Text class="hint" text=t!(whose_turn_play_goes) />
        <PlayerChoice keeper spot=Spot::End seat=Binding::new(to_play, choose) />
    }
}

#[component]
pub fn Seating(keeper: Keeper) -> impl IntoView {
    let seats = keeper.game.read_untracked().players().seats();

    view! {
        <Block class="seating">{seats.map(|seat| view! { <SeatRow keeper seat /> }).collect_view()}</Block>
        <Text class="hint" text=t!(player_who_leaves_keeps) />
    }
}

#[component]
fn SeatRow(keeper: Keeper, seat: Seat) -> impl IntoView {
    let name = move || keeper.name(seat);
    let above = seat.index().checked_sub(1).and_then(Seat::from_index);
    let move_up = move || {
        if let Some(above) = above {
            let change = t!(change_move_up_name, name = name());
            keeper
                .play
                .change(&change, |game| game.swap_seats(above, seat));
        }
    };
    let leave = move || {
        keeper.put(Spot::End, &Entry::new(seat, Action::Left));
    };
    let has_left = move || !keeper.game.read().state().is_playing(seat);

    view! {
        <Block class="row">
            <Text class="row-main" text=name />
            <Button label=t!(move_up) name=move || t!(move_up_name, name = name()) disabled=above.is_none() on_press=move_up />
            <Button label=t!(leave) name=move || t!(leave_name, name = name()) disabled=has_left on_press=leave />
        </Block>
    }
}
