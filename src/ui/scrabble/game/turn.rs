//! The controls of a turn, in either way of keeping a game.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::Spot;
use tilepeg::scrabble::RACK_SIZE;
use tilepeg::scrabble::game::{Action, Entry, Exchange};

use super::draft::Draft;
use super::keeper::{Keeper, Panel};
use crate::ui::widgets::{Block, Button, Group, Icon, Messages, Text, Tone, When, notices};

/// It stays beside the field, where a keyboard cannot push it out of sight.
#[component]
pub fn WhoseTurn(draft: Draft) -> impl IntoView {
    let text = move || {
        let player = draft.keeper.name(draft.laying.reading.read().player);
        let scores = draft.keeper.play.table.sheet.read().scoreline();
        t!(player_to_play_scores, player, scores)
    };

    view! { <Text class="aside while-typing" text /> }
}

/// What a player may do in place of a play.
#[component]
pub fn OtherTurns(draft: Draft) -> AnyView {
    let is_exchanging = RwSignal::new(false);
    // Any change to the game answers the question of how many.
    Effect::new(move || {
        draft.state.with(|_| is_exchanging.set(false));
    });

    view! {
        <When is=move || !is_exchanging.get()>
            <Block class="buttons other-turns">
                <Button label=t!(pass) on_press=move || draft.commit(&draft.entry(Action::Pass)) />
                <Button label=t!(exchange) on_press=move || is_exchanging.set(true) />
                <When is={!matches!(draft.spot, Spot::InsteadOf(_))}>
                    <Button
                        label=t!(challenge)
                        disabled=move || draft.state.read().open_to_challenge().is_none()
                        on_press=move || draft.keeper.open(Panel::Challenge(draft.spot))
                    />
                </When>
            </Block>
        </When>
        <When is=is_exchanging>
            <ExchangeCounts draft on_cancel=move || is_exchanging.set(false) />
        </When>
    }
    .into_any()
}

/// An exchange asks how many tiles, since a game record needs that.
#[component]
fn ExchangeCounts(draft: Draft, #[prop(into)] on_cancel: Callback<()>) -> impl IntoView {
    let exchange = move |count| draft.entry(Action::Exchange(Exchange::Count(count)));
    let button = move |count: u8| {
        view! { <Button label=count.to_string() on_press=move || draft.commit(&exchange(count)) /> }
    };
    let notices = move || untrack(|| doubts(draft.keeper, draft.spot, &exchange(1)));
    // The button that had the focus has gone.
    let question = NodeRef::<leptos::html::Div>::new();
    question.on_load(|question| {
        let _ = question.focus();
    });

    view! {
        <div class="exchange stack tight" tabindex="-1" node_ref=question>
            <Text text=t!(how_many_tiles) />
            <Messages messages=notices />
            <Group class="counts" label=t!(tiles_exchanged)>
                {(1..=RACK_SIZE as u8).map(button).collect_view()}
                <Button icon=Icon::Close name=t!(do_not_exchange) on_press=on_cancel />
            </Group>
        </div>
    }
}

/// What could not be right about an entry, were it made.
pub fn doubts(keeper: Keeper, spot: Spot, entry: &Entry) -> Vec<(Tone, String)> {
    notices(spot.doubts(&keeper.game.read(), entry))
}
