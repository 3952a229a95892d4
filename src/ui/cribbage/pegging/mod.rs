//! The Pegging view.

mod advice;
mod stage;

use leptos::prelude::*;
use leptos::slice;
use tilepeg::calculator::cribbage::{PeggingInput, PeggingReading, Step};
use tilepeg::calculator::{Field, Puzzle};
use tilepeg::cribbage::Card;
use tilepeg::formats::link::View;

use super::cards::SmallCards;
use super::game_choice::{GameChoice, SixCardGuide};
use super::picture::pegging_picture;
use super::practice::{Exercise, PracticeButtons, PracticeResult, Practising};
use super::rank_pad::RankPad;
use super::typing::ForTypists;
use crate::ui::browser::clock::random_below;
use crate::ui::language::{language, said};
use crate::ui::share::{CalculatorActions, Shareable};
use crate::ui::state::App;
use crate::ui::widgets::{
    Block, Button, Controls, Look, NoticeList, Repeat, Screen, Text, TextField, When,
};
use advice::{CardQuestion, WhichCard};
use stage::{PeggingStage, pegging_chart};

const EXAMPLE: &str = "4,6,5,5,K,go";

#[component]
pub fn PeggingView() -> AnyView {
    let input = App::get().inputs.pegging;
    let reading = Memo::new(move |_| input.read().peg());
    let chart = Memo::new(move |_| pegging_chart(&reading.read()));
    let typed = slice!(input.cards);
    let can_go = move || reading.read().pegging.count() > 0;
    let lay = move |card: Card| input.write().lay(card);
    let go_then_play = move || input.write().go_then_play();
    let is_asking = Memo::new(move |_| reading.read().is_asking());
    let exercise = Memo::new(move |_| Exercise {
        cards: input.with(|input| format!("{} {}", input.cards, input.hold)),
        is_asking: is_asking.get(),
        answer: reading.read().marked(),
    });
    let deal = Callback::new(move |()| {
        let game = input.read().game;
        input.set(PeggingInput::exercise(game, &mut random_below));
    });
    let practising = Practising::new(View::Pegging, exercise, deal);
    let shareable = move |puzzle| {
        let reading = Memo::new(move |_| {
            PeggingInput {
                puzzle,
                ..input.get()
            }
            .peg()
        });
        let is_fit = move || puzzle == Puzzle::Off || reading.read().is_asking();
        Shareable::new(
            move || {
                if is_fit() {
                    reading.read().summary(language())
                } else {
                    String::new()
                }
            },
            move || pegging_picture(&reading.read(), &chart.read()),
        )
    };

    view! {
        <Screen class="cards pegging">
            <PeggingStage reading chart />
            <Controls>
                <When is=is_asking><CardQuestion input reading /></When>
                <PracticeResult practising />
                <When is=move || !is_asking.get()>
                    <RankPad on_card=lay on_go=move || input.write().say_go() can_go />
                </When>
                <Block class="refusal">
                    <NoticeList notices=move || reading.read().notices.about(Field::Cards) />
                    <When is=move || reading.read().too_high().is_some() && !input.read().game.has_one_count()>
                        <Button label=t!(go_then_play_it) look=Look::Primary on_press=go_then_play />
                    </When>
                </Block>
                <When is=move || !is_asking.get()><WhichCard input reading /></When>
                <PracticeButtons practising />
                <ForTypists>
                    <TextField label=t!(or_type_the_cards) placeholder="K Q 7 pass 2 go 9" text=typed />
                </ForTypists>
                <When is=move || input.read().cards.is_empty()>
                    <Button label=t!(try_a_run) on_press=move || input.write().cards = EXAMPLE.to_owned() />
                </When>
                <Block class="steps full-page-only">
                    <Repeat
                        count=move || reading.read().steps.len()
                        row=move |index| view! { <StepRow reading index /> }.into_any()
                    />
                </Block>
                <GameChoice />
            </Controls>
            <CalculatorActions of=View::Pegging answer=shareable(Puzzle::Off) question=shareable(Puzzle::Asking) />
        </Screen>
        <SixCardGuide html=t!(guide_pegging) />
    }
    .into_any()
}

#[component]
fn StepRow(reading: Memo<PeggingReading>, index: usize) -> impl IntoView {
    let step = move || reading.read().steps.get(index).copied();
    let cards = move || -> Vec<Card> { step().and_then(Step::card).into_iter().collect() };
    let count = move || match step().and_then(|step| step.peg) {
        Some(peg) if peg.ends_count() => t!(count_ends_at, count = peg.count()),
        Some(peg) if peg.points() > 0 => t!(count_is, count = peg.count()),
        _ => String::new(),
    };

    view! {
        <Block class="row step">
            <Block class="step-card">
                <SmallCards cards />
            </Block>
            <Block class="row-main">
                <Text text=move || step().map(|step| said(&step)).unwrap_or_default() />
                <Text class="hint" text=count />
            </Block>
            <Text class="row-points" text=move || step().map_or(0, Step::points).to_string() />
        </Block>
    }
}
