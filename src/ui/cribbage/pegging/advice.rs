//! Which card to lay, for a player who gives the cards that they hold.

use leptos::prelude::*;
use leptos::slice;
use tilepeg::calculator::cribbage::{PeggingInput, PeggingReading, merit_of_card};
use tilepeg::calculator::{Field, Puzzle};
use tilepeg::cribbage::Outlook;
use tilepeg::cribbage::turns::Player;
use tilepeg::text::capitalised;

use crate::ui::cribbage::cards::{CardFace, SmallCards};
use crate::ui::cribbage::scores::PlayToTheScore;
use crate::ui::language::{language, said};
use crate::ui::widgets::{
    Binding, Block, Button, Choice, Disclosure, Group, Look, NoticeList, Repeat, Text, TextField,
    When,
};

#[component]
pub fn WhichCard(input: RwSignal<PeggingInput>, reading: Memo<PeggingReading>) -> impl IntoView {
    let open = RwSignal::new(!input.read_untracked().hold.is_empty());
    let players = [(Player::Pone, t!(i_am_pone)), (Player::Dealer, t!(i_deal))];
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
                    <Text class="row-main" text=text(|option| capitalised(&said(option.now()))) />
                    <Text class="row-points" text=text(|option| language().digits(&merit_of_card(option))) />
                </Button>
            </Block>
        }
        .into_any()
    };

    view! {
        <Disclosure summary=t!(which_card_should_i) open>
            <TextField label=t!(my_cards) placeholder="4 5 10 K" text=slice!(input.hold) />
            <Block class="full-page-only"><Choice label=t!(my_seat) options=players.to_vec() value=holder /></Block>
            <NoticeList notices=move || reading.read().notices.about(Field::Hold) />
            <Group class="cards-to-lay" label=t!(my_cards_best_first)>
                <Repeat count=move || reading.read().advice.len() row />
            </Group>
            <Text class="hint full-page-only" text=t!(for_two_players_on) />
            <When is=move || reading.read().advice.iter().any(|option| option.chance().is_some())>
                <Text class="hint" text=t!(pegging_chance_assumes) />
            </When>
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
        let name = move || card().map(|card| said(&card)).unwrap_or_default();
        view! {
            <Button look=Look::Bare class="slot" name disabled=move || !fits() on_press=move || answer(card())>
                <CardFace card />
            </Button>
        }
        .into_any()
    };

    view! {
        <Group class="slots" label=t!(my_cards)>
            <Repeat count=move || reading.read().hold.len() row=held />
        </Group>
        <Button label=t!(show_me) look=Look::Quiet on_press=move || answer(None) />
    }
}
