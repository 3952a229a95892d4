//! The pegging, card by card. Each card's points go to whoever laid it.

use leptos::prelude::*;
use tilepeg::cribbage::game::amend::lead_after_go;
use tilepeg::cribbage::game::{Entry, Refusal};
use tilepeg::cribbage::{Card, PeggingError};
use tilepeg::table::Seat;

use super::entries::Scorer;
use crate::ui::cribbage::rank_pad::RankPad;
use crate::ui::game::SeatChoice;
use crate::ui::widgets::{Block, Button, Look, Messages, Text, When, notices};

#[component]
pub fn Laying(scorer: Scorer) -> impl IntoView {
    let seat = RwSignal::new(Seat::First);
    let refused = RwSignal::new(None);
    // Each change to the game hands the turn back to the rules.
    Effect::new(move || {
        let game = scorer.game();
        seat.set(game.state().to_lay().unwrap_or(game.state().dealer()));
        refused.set(None);
    });

    let count = move || scorer.game().state().pegging().count();
    let lay = move |card: Card| {
        let entry = Entry::lay(seat.get(), card);
        match scorer.play.game.get().add(entry) {
            Ok(()) => scorer.add(entry),
            Err(refusal) => refused.set(Some(refusal)),
        }
    };
    let go = move || {
        let to_lay = scorer.game().state().to_lay();
        match to_lay {
            Some(_) => scorer.add(Entry::Go { seat: seat.get() }),
            None => scorer.add(Entry::AllGo),
        }
    };

    view! {
        <Block class="laying stack tight">
            <Block class="laying-turn">
                <Block class="laying-count">
                    <Text text=t!(count) />
                    <Text class="strong" test_id="count" text=move || count().to_string() />
                </Block>
                <Text class="hint" text=t!(to_lay) />
                <SeatChoice table=scorer.play.table label=t!(who_lays) seat />
            </Block>
            <RankPad on_card=lay on_go=go can_go=move || { count() > 0 } />
            <Button label=t!(nobody_can_lay) look=Look::Quiet disabled=move || count() == 0 on_press=move || scorer.add(Entry::AllGo) />
            <Refused scorer seat refused />
        </Block>
    }
}

/// Why the last card was not laid. One that passes 31 most likely leads the next count.
#[component]
fn Refused(
    scorer: Scorer,
    seat: RwSignal<Seat>,
    refused: RwSignal<Option<Refusal>>,
) -> impl IntoView {
    let messages = move || match refused.get() {
        Some(refusal) => notices([refusal]),
        None => Vec::new(),
    };
    let past_31 = move || match refused.get() {
        _ if scorer.game().setup().rules().has_one_count() => None,
        Some(Refusal::Pegging(PeggingError::PastThirtyOne { card, .. })) => Some(card),
        _ => None,
    };
    let lead = move || {
        if let Some(card) = past_31() {
            let name = t!(change_go_then_card, card);
            scorer.change(&name, &|game| lead_after_go(game, seat.get(), card));
        }
    };

    view! {
        <Block class="refused">
            <Messages messages />
            <When is=move || past_31().is_some()>
                <Button label=t!(go_then_play_it) look=Look::Primary on_press=lead />
            </When>
        </Block>
    }
}
