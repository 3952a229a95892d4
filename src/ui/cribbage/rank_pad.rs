//! The keys that lay a card in the pegging, in its own view and in a game.

use leptos::prelude::*;
use tilepeg::cribbage::{Card, Rank};

use super::cards::CardFace;
use crate::ui::language::language;
use crate::ui::widgets::{Button, Group, Look};

/// A key for each rank, and Go. Two quick taps lay a pair, or say go for two players.
#[component]
pub fn RankPad(
    #[prop(into)] on_card: Callback<(Card,)>,
    #[prop(into)] on_go: Callback<()>,
    #[prop(into)] can_go: Signal<bool>,
) -> AnyView {
    let key = move |rank: Rank| {
        let card = Card::from(rank);
        let lay = move || on_card.run((card,));
        view! {
            <Button look=Look::Bare class="deck-card" name=language().rank_name(rank) repeats=true on_press=lay>
                <CardFace card=Some(card) />
            </Button>
        }
    };

    view! {
        <Group class="rank-pad" label=t!(lay_a_card)>
            {Rank::ALL.into_iter().map(key).collect_view()}
            <Button label=t!(go) look=Look::Primary repeats=true disabled=move || !can_go.get() on_press=on_go />
        </Group>
    }
    .into_any()
}
