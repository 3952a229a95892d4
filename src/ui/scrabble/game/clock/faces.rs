//! What the players see of the clock.

use leptos::prelude::*;
use tilepeg::scrabble::game::clock::Reading;
use tilepeg::scrabble::game::{Action, Entry, overtime_penalty};
use tilepeg::table::Seat;

use super::Timer;
use crate::ui::widgets::{Block, Button, Icon, Look, Text, When};

/// A player's time. It opts out of the scores' live region, which would read out every second.
#[component]
pub fn ClockFace(timer: Timer, seat: Seat) -> AnyView {
    let reading = Memo::new(move |_| timer.reading(seat));

    view! {
        <span
            class="clock-face"
            class:over=move || matches!(reading.get(), Reading::Over(_))
            class:paused=move || timer.clock.read().is_paused()
            role="timer"
            aria-live="off"
        >
            {move || reading.get().to_string()}
        </span>
    }
    .into_any()
}

#[component]
pub fn PauseButton(timer: Timer) -> AnyView {
    let is_paused = Memo::new(move |_| timer.clock.read().is_paused());
    let toggle = move || {
        let pauses = !is_paused.get_untracked();
        timer.change(&|clock, now| clock.set_paused(pauses, now));
    };

    view! {
        <When is=move || !timer.keeper.game.read().state().is_over()>
            <Button
                icon=Icon::Clock
                label=move || if is_paused.get() { t!(resume) } else { t!(pause) }
                look=Look::Bare
                class=move || if is_paused.get() { "action clock-paused" } else { "action" }
                on_press=toggle
            />
        </When>
    }
    .into_any()
}

/// Tells a screen reader, once, what the clock's face shows by its colour.
#[component]
pub fn TimeWarning(timer: Timer, to_play: Signal<Option<Seat>>) -> AnyView {
    let text = move || match to_play.get() {
        Some(seat) if matches!(timer.reading(seat), Reading::Over(_)) => {
            t!(name_time_is_up, name = timer.keeper.name(seat))
        }
        _ => String::new(),
    };

    view! { <div class="unseen" role="alert"><Text text /></div> }.into_any()
}

#[component]
pub fn PenaltyOffer(timer: Timer) -> AnyView {
    let keeper = timer.keeper;
    let penalties = Memo::new(move |_| timer.penalties());

    let sentence = move |entry: &Entry| match *entry.action() {
        Action::Overtime(minutes) => {
            let name = keeper.name(entry.seat());
            let points = overtime_penalty(minutes);
            t!(name_went_over_time, name, points)
        }
        _ => String::new(),
    };
    let text = move || {
        let sentences: Vec<String> = penalties.read().iter().map(sentence).collect();
        sentences.join(" ")
    };

    let waive = move || timer.change(&|clock, _| clock.waive_overtime());
    let take = move || {
        let entries = penalties.get_untracked();
        keeper.play.change(t!(change_overtime), |game| {
            entries.iter().try_for_each(|entry| game.add(entry.clone()))
        });
    };

    view! {
        <When is=move || !penalties.read().is_empty()>
            <div class="ending-offer penalty-offer" role="alert">
                <Text text />
                <Block class="buttons">
                    <Button label=t!(subtract_it) look=Look::Primary on_press=take />
                    <Button label=t!(no_penalty) on_press=waive />
                </Block>
            </div>
        </When>
    }
    .into_any()
}

/// A clock that was left running has charged nothing for that, until the table answers.
#[component]
pub fn LongWaitQuestion(timer: Timer) -> AnyView {
    let wait = Memo::new(move |_| timer.clock.read().long_wait(timer.now.get()));
    let text = move || {
        let (seat, minutes) = wait.get().unwrap_or_default();
        let time = match minutes / 60 {
            0 => t!(minutes_min, minutes),
            hours => t!(hours_h_minutes_min, hours, minutes = minutes % 60),
        };
        t!(name_clock_ran_for, time, name = timer.keeper.name(seat))
    };
    let answer =
        move |is_charged| timer.change(&|clock, now| clock.answer_long_wait(is_charged, now));

    view! {
        <When is=move || wait.read().is_some()>
            <Block class="ending-offer penalty-offer">
                <Text text />
                <Block class="buttons">
                    <Button label=t!(it_was_a_break) look=Look::Primary on_press=move || answer(false) />
                    <Button label=t!(charge_it) on_press=move || answer(true) />
                </Block>
            </Block>
        </When>
    }
    .into_any()
}
