//! The Discard view.

mod question;
mod stage;
mod throws;

use leptos::prelude::*;
use leptos::slice;
use tilepeg::calculator::cribbage::{DiscardInput, DiscardReading, Thrown};
use tilepeg::calculator::{Puzzle, deal};
use tilepeg::cribbage::{Card, Crib, Opponent};
use tilepeg::formats::link::View;
use tilepeg::text::join;

use super::cards::labels;
use super::game_choice::{GameChoice, SixCardGuide};
use super::picker::{Deck, Picker, Slots};
use super::picture::discard_picture;
use super::practice::{Exercise, PracticeButtons, PracticeResult, Practising};
use super::scores::PlayToTheScore;
use super::starters::StarterList;
use super::typing::ForTypists;
use crate::ui::browser::clock::random_below;
use crate::ui::language::language;
use crate::ui::share::{CalculatorActions, Shareable};
use crate::ui::state::App;
use crate::ui::widgets::{
    Binding, Block, Choice, Controls, Disclosure, Screen, Text, TextField, When,
};
use stage::{DiscardStage, throws_chart};
use throws::AllThrows;

/// A deal whose throws are being weighed.
#[derive(Clone, Copy)]
struct Weighing {
    input: RwSignal<DiscardInput>,
    reading: Memo<DiscardReading>,
    picker: Picker,
}

impl Weighing {
    fn new(input: RwSignal<DiscardInput>) -> Self {
        let reading = Memo::new(move |_| input.read().rank());
        let slots = move || {
            let reading = reading.read();
            (0..reading.rules.dealt())
                .map(|slot| reading.cards.get(slot).copied())
                .collect()
        };
        let write = move |slots: Slots| {
            let cards: Vec<Card> = slots.into_iter().flatten().collect();
            input.write().set_cards(&cards);
        };

        Self {
            input,
            reading,
            picker: Picker::new(slots, write),
        }
    }

    /// The cards of the throw at a place in the ranking.
    fn discard(self, place: usize) -> Vec<Card> {
        let reading = self.reading.read();
        reading
            .throws
            .get(place)
            .map_or(Vec::new(), |throw| throw.thrown().to_vec())
    }

    /// Looking at the best throw means whichever is best, should the crib change hands.
    fn look_at(self, place: usize) {
        let throw = self
            .reading
            .read()
            .throws
            .get(place)
            .and_then(|throw| Thrown::of(throw.thrown()));
        self.input.write().throw = throw.filter(|_| place > 0);
    }
}

#[component]
pub fn DiscardView() -> AnyView {
    let weighing = Weighing::new(App::get().inputs.discard);
    let Weighing {
        input,
        reading,
        picker,
    } = weighing;
    let chart = Memo::new(move |_| throws_chart(&reading.read()));
    let class = move || match picker.is_open() {
        true => "cards discard picking".to_owned(),
        false => "cards discard".to_owned(),
    };

    let is_full_page = !App::get().embedded;
    let has_answer = move || reading.read().throw().is_some() && !reading.read().is_asking();

    let cribs = vec![
        (Crib::Mine, t!(my_crib)),
        (Crib::Theirs, t!(choose_their_crib)),
    ];
    let has_tables = move || reading.read().rules.has_tables();
    let opponents = || {
        vec![
            (Opponent::Skilled, t!(skilled)),
            (Opponent::Random, t!(random)),
        ]
    };
    let typed = Binding::new(
        move || input.read().cards.clone(),
        move |text| input.write().retype(text),
    );
    let exercise = Memo::new(move |_| exercise(&reading.read()));
    let deal = Callback::new(move |()| input.write().set_exercise(deal(&mut random_below)));
    let question = shareable(input, Puzzle::Asking).with_result(move || {
        Some(
            input
                .read()
                .day()?
                .result(reading.read().marked()?.is_right, language()),
        )
    });
    let practising = Practising::new(View::Discard, exercise, deal);

    view! {
        <Screen class>
            <DiscardStage weighing chart />
            <Controls>
                <Deck picker />
                <PracticeResult practising />
                <Choice label=t!(whose_crib) options=cribs value=slice!(input.crib) />
                <When is=move || is_full_page && has_answer()>
                    <Block class="on-request">
                        <AllThrows weighing />
                        <KeptHand reading />
                    </Block>
                </When>
                <When is=move || has_tables() && (is_full_page || !picker.is_open())>
                    <PlayToTheScore me=slice!(input.me) them=slice!(input.them) notices=move || reading.read().notices.clone() />
                </When>
                <PracticeButtons practising />
                <ForTypists>
                    <TextField label=t!(or_type_the_cards) placeholder="7C 9H 5H 5C 5D JS" text=typed />
                </ForTypists>
                <When is=has_tables>
                    <Block class="claim-line">
                        <Text text=t!(opponent) />
                        <Choice label=t!(opponent) options=opponents() value=slice!(input.opponent) />
                    </Block>
                </When>
                <GameChoice>
                    <Choice label=t!(players) options=vec![(2, t!(n_2_players)), (3, "3"), (4, t!(n_2_pairs))] value=slice!(input.players) />
                </GameChoice>
                <Text class="hint full-page-only" text=t!(averages_leave_out_pegging) />
            </Controls>
            <CalculatorActions of=View::Discard answer=shareable(input, Puzzle::Off) question />
        </Screen>
        <SixCardGuide html=t!(guide_discard) />
    }
    .into_any()
}

/// The cards as they are, unless a puzzle is to be posed or taken away.
fn shareable(input: RwSignal<DiscardInput>, puzzle: Puzzle<Thrown>) -> Shareable {
    let reading = Memo::new(move |_| {
        let mut input = input.get();
        if input.puzzle != puzzle {
            input.set_puzzle(puzzle);
        }
        input.rank()
    });
    Shareable::new(
        move || reading.read().summary(language()),
        move || discard_picture(&reading.read(), &throws_chart(&reading.read())),
    )
}

fn exercise(reading: &DiscardReading) -> Exercise {
    Exercise {
        cards: join(&reading.cards, ","),
        is_asking: reading.is_asking(),
        answer: reading.marked(),
    }
}

/// What the starter could do for the cards that are kept.
#[component]
fn KeptHand(reading: Memo<DiscardReading>) -> impl IntoView {
    let starters = Memo::new(move |_| reading.read().starters());
    let summary = move || {
        let kept = reading.read().throw().map(|throw| labels(throw.kept()));
        t!(starters_for_cards, cards = kept.unwrap_or_default())
    };

    view! {
        <Disclosure summary>
            <Text text=move || starters.read().outlook(language()).unwrap_or_default() />
            <StarterList starters />
        </Disclosure>
    }
}
