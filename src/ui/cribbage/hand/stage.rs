//! The five cards, their total, and a strip with a segment for each combination.

use leptos::prelude::*;
use tilepeg::calculator::Field;
use tilepeg::calculator::cribbage::HandReading;
use tilepeg::cribbage::{Card, CombinationKind, HandKind};
use tilepeg::text::capitalised;
use tilepeg::wording::cribbage::house_rules_in_words;

use super::counting::Counting;
use crate::ui::chart::{Arrangement, Bar, Chart, Colour, Legend, Part, Plot};
use crate::ui::cribbage::cards::labels;
use crate::ui::cribbage::game_choice::GameName;
use crate::ui::cribbage::picker::SlotRow;
use crate::ui::language::{language, said};
use crate::ui::state::App;
use crate::ui::widgets::{
    Answer, Binding, Block, Button, DayLabel, GuessVerdict, Look, NoticeList, Question, Stage,
    Text, When,
};

#[component]
pub fn HandStage(counting: Counting, chart: Memo<Chart>) -> impl IntoView {
    let Counting { input, reading, .. } = counting;
    let is_card = App::get().is_card;
    let is_asking = move || reading.read().is_asking() && !counting.is_picking();
    let puzzle = Binding::new(
        move || input.read().puzzle(),
        move |puzzle| input.write().set_puzzle(puzzle),
    );

    view! {
        <Stage>
            <DayLabel day=move || input.read().day() />
            <SlotRow picker=counting.picker has_starter=true lit=move || counting.lit_slots() />
            <When is=is_asking>
                <Question prompt=move || prompt(reading.read().kind) puzzle />
                <When is=is_card>
                    <Button label=t!(count_by_combination) look=Look::Quiet on_press=move || is_card.set(false) />
                </When>
            </When>
            <When is=move || !is_asking()>
                <Count counting chart />
            </When>
            <GameName game=move || reading.read().game />
            <Text class="rules" text=move || house_rules_in_words(reading.read().rules, language()).unwrap_or_default() />
            <NoticeList notices=move || reading.read().notices.about(Field::Cards) />
        </Stage>
    }
}

fn prompt(kind: HandKind) -> String {
    match kind {
        HandKind::Hand => t!(what_hand_worth).to_owned(),
        HandKind::Crib => t!(what_crib_worth).to_owned(),
    }
}

#[component]
fn Count(counting: Counting, chart: Memo<Chart>) -> impl IntoView {
    let reading = counting.reading;
    let verdict = move || reading.read().verdict().map(|verdict| said(&verdict));
    let total = move || match reading.read().is_asking() {
        true => "?".to_owned(),
        false => reading.read().tally().total().to_string(),
    };

    view! {
        <Answer total>
            <GuessVerdict text=verdict />
            <Text class="reason" text=move || reason(counting) />
        </Answer>
        <Block class="stage-chart">
            <Plot chart class="strip" lit=counting.lit also_lit=move || counting.lit_places() />
            <Legend chart />
        </Block>
        <Text class="aside" text=move || reading.read().rarity_in_words(language()).unwrap_or_default() />
    }
}

/// What the total is for, or what it is waiting for.
fn reason(counting: Counting) -> String {
    let reading = counting.reading.get();
    let slots = reading.slots();
    let name = reading.tally().name(language());
    let missing = slots.iter().filter(|slot| slot.is_none()).count();

    if let Some(card) = counting.picker.chosen().and_then(|slot| *slots.get(slot)?) {
        return t!(pick_card_in_place, card = labels(&[card]));
    }
    if let Some(outlook) = counting.starters.read().outlook(language()) {
        return outlook;
    }
    match (&reading.show, reading.kind) {
        (None, _) if !counting.is_picking() && reading.tally().total() == 0 => {
            t!(your_count_enter_below).to_owned()
        }
        (None, _) if !counting.is_picking() => t!(your_count_name, name),
        _ if !reading.has_cards() => t!(
            pick_number_cards_then,
            number = language().spoken(reading.hand.size() as u32)
        ),
        _ if missing > 0 => t!(so_far_with_count, count = missing),
        (_, HandKind::Hand) => capitalised(&name),
        (_, HandKind::Crib) => t!(in_the_crib_name, name),
    }
}

/// The true count if it is out, or else the player's.
pub fn hand_chart(reading: &HandReading) -> Chart {
    let cards_at = |place: usize| -> Option<Vec<Card>> {
        let combination = reading.show.as_ref()?.combinations().get(place)?;
        Some(combination.cards().collect())
    };
    let segment = |(place, (kind, points)): (usize, (CombinationKind, u32))| {
        let (name, colour) = series(kind);
        let label = format!(
            "{} {}",
            said(&kind),
            labels(&cards_at(place).unwrap_or_default())
        );
        Bar {
            label: capitalised(label.trim_end()),
            parts: vec![Part::new(name, colour, points)],
        }
    };

    let combinations = reading.tally().combinations();
    let bars = combinations.into_iter().enumerate().map(segment).collect();
    Chart::bars(t!(points_by_combination), Arrangement::Strip, bars)
}

/// A kind's name in the legend, and its colour there and in the list.
pub fn series(kind: CombinationKind) -> (&'static str, Colour) {
    match kind {
        CombinationKind::Fifteen => (t!(fifteens), Colour::Blue),
        CombinationKind::Pair => (t!(pairs), Colour::Green),
        CombinationKind::Run => (t!(runs), Colour::Red),
        CombinationKind::Flush => (t!(flush), Colour::Violet),
        CombinationKind::Nob => (t!(his_nob), Colour::Gold),
        _ => (t!(four_sevens), Colour::Ivory),
    }
}
