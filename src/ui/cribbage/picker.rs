//! Picks cards from a deck into a row of slots.

use leptos::html::Div;
use leptos::prelude::*;
use tilepeg::cribbage::{Card, Rank};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::cards::CardFace;
use crate::ui::language::said;
use crate::ui::state::App;
use crate::ui::widgets::{ArrowKeys, Block, Button, Look, Repeat, Text};

pub type Slots = Vec<Option<Card>>;

/// What a [`SlotRow`] and its [`Deck`] share. A tap on the deck fills the next empty slot, or the
/// slot that was tapped before it.
#[derive(Clone, Copy)]
pub struct Picker {
    slots: Memo<Slots>,
    write: Callback<Slots>,
    chosen: RwSignal<Option<usize>>,
    row: NodeRef<Div>,
}

impl Picker {
    /// `write` is given all the slots after each pick.
    pub fn new(
        slots: impl Fn() -> Slots + Send + Sync + 'static,
        write: impl Fn(Slots) + Send + Sync + 'static,
    ) -> Self {
        let slots = Signal::derive(slots);
        Self::of(slots, Callback::new(write))
    }

    fn of(slots: Signal<Slots>, write: Callback<Slots>) -> Self {
        let slots = Memo::new(move |_| slots.get());
        let chosen = RwSignal::new(None);
        // A choice is of the cards that were there, whatever changes them.
        Effect::new(move || {
            slots.track();
            chosen.set(None);
        });
        let is_card = App::get().is_card;
        Effect::new(move || {
            if is_card.get() {
                chosen.set(None);
            }
        });

        Self {
            slots,
            write,
            chosen,
            row: NodeRef::new(),
        }
    }

    /// The slot that the player has tapped, to change its card.
    pub fn chosen(self) -> Option<usize> {
        self.chosen.get()
    }

    /// Whether a slot is waiting for a card.
    pub fn is_open(self) -> bool {
        self.open_slot().is_some()
    }

    fn open_slot(self) -> Option<usize> {
        self.chosen().or_else(|| self.first_empty())
    }

    fn first_empty(self) -> Option<usize> {
        self.slots.read().iter().position(Option::is_none)
    }

    fn card(self, slot: usize) -> Option<Card> {
        self.slots.read().get(slot).copied().flatten()
    }

    /// A second tap on a slot leaves its card as it is.
    fn choose(self, slot: Option<usize>) {
        let is_again = slot == self.chosen();
        self.chosen.set(if is_again { None } else { slot });
    }

    fn pick(self, card: Card) {
        let mut slots = self.slots.get();
        // With every slot full, a pick tries another card in the last.
        let target = self.open_slot().unwrap_or(slots.len().saturating_sub(1));
        let Some(slot) = slots.get_mut(target) else {
            return;
        };
        *slot = Some(card);

        // The deck is about to fold away, and would take the focus with it.
        if slots.iter().all(Option::is_some) {
            self.focus(target);
        }
        self.chosen.set(None);
        self.write.run(slots);
    }

    fn focus(self, slot: usize) {
        let buttons = self.row.get().map(|row| row.query_selector_all("button"));
        if let Some(Ok(buttons)) = buttons
            && let Some(button) = buttons.get(slot as u32)
        {
            let _ = button.unchecked_into::<HtmlElement>().focus();
        }
    }
}

/// The cards picked. A tap on one has the deck change it.
#[component]
pub fn SlotRow(
    picker: Picker,
    /// Whether the last slot is the starter's, and set apart.
    #[prop(optional)]
    has_starter: bool,
    /// The slots whose cards are raised.
    #[prop(optional, into)]
    lit: Signal<Vec<usize>>,
) -> AnyView {
    let count = move || picker.slots.read().len();
    let slot = move |index: usize| {
        let is_starter = Signal::derive(move || has_starter && index + 1 == count());
        view! { <Slot picker index is_starter lit /> }.into_any()
    };

    view! {
        <div class="slots" role="group" aria-label=t!(cards_picked) node_ref=picker.row>
            <Repeat count row=slot />
        </div>
    }
    .into_any()
}

#[component]
fn Slot(
    picker: Picker,
    index: usize,
    is_starter: Signal<bool>,
    lit: Signal<Vec<usize>>,
) -> impl IntoView {
    let card = move || picker.card(index);
    let class = move || {
        let starter = if is_starter.get() { "starter" } else { "" };
        let lit = if lit.read().contains(&index) {
            "lit"
        } else {
            ""
        };
        format!("slot {starter} {lit}")
    };
    let name = move || {
        let holds = card().map_or(t!(slot_empty).to_owned(), |card| said(&card));
        match is_starter.get() {
            true => t!(starter_holds, holds),
            false => t!(card_number_holds, holds, number = index + 1),
        }
    };
    let is_open = move || picker.open_slot() == Some(index);
    let is_card = App::get().is_card;
    let choose = move || {
        // A card in a blog has its deck folded away.
        is_card.set(false);
        // Held cards close up, so an empty slot among them stands for the first that is empty.
        match card().is_some() || is_starter.get() {
            true => picker.choose(Some(index)),
            false => picker.choose(picker.first_empty()),
        }
    };

    view! {
        <Button look=Look::Bare class name pressed=is_open on_press=choose>
            <CardFace card vacant=move || if is_starter.get() { t!(cut) } else { "" } />
        </Button>
    }
}

/// All 52 cards. On a phone it folds away while no slot is open.
#[component]
pub fn Deck(
    picker: Picker,
    /// What the hand would score with each card, to be shown on it.
    #[prop(optional, into)]
    scores: Signal<Vec<(Card, u32)>>,
) -> AnyView {
    let deck_card = move |card: Card| {
        let is_used = move || picker.slots.read().contains(&Some(card));
        let score = move || {
            let scores = scores.read();
            let found = scores.iter().find(|(scored, _)| *scored == card);
            found.map_or(String::new(), |(_, points)| points.to_string())
        };
        let pick = move || picker.pick(card);

        view! {
            <Button look=Look::Bare class="deck-card" name=said(&card) disabled=is_used on_press=pick>
                <CardFace card=Some(card) />
                <Text class="card-score" text=score />
            </Button>
        }
    };
    let class = move || match picker.is_open() {
        true => "deck-frame".to_owned(),
        false => "deck-frame done".to_owned(),
    };

    view! {
        <Block class>
            <ArrowKeys class="deck" label=t!(deck) columns=Rank::ALL.len()>
                {Card::deck().map(deck_card).collect_view()}
            </ArrowKeys>
        </Block>
    }
    .into_any()
}
