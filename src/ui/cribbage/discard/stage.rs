//! The cards, the advice, and the best throws as bars beside their cards.

use leptos::prelude::*;
use tilepeg::calculator::Field;
use tilepeg::calculator::cribbage::{DiscardReading, shown_parts};
use tilepeg::cribbage::{Crib, Discard, Opponent};

use super::Weighing;
use super::question::ThrowQuestion;
use crate::ui::chart::{Arrangement, Bar, Chart, Colour, Legend, Part, Plot};
use crate::ui::cribbage::cards::{SmallCards, labels};
use crate::ui::cribbage::picker::SlotRow;
use crate::ui::language::{language, said};
use crate::ui::widgets::{
    Answer, Block, Button, DayLabel, Each, Group, GuessVerdict, Heading, Look, NoticeList, Stage,
    Text, When,
};

/// How many of the best throws have a bar.
const TOP: usize = 5;
/// No percentage is rounded up past this.
const NEARLY_CERTAIN: f64 = 99.9;

#[component]
pub(super) fn DiscardStage(weighing: Weighing, chart: Memo<Chart>) -> impl IntoView {
    let reading = weighing.reading;

    view! {
        <Stage>
            <DayLabel day=move || weighing.input.read().day() />
            <When is=move || reading.read().is_asking()>
                <ThrowQuestion weighing />
            </When>
            <When is=move || !reading.read().is_asking()>
                <Advice weighing chart />
            </When>
            <Text class="rules" text=move || reading.read().game_in_words(language()).unwrap_or_default() />
            <NoticeList notices=move || reading.read().notices.about(Field::Cards) />
        </Stage>
    }
}

#[component]
fn Advice(weighing: Weighing, chart: Memo<Chart>) -> impl IntoView {
    let Weighing {
        reading, picker, ..
    } = weighing;
    let net = move || language().hundredths(reading.read().throw().map_or(0.0, Discard::net));
    let advice = move || advice(&reading.read()).unwrap_or_default();
    let opponent = move || match reading.read().opponent {
        Opponent::Random => t!(against_a_random_throw).to_owned(),
        _ => String::new(),
    };

    view! {
        <SlotRow picker lit=move || reading.read().thrown_places() />
        <When is=move || reading.read().best().is_some()>
            <Heading text=advice />
        </When>
        <div class="headline" role="status">
            <GuessVerdict text=move || reading.read().verdict(language()) />
            <Text class="chance" text=move || reading.read().chance_in_words(language()).unwrap_or_default() />
        </div>
        <Answer total=net>
            <Text class="reason" text=move || reason(weighing) />
        </Answer>
        <Text class="aside not-on-card" text=move || margin(&reading.read()).unwrap_or_default() />
        <Text class="why" test_id="verdict" text=move || why(&reading.read()).unwrap_or_default() />
        <Block class="stage-chart">
            <BarsBesideCards weighing chart />
            <Block class="chart-foot">
                <Legend chart />
                <Text class="opponent" text=opponent />
            </Block>
        </Block>
    }
}

/// While another throw is looked at, the total under this is not the best one's.
fn advice(reading: &DiscardReading) -> Option<String> {
    let best = reading.best()?;
    let thrown = labels(best.thrown());
    Some(match reading.chosen {
        0 => t!(throw_thrown_keep_kept, thrown, kept = labels(best.kept())),
        _ => t!(
            best_throw_thrown_for,
            thrown,
            merit = language().digits(&reading.merit(0))
        ),
    })
}

/// The reason is the best throw's, whichever is looked at.
fn why(reading: &DiscardReading) -> Option<String> {
    let why = said(&reading.why?);
    Some(match reading.chosen {
        0 => why,
        _ => t!(
            why_keep_kept_why,
            why,
            kept = labels(reading.best()?.kept())
        ),
    })
}

/// What the total is made of, or what it is waiting for.
fn reason(weighing: Weighing) -> String {
    let reading = weighing.reading.read();
    if let Some(&card) = weighing
        .picker
        .chosen()
        .and_then(|slot| reading.cards.get(slot))
    {
        return t!(pick_card_in_place, card = labels(&[card]));
    }

    match (reading.throw(), reading.cards.len()) {
        (Some(throw), _) if reading.chosen == 0 => reading.in_words(throw, language()),
        (Some(throw), _) => t!(
            for_thrown_averages,
            thrown = labels(throw.thrown()),
            averages = reading.in_words(throw, language())
        ),
        (None, 0) => t!(
            pick_your_number_cards,
            number = language().spoken(reading.rules.dealt() as u32)
        ),
        (None, picked) => t!(count_to_pick, count = reading.rules.dealt() - picked),
    }
}

fn margin(reading: &DiscardReading) -> Option<String> {
    let margin = reading
        .margin(language())
        .filter(|_| reading.scores.is_none())?;
    Some(match reading.chosen {
        0 => t!(on_average_margin, margin),
        _ => t!(
            thrown_is_margin,
            margin,
            thrown = labels(reading.throw()?.thrown())
        ),
    })
}

/// Each row is one button, which lies over its bar.
#[component]
fn BarsBesideCards(weighing: Weighing, chart: Memo<Chart>) -> impl IntoView {
    let reading = weighing.reading;
    let lit = move || match reading.read().chosen {
        0 => Vec::new(),
        place => vec![place.min(TOP)],
    };
    let row = move |place: usize| {
        let cards = move || weighing.discard(place);
        let name = move || {
            t!(
                throw_cards,
                cards = language().and_list(&language().each(&cards()))
            )
        };
        let is_chosen = move || reading.read().chosen == place;
        let choose = move || weighing.look_at(place);
        view! {
            <Button look=Look::Bare class="top-throw" name pressed=is_chosen on_press=choose>
                <SmallCards cards />
            </Button>
        }
        .into_any()
    };

    view! {
        <Group class="top-throws" label=t!(best_throws)>
            <Plot chart also_lit=lit />
            <Each keys=move || charted(&reading.read()) row />
        </Group>
    }
}

/// The places of the throws that have a bar: the best, and the one being looked at.
fn charted(reading: &DiscardReading) -> Vec<usize> {
    let places = 0..reading.throws.len();
    places
        .filter(|&place| place < TOP || place == reading.chosen)
        .collect()
}

pub fn throws_chart(reading: &DiscardReading) -> Chart {
    match reading.scores {
        Some(_) => chances_chart(reading),
        None => averages_chart(reading),
    }
}

fn chances_chart(reading: &DiscardReading) -> Chart {
    let bar = |place: usize| Bar {
        label: labels(reading.throws[place].thrown()),
        parts: vec![Part::new(
            t!(chance_of_winning),
            Colour::Gold,
            (100.0 * reading.chances[place]).min(NEARLY_CERTAIN),
        )],
    };

    Chart::Bars {
        title: t!(chance_winning_by_throw).to_owned(),
        arrangement: Arrangement::Rows,
        decimals: 1,
        bars: charted(reading).into_iter().map(bar).collect(),
    }
}

fn averages_chart(reading: &DiscardReading) -> Chart {
    let bar = |place: usize| {
        let throw = &reading.throws[place];
        let [hand, crib] = shown_parts(throw);
        // A bar that ran on to the hand's end, and came back, would look out of order.
        let parts = match reading.crib {
            Crib::Mine => vec![
                Part::new(t!(hand), Colour::Ivory, hand),
                Part::new(t!(your_crib), Colour::Green, crib),
            ],
            Crib::Theirs => vec![Part::new(
                t!(hand_less_their_crib),
                Colour::Ivory,
                hand - crib,
            )],
        };
        Bar {
            label: labels(throw.thrown()),
            parts,
        }
    };

    Chart::Bars {
        title: t!(average_points_by_throw).to_owned(),
        arrangement: Arrangement::Rows,
        decimals: 2,
        bars: charted(reading).into_iter().map(bar).collect(),
    }
}
