//! Which card to lay, for a player who gives the cards that they hold.

use leptos::prelude::*;
use leptos::slice;
use tilepeg::cribbage::{Card, Outlook};
use tilepeg::shell::calculator::{Field, PeggingInput, PeggingReading, Puzzle, merit_of_card};
use tilepeg::shell::cribbage::Player;
use tilepeg::shell::text::capitalised;

use crate::ui::cribbage::cards::{CardFace, SmallCards};
use crate::ui::cribbage::scores::PlayToTheScore;
use crate::ui::widgets::{
    Binding, Block, Button, Choice, Disclosure, Group, Look, NoticeList, Repeat, Text, TextField,
    When,
};

const HINT: &str = "For two players. On your turn, each figure is what you can expect to peg more than \
                    they do in the rest of the deal. Tap a card to lay it.";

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
        let text = move |of: fn(&Outlook) -> String| {
            Signal::derive(move || option().as_ref().map(of).unwrap_or_default())
        };
        let cards = move || option().iter().map(Outlook::card).collect::<Vec<_>>();
        let lay = move || {
            if let Some(option) = option() {
                input.write().lay(option.card());
            }
        };

        view! {
            <Block class="row">
                <Button look=Look::Bare class="row-button" on_press=lay>
                    <SmallCards cards />
                    <Text class="row-main" text=text(|option| capitalised(&option.now().reason())) />
                    <Text class="row-points" text=text(merit_of_card) />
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
            <When is=move || input.read().game.has_tables()>
                <Block class="contents full-page-only">
                    <PlayToTheScore me=slice!(input.me) them=slice!(input.them) notices=move || reading.read().notices.clone() />
                </Block>
            </When>
        </Disclosure>
    }
}

/// The cards held, of which the reader taps the one to lay.
#[component]
pub fn CardQuestion(input: RwSignal<PeggingInput>, reading: Memo<PeggingReading>) -> impl IntoView {
    let answer = move |guess| input.write().puzzle = Puzzle::Answered(guess);
    let held = move |index: usize| {
        let card = move || reading.read().hold.get(index).copied();
        let fits = move || {
            reading
                .read()
                .advice
                .iter()
                .any(|option| Some(option.card()) == card())
        };
        let name = move || card().map(Card::name).unwrap_or_default();
        view! {
            <Button look=Look::Bare class="slot" name disabled=move || !fits() on_press=move || answer(card())>
                <CardFace card />
            </Button>
        }
        .into_any()
    };

    view! {
        <Group class="slots" label="My cards">
            <Repeat count=move || reading.read().hold.len() row=held />
        </Group>
        <Button label="Show me" look=Look::Quiet on_press=move || answer(None) />
    }
}
