//! Which card to lay, for a player who gives the cards that they hold.

use leptos::prelude::*;
use leptos::slice;
use tilepeg::cribbage::CardToLay;
use tilepeg::shell::calculator::{Field, PeggingInput, PeggingReading};
use tilepeg::shell::cribbage::Player;
use tilepeg::shell::text::{capitalised, hundredths};

use crate::ui::cribbage::cards::SmallCards;
use crate::ui::widgets::{
    Binding, Block, Button, Choice, Disclosure, Group, Look, NoticeList, Repeat, Text, TextField,
};

const HINT: &str = "For two players. On your turn, each figure is the card’s points, less what the \
                    reply is likely to peg. Tap a card to lay it.";

#[component]
pub fn WhichCard(input: RwSignal<PeggingInput>, reading: Memo<PeggingReading>) -> impl IntoView {
    let open = RwSignal::new(!input.read_untracked().hold.is_empty());
    let players = [(Player::Pone, "I am pone"), (Player::Dealer, "I deal")];
    let holder = Binding::new(
        move || input.read().holder.unwrap_or(reading.read().to_lay()),
        move |player| input.write().holder = Some(player),
    );
    let row = move |index: usize| {
        let option = move || reading.read().advice.get(index).cloned();
        let text = move |of: fn(&CardToLay) -> String| {
            Signal::derive(move || option().as_ref().map(of).unwrap_or_default())
        };
        let cards = move || option().iter().map(CardToLay::card).collect::<Vec<_>>();
        let lay = move || {
            if let Some(option) = option() {
                input.write().lay(option.card());
            }
        };

        view! {
            <Block class="row">
                <Button look=Look::Bare class="row-button" on_press=lay>
                    <SmallCards cards />
                    <Text class="row-main" text=text(|option| capitalised(&option.reason())) />
                    <Text class="row-points" text=text(|option| hundredths(option.net())) />
                </Button>
            </Block>
        }
        .into_any()
    };

    view! {
        <Disclosure summary="Which card should I lay?" open>
            <TextField label="My cards" placeholder="4 5 10 K" text=slice!(input.hold) />
            <Block class="full-page-only"><Choice label="My seat" options=players.to_vec() value=holder /></Block>
            <NoticeList notices=move || reading.read().notices.about(Field::Hold) />
            <Group class="cards-to-lay" label="My cards, best first">
                <Repeat count=move || reading.read().advice.len() row />
            </Group>
            <Text class="hint full-page-only" text=HINT />
        </Disclosure>
    }
}
