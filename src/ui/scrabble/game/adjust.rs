//! Points that come from no turn: an adjustment, or a penalty for overtime.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::Spot;
use tilepeg::scrabble::game::typed_score::read_points;
use tilepeg::scrabble::game::{Action, Entry, MAX_REASON, overtime_penalty};
use tilepeg::table::Seat;

use super::keeper::Keeper;
use super::seating::PlayerChoice;
use crate::ui::widgets::{Block, Button, Keys, Look, Messages, TextField, notices};

#[component]
pub fn AdjustForm(
    keeper: Keeper,
    spot: Spot,
    seat: Seat,
    #[prop(optional)] points: String,
    #[prop(optional)] reason: String,
) -> AnyView {
    let seat = RwSignal::new(seat);
    let reason = RwSignal::new(reason);
    let verb = if spot == Spot::End {
        t!(adjust)
    } else {
        t!(save)
    };
    let adjust = move |points: i32| {
        let reason = reason.get();
        let action = Action::Adjustment { points, reason };
        keeper.put(spot, &Entry::new(seat.get(), action));
    };

    view! {
        <PlayerChoice keeper spot seat />
        <TextField label=t!(reason) max_length=MAX_REASON text=reason />
        <PointsForm label=t!(points) verb points on_points=adjust />
    }
    .into_any()
}

/// A field for points, and the button that takes them. It has the whole keyboard, for the minus.
#[component]
pub fn PointsForm(
    label: &'static str,
    verb: &'static str,
    #[prop(optional)] points: String,
    #[prop(into)] on_points: Callback<i32>,
) -> AnyView {
    let text = RwSignal::new(points);
    let points = move || read_points(&text.read()).ok().flatten();
    let take = Callback::new(move |()| {
        if let Some(points) = points() {
            on_points.run(points);
        }
    });
    let messages = move || match read_points(&text.read()) {
        Ok(_) => Vec::new(),
        Err(error) => notices([error]),
    };

    view! {
        <Block class="entry-row">
            <TextField label text on_enter=take />
            <Button label=verb look=Look::Primary disabled=move || points().is_none() on_press=take />
        </Block>
        <Messages messages />
    }
    .into_any()
}

#[component]
pub fn OvertimeForm(keeper: Keeper, spot: Spot, seat: Seat, minutes: u16) -> AnyView {
    let seat = RwSignal::new(seat);
    let text = RwSignal::new(minutes.to_string());
    let minutes = move || text.read().trim().parse::<u16>().ok().filter(|&n| n > 0);
    let take_off = Callback::new(move |()| {
        if let Some(minutes) = minutes() {
            keeper.put(spot, &Entry::new(seat.get(), Action::Overtime(minutes)));
        }
    });
    let label = move || {
        t!(
            take_off_points,
            points = overtime_penalty(minutes().unwrap_or(0))
        )
    };
    let messages = move || match minutes().is_some() || text.read().is_empty() {
        true => Vec::new(),
        false => notices([t!(type_whole_minutes_from)]),
    };

    view! {
        <PlayerChoice keeper spot seat />
        <Block class="entry-row">
            <TextField label=t!(minutes_started) keys=Keys::Digits max_length=3 text on_enter=take_off />
            <Button label look=Look::Primary disabled=move || minutes().is_none() on_press=take_off />
        </Block>
        <Messages messages />
    }
    .into_any()
}
