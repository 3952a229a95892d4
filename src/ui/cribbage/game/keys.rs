//! The keys for a whole deal. They stay where they are, so no tap is spent on changing step.

use leptos::prelude::*;
use tilepeg::cribbage::HandKind;
use tilepeg::cribbage::game::amend::play_is_over;
use tilepeg::cribbage::game::{Count, Entry, Kind};
use tilepeg::table::{Line, Seat, Sheet};
use tilepeg::text::join;

use super::entries::{Form, Place, Scorer, whose};
use super::laying::Laying;
use super::way::Way;
use crate::ui::game::side_colour;
use crate::ui::language::language;
use crate::ui::widgets::{Block, Button, Each, Group, Look, Repeat, Text, When};

/// Each side has a key for every score up to this. Higher ones are under More.
const MOST_PEGGED: usize = 5;
const MOST_IN_A_PLAIN_SCORE: usize = 14;

#[component]
pub fn Keys(scorer: Scorer, way: RwSignal<Way>) -> impl IntoView {
    let sides = move || scorer.game().setup().sides().count();
    let side_keys = move |index: usize| {
        let side = Seat::from_index(index).unwrap_or_default();
        view! { <SideKeys scorer way side /> }.into_any()
    };

    view! {
        <Block class="deal-keys">
            <When is=move || way.get() != Way::Cards>
                <Group class="sides" label=t!(pegging)>
                    <Repeat count=sides row=side_keys />
                </Group>
            </When>
            <When is=move || way.get() == Way::Cards && !play_is_over(scorer.game().state())>
                <Laying scorer />
            </When>
            <When is=move || way.get() == Way::Deals>
                <CountKeys scorer />
            </When>
            <Latest scorer />
            <When is=move || way.get() == Way::Cards>
                <CountKeys scorer />
            </When>
        </Block>
    }
}

#[component]
fn SideKeys(scorer: Scorer, way: RwSignal<Way>, side: Seat) -> impl IntoView {
    let name = move || scorer.game().setup().side_name(side);
    let scores = move || match way.get() {
        Way::Plain => (1..=MOST_IN_A_PLAIN_SCORE).collect::<Vec<_>>(),
        _ => (1..=MOST_PEGGED).collect(),
    };
    let key = move |points: usize| {
        view! {
            <Button
                label=format!("+{points}")
                name=move || t!(points_for_name, points, name = name())
                repeats=true
                on_press=move || scorer.add(Entry::Peg { seat: side, points: points as u32 })
            />
        }
        .into_any()
    };

    view! {
        <Block class=format!("side-keys {}", side_colour(side).name())>
            <Text class="side-name" text=name />
            <Each keys=scores row=key />
            <Button
                label=t!(more)
                name=move || t!(more_for_name, name = name())
                class="more"
                on_press=move || scorer.ask(Form::Points(side, Kind::Pegging))
            />
        </Block>
    }
}

/// The totals for the hand or crib that is due.
#[component]
fn CountKeys(scorer: Scorer) -> impl IntoView {
    let due = move || whose(&scorer.game(), scorer.next_count());
    let totals = Memo::new(move |_| {
        let rules = scorer.game().setup().rules();
        rules.common_totals(scorer.next_count().kind)
    });
    let key = move |index: usize| {
        let points = move || totals.read().get(index).copied().unwrap_or_default();
        view! {
            <Button
                label=move || points().to_string()
                name=move || t!(points_in_count, points = points(), count = due())
                on_press=move || scorer.add(scorer.next_count().entry(Count::Total(points())))
            />
        }
        .into_any()
    };
    let more = move || {
        let step = scorer.next_count();
        let kind = match step.kind {
            HandKind::Hand => Kind::Hand,
            HandKind::Crib => Kind::Crib,
        };
        scorer.ask(Form::Points(step.seat, kind));
    };
    let count = move || scorer.ask(Form::Cards(Place::Next, scorer.next_count()));
    let class = move || {
        let side = scorer.game().setup().side_of(scorer.next_count().seat);
        format!("count {}", side_colour(side).name())
    };

    view! {
        <Block class>
            <Block class="count-title">
                <h2><Text class="counter" text=due /></h2>
                <Button label=t!(count_the_cards) look=Look::Quiet on_press=count />
            </Block>
            <Group class="count-keys" label=t!(total)>
                <Repeat count=move || totals.read().len() row=key />
                <Button label=t!(more) name=move || t!(more_in_count, count = due()) class="more" on_press=more />
            </Group>
        </Block>
    }
}

/// What was last entered, and at each new deal a reminder of his heels.
#[component]
fn Latest(scorer: Scorer) -> impl IntoView {
    let heels = move || scorer.add(Entry::Heels);

    view! {
        <Block class="latest">
            <Text class="last-entry" text=move || last_entry(&language().cribbage_sheet(&scorer.game())) />
            <When is=move || scorer.game().state().is_new_deal()>
                <Button label=t!(jack_cut_his_heels) class="heels" on_press=heels />
            </When>
        </Block>
    }
}

/// "Bob +4 · Pegging". A last card has a second line, for its go.
fn last_entry(sheet: &Sheet) -> String {
    let Some(last) = sheet.lines.last() else {
        return t!(nothing_pegged_yet).to_owned();
    };

    let say = |line: &Line| match line.points {
        0 => format!("{} · {}", sheet.name(line.side), line.text),
        points => format!("{} {points:+} · {}", sheet.name(line.side), line.text),
    };
    let lines = sheet.lines.iter().filter(|line| line.entry == last.entry);
    join(lines.map(say), ". ")
}
