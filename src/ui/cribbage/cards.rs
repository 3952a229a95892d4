//! Cards as they look on the table.

use leptos::prelude::*;
use tilepeg::cribbage::{Card, Suit};
use tilepeg::text::join;

use crate::ui::language::{language, said};
use crate::ui::widgets::{Block, Repeat, Text};

/// Keeps a phone from drawing the suit before it as an emoji.
pub const AS_TEXT: char = '\u{fe0e}';

/// A card's face, or the outline of a place for one. What holds it gives its size and its name.
#[component]
pub fn CardFace(
    #[prop(into)] card: Signal<Option<Card>>,
    /// What stands in its place while there is no card.
    #[prop(optional, into)]
    vacant: Signal<String>,
) -> impl IntoView {
    let class = move || match card.get().map(Card::suit) {
        None => "card vacant".to_owned(),
        Some(Some(Suit::Diamonds | Suit::Hearts)) => "card red-suit".to_owned(),
        Some(_) => "card".to_owned(),
    };
    let rank = move || {
        card.get()
            .map_or("", |card| language().rank_label(card.rank()))
            .to_owned()
    };
    let suit = move || match card.get().and_then(Card::suit) {
        Some(suit) => format!("{}{AS_TEXT}", suit.symbol()),
        None => String::new(),
    };

    view! {
        <Block class>
            <Text class="card-rank" text=rank />
            <Text class="card-suit" text=suit />
            <Text class="instead" text=move || card.get().map_or(vacant.get(), |_| String::new()) />
        </Block>
    }
}

/// Small cards that sit in a line of text.
#[component]
pub fn SmallCards(#[prop(into)] cards: Signal<Vec<Card>>) -> AnyView {
    let cards = Memo::new(move |_| cards.get());
    let face = move |index: usize| {
        view! { <CardFace card=move || cards.read().get(index).copied() /> }.into_any()
    };

    view! {
        <div
            class="small-cards"
            role="img"
            aria-label=move || join(cards.read().iter().map(said), ", ")
            hidden=move || cards.read().is_empty()
        >
            <Repeat count=move || cards.read().len() row=face />
        </div>
    }
    .into_any()
}

/// Cards in a sentence: "7♣ 9♥".
pub fn labels(cards: &[Card]) -> String {
    let label = |card: &Card| match card.suit() {
        Some(_) => format!("{}{AS_TEXT}", language().label(*card)),
        None => language().label(*card),
    };
    join(cards.iter().map(label), " ")
}
