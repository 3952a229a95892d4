//! The count, each player's cards in a lane, and a bar over each card.

use leptos::prelude::*;
use tilepeg::calculator::cribbage::{PeggingReading, Step};
use tilepeg::cribbage::Peg;
use tilepeg::cribbage::turns::Player;
use tilepeg::text::join;

use crate::ui::chart::{Arrangement, Bar, Chart, Colour, Legend, Part, Plot};
use crate::ui::cribbage::cards::{CardFace, labels};
use crate::ui::cribbage::game_choice::GameName;
use crate::ui::language::{language, said};
use crate::ui::widgets::{Block, Button, Group, Look, Repeat, Stage, Text, When};

#[component]
pub fn PeggingStage(reading: Memo<PeggingReading>, chart: Memo<Chart>) -> AnyView {
    let last = move || match reading.read().steps.last() {
        Some(step) => said(step),
        None => t!(tap_each_card_as).to_owned(),
    };
    let last_pegged = move || match reading.read().steps.last().map(|step| step.points()) {
        Some(points @ 1..) => format!("+{points}"),
        _ => String::new(),
    };
    let advice = move || match reading.read() {
        reading if reading.is_asking() => Some(t!(which_card_would_you).to_owned()),
        reading => Some(join(
            reading
                .verdict(language())
                .into_iter()
                .chain([reading.advice_in_words(language())?]),
            " ",
        )),
    };
    let count = move || reading.read().pegging.count().to_string();
    let side = move |player: Player| {
        view! {
            <Block class="lane-name">
                <Text text=said(&player) />
                <Text class="lane-total" text=move || reading.read().total_of(player).to_string() />
            </Block>
        }
    };

    view! {
        <Stage>
            <div class="answer" role="status">
                <Block class="running-count">
                    <Text class="total" test_id="count" text=count />
                    <Text class="hint" text=t!(the_count) />
                </Block>
                <Text class="total last-pegged" text=last_pegged />
                <Block class="pegged-in-all">
                    <Text class="strong" test_id="total" text=move || reading.read().pegging.total().to_string() />
                    <Text class="hint" text=t!(in_all) />
                </Block>
                <Block class="last-call">
                    <Text class="reason" text=last />
                    <When is=move || advice().is_none()>
                        <Text class="hint" text=move || reading.read().prompt().map(|prompt| said(&prompt)).unwrap_or_default() />
                    </When>
                    <Text class="advice" test_id="verdict" text=move || advice().unwrap_or_default() />
                </Block>
            </div>
            <Block class="stage-chart">
                <Block class="lanes">
                    <Block class="lane-names">{Player::ALL.into_iter().map(side).collect_view()}</Block>
                    <BarsOverCards reading chart />
                </Block>
                <Legend chart />
            </Block>
            <GameName game=move || reading.read().game />
        </Stage>
    }
    .into_any()
}

#[component]
fn BarsOverCards(reading: Memo<PeggingReading>, chart: Memo<Chart>) -> AnyView {
    let count = move || reading.read().steps.len();
    let lit = RwSignal::new(None);
    Effect::new(move || {
        reading.track();
        lit.set(None);
    });

    let laid = move |index: usize| {
        let step = move || reading.read().steps.get(index).copied();
        let class = move || match step().map(|step| step.player) {
            Some(Player::Dealer) => "in-lane by-dealer".to_owned(),
            _ => "in-lane".to_owned(),
        };
        let name = move || step().map(|step| said(&step)).unwrap_or_default();
        let is_lit = move || lit.get() == Some(index);
        let light = move || lit.set(if is_lit() { None } else { Some(index) });

        view! {
            <Button look=Look::Bare class name pressed=is_lit on_press=light>
                <CardFace card=move || step().and_then(Step::card) vacant=t!(peg_go) />
            </Button>
        }
        .into_any()
    };

    view! {
        <Block class="lane-window">
            <div class="bars-over-cards" style=("--columns", move || count().to_string())>
                <Plot chart lit />
                <Group class="laid-cards" label=t!(cards_laid)>
                    <Repeat count row=laid />
                </Group>
            </div>
        </Block>
    }
    .into_any()
}

pub fn pegging_chart(reading: &PeggingReading) -> Chart {
    let bar = |step: &Step| {
        let part = |name, colour, points: fn(Peg) -> u32| {
            Part::new(name, colour, step.peg.map_or(0, points))
        };
        let laid = step
            .card()
            .map_or(t!(peg_go).to_owned(), |card| labels(&[card]));
        Bar {
            label: format!("{} {laid}", said(&step.player)),
            // Runs, pairs and fifteens have the colours that they have in a hand.
            parts: vec![
                part(t!(run), Colour::Red, Peg::for_run),
                part(t!(pairs), Colour::Green, Peg::for_pairs),
                part(t!(fifteen_or_thirty_one), Colour::Blue, Peg::for_count),
                part(t!(go), Colour::Gold, Peg::for_go),
            ],
        }
    };

    let bars = reading.steps.iter().map(bar).collect();
    Chart::bars(t!(points_by_card), Arrangement::Columns, bars)
}
