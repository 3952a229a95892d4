//! The Hand view.

mod claim;
mod combinations;
mod counting;
mod house_rules;
mod stage;

use leptos::prelude::*;
use tilepeg::calculator::cribbage::{HandInput, HandReading};
use tilepeg::cribbage::{Hand, HandKind};
use tilepeg::formats::link::View;
use tilepeg::text::join;

use super::game_choice::{GameChoice, SixCardGuide};
use super::picker::Deck;
use super::picture::hand_picture;
use super::practice::{Exercise, PracticeButtons, PracticeResult, Practising};
use super::starters::StarterList;
use super::typing::ForTypists;
use crate::ui::browser::{clock::random_below, screen::scroll_to_top};
use crate::ui::language::language;
use crate::ui::share::{CalculatorActions, Shareable};
use crate::ui::state::App;
use crate::ui::widgets::{
    Binding, Block, Button, Choice, Controls, Heading, Screen, Switch, TextField, When,
};
use claim::{ClaimForm, Mistakes};
use combinations::Combinations;
use counting::Counting;
use house_rules::{HouseRuleSwitches, NobInCrib};
use stage::{HandStage, hand_chart};

#[component]
pub fn HandView() -> AnyView {
    let counting = Counting::new(App::get().inputs.hand);
    let Counting {
        input,
        reading,
        starters,
        picker,
        ..
    } = counting;
    let chart = Memo::new(move |_| hand_chart(&reading.read()));
    let answer = shareable(input, HandInput::solved, |reading| {
        reading.has_cards() || reading.claim.is_some()
    });
    let question =
        shareable(input, HandInput::posed, HandReading::is_asking).with_result(move || {
            Some(
                input
                    .read()
                    .day()?
                    .result(reading.read().marked()?.is_right, language()),
            )
        });
    let class = move || match counting.is_picking() {
        true => "cards hand picking".to_owned(),
        false => "cards hand".to_owned(),
    };
    let is_full_page = !App::get().embedded;
    let kinds = vec![(HandKind::Hand, t!(hand)), (HandKind::Crib, t!(crib))];
    let kind = Binding::new(
        move || input.read().kind,
        move |kind| input.update(|input| input.set_kind(input.game, kind)),
    );
    let by_player = Binding::new(
        move || counting.is_by_player(),
        move |is_on| input.write().set_counting(is_on),
    );

    let exercise = Memo::new(move |_| exercise(&reading.read()));
    let deal = Callback::new(move |()| input.write().set_exercise(Hand::deal(&mut random_below)));
    let practising = Practising::new(View::Hand, exercise, deal);

    view! {
        <Screen class>
            <HandStage counting chart />
            <Controls>
                <Deck picker scores=move || starters.read().totals.clone() />
                <Mistakes counting />
                <PracticeResult practising />
                <Block class="buttons modes">
                    <Choice label=t!(count_as) options=kinds value=kind />
                    <Switch label=t!(count_it_myself) on=by_player />
                </Block>
                <When is=move || reading.read().show.is_none()>
                    <ClaimForm counting />
                </When>
                <When is=is_full_page>
                    <Combinations counting />
                </When>
                <When is=move || is_full_page && !starters.read().totals.is_empty()>
                    <Heading text=t!(what_each_starter_would) />
                    <StarterList starters />
                </When>
                <NobInCrib counting />
                <When is=is_full_page>
                    <PracticeButtons practising />
                    <Example counting />
                </When>
                <TypedCards input />
                <When is=move || is_full_page || !(counting.is_picking() || counting.is_by_player())>
                    <HouseRuleSwitches input />
                </When>
                <GameChoice />
            </Controls>
            <CalculatorActions of=View::Hand answer question />
        </Screen>
        <SixCardGuide html=t!(guide_hand) />
    }
    .into_any()
}

/// The cards as `form` has them, if that makes something worth sharing.
fn shareable(
    input: RwSignal<HandInput>,
    form: fn(&HandInput) -> HandInput,
    is_worth_it: fn(&HandReading) -> bool,
) -> Shareable {
    let reading = move || Some(form(&input.read()).count()).filter(is_worth_it);
    Shareable::new(
        move || {
            reading()
                .map(|reading| reading.summary(language()))
                .unwrap_or_default()
        },
        move || reading().and_then(|reading| hand_picture(&reading, &hand_chart(&reading))),
    )
}

fn exercise(reading: &HandReading) -> Exercise {
    Exercise {
        cards: join(reading.hand.slots().into_iter().flatten(), ","),
        is_asking: reading.show.is_none() && reading.hand.is_complete(),
        answer: reading.marked(),
    }
}

/// Cards for a player who has none to hand.
#[component]
fn Example(counting: Counting) -> impl IntoView {
    let try_the_best = move || {
        // Without its jack, it is the best hand of three too.
        let best: Hand = "5C 5D 5S JH 5H".parse().unwrap_or_default();
        counting.input.write().set_slots(&best.slots());
        scroll_to_top();
    };

    view! {
        <When is=move || !counting.reading.read().has_cards()>
            <Button label=t!(try_the_best_hand) on_press=try_the_best />
        </When>
    }
}

#[component]
fn TypedCards(input: RwSignal<HandInput>) -> impl IntoView {
    let cards = Binding::new(
        move || input.read().cards.clone(),
        move |text| input.write().retype_cards(text),
    );
    let starter = Binding::new(
        move || input.read().starter.clone(),
        move |text| input.write().retype_starter(text),
    );

    view! {
        <ForTypists>
            <TextField label=t!(or_type_the_cards) class="typed-cards" placeholder="5C 5D 5S JH" text=cards />
            <TextField label=t!(starter) placeholder="5H" text=starter />
        </ForTypists>
    }
}
