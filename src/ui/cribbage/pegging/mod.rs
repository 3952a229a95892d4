//! The Pegging view.

mod advice;
mod stage;

use leptos::prelude::*;
use leptos::slice;
use tilepeg::cribbage::Card;
use tilepeg::shell::calculator::{Field, PeggingReading, Step};
use tilepeg::shell::link::View;

use super::cards::SmallCards;
use super::picture::pegging_picture;
use super::rank_pad::RankPad;
use super::typing::ForTypists;
use crate::ui::share::{CalculatorActions, Shareable};
use crate::ui::state::App;
use crate::ui::widgets::{
    Block, Button, Controls, Guide, Look, NoticeList, Repeat, Screen, Text, TextField, When,
};
use advice::WhichCard;
use stage::{PeggingStage, pegging_chart};

const EXAMPLE: &str = "4,6,5,5,K,go";

#[component]
pub fn PeggingView() -> AnyView {
    let input = App::get().inputs.pegging;
    let reading = Memo::new(move |_| input.read().peg());
    let chart = Memo::new(move |_| pegging_chart(&reading.read()));
    let picture = move || pegging_picture(&reading.read(), &chart.read());
    let typed = slice!(input.cards);
    let can_go = move || reading.read().pegging.count() > 0;
    let lay = move |card: Card| input.write().lay(card);
    let go_then_play = move || input.write().go_then_play();

    view! {
        <Screen class="cards pegging">
            <PeggingStage reading chart />
            <Controls>
                <RankPad on_card=lay on_go=move || input.write().say_go() can_go />
                <Block class="refusal">
                    <NoticeList notices=move || reading.read().notices.about(Field::Cards) />
                    <When is=move || reading.read().too_high().is_some()>
                        <Button label="Go, then play it" look=Look::Primary on_press=go_then_play />
                    </When>
                </Block>
                <WhichCard input reading />
                <ForTypists>
                    <TextField label="Or type the cards" placeholder="K Q 7 pass 2 go 9" text=typed />
                </ForTypists>
                <When is=move || input.read().cards.is_empty()>
                    <Button label="Try a run" on_press=move || input.write().cards = EXAMPLE.to_owned() />
                </When>
                <Block class="steps full-page-only">
                    <Repeat
                        count=move || reading.read().steps.len()
                        row=move |index| view! { <StepRow reading index /> }.into_any()
                    />
                </Block>
            </Controls>
            <CalculatorActions of=View::Pegging answer=Shareable::new(move || reading.read().summary(), picture) />
        </Screen>
        <Guide html=include_str!("../../guides/pegging.html") />
    }
    .into_any()
}

#[component]
fn StepRow(reading: Memo<PeggingReading>, index: usize) -> impl IntoView {
    let step = move || reading.read().steps.get(index).copied();
    let cards = move || -> Vec<Card> { step().and_then(Step::card).into_iter().collect() };
    let count = move || match step().and_then(|step| step.peg) {
        Some(peg) if peg.ends_count() => format!("The count starts again after {}.", peg.count()),
        Some(peg) if peg.points() > 0 => format!("The count is {}.", peg.count()),
        _ => String::new(),
    };

    view! {
        <Block class="row step">
            <Block class="step-card">
                <SmallCards cards />
            </Block>
            <Block class="row-main">
                <Text text=move || step().map(Step::sentence).unwrap_or_default() />
                <Text class="hint" text=count />
            </Block>
            <Text class="row-points" text=move || step().map_or(0, Step::points).to_string() />
        </Block>
    }
}
