//! "Count it myself": the player's own count, and what was wrong with it.

use leptos::prelude::*;
use tilepeg::shell::calculator::Field;
use tilepeg::shell::cribbage::Tally;

use super::counting::Counting;
use crate::ui::browser::screen::{focus, scroll_to_top};
use crate::ui::widgets::{
    Binding, Block, Button, Choice, Group, Icon, Look, Messages, NoticeList, Switch, Text, Tone,
    When,
};

#[component]
pub fn ClaimForm(counting: Counting) -> AnyView {
    let Counting { input, reading, .. } = counting;
    let claim = move || input.read().claim.unwrap_or_default();
    let change =
        move |change: &dyn Fn(&mut Tally)| change(input.write().claim.get_or_insert_default());

    let fifteens = Binding::new(
        move || claim().fifteens,
        move |number| change(&|claim| claim.fifteens = number),
    );
    let pairs = Binding::new(
        move || claim().pairs,
        move |number| change(&|claim| claim.pairs = number),
    );
    let length = Binding::new(
        move || claim().run_length,
        move |cards| change(&|claim| claim.set_run_length(cards)),
    );
    let runs = Binding::new(
        move || claim().runs,
        move |number| change(&|claim| claim.runs = number),
    );
    let flush = Binding::new(
        move || claim().flush,
        move |cards| change(&|claim| claim.flush = cards),
    );
    let nob = Binding::new(
        move || claim().nob,
        move |is_on| change(&|claim| claim.nob = is_on),
    );
    let sevens = Binding::new(
        move || claim().four_sevens,
        move |is_on| change(&|claim| claim.four_sevens = is_on),
    );

    let held = Memo::new(move |_| reading.read().hand.size() as u32);
    let lengths = move || {
        let mut options = vec![(0, "None"), (3, "Of 3"), (4, "Of 4"), (5, "Of 5")];
        options.retain(|&(cards, _)| cards <= held.get() + 1);
        view! { <Choice label="Run" options value=length /> }
    };
    let flushes = move || {
        let mut options = vec![(0, "None"), (3, "3 cards"), (4, "4 cards"), (5, "5 cards")];
        options.retain(|&(cards, _)| [0, held.get(), held.get() + 1].contains(&cards));
        view! { <Choice label="Flush" options value=flush /> }
    };
    let shapes = || {
        vec![
            (1, "Single"),
            (2, "Double"),
            (3, "Triple"),
            (4, "Double-double"),
        ]
    };
    // A link may claim them without the rule, and that must be possible to take back.
    let offers_sevens = move || input.read().rules.four_sevens || claim().four_sevens;
    let answer = move || {
        // The form is about to go, and would take the focus with it.
        focus(".modes .switch");
        input.write().answered = true;
        scroll_to_top();
    };

    view! {
        <Block class="claim stack tight">
            <Block class="buttons">
                <Stepper label="Fifteens" value=fifteens most=Tally::MOST_FIFTEENS />
                <Stepper label="Pairs" value=pairs most=Tally::MOST_PAIRS />
            </Block>
            <Block class="claim-line">
                <Text text="Run" />
                {lengths}
            </Block>
            <When is=move || { length.get() > 0 }>
                <Choice label="Kind of run" options=shapes() value=runs />
            </When>
            <Block class="claim-line">
                <Text text="Flush" />
                {flushes}
            </Block>
            <Block class="buttons">
                <Switch label="His nob" on=nob />
                <When is=offers_sevens>
                    <Switch label="Four sevens" on=sevens />
                </When>
                <When is=move || reading.read().has_cards() && !reading.read().is_asking()>
                    <Button label="Check my count" look=Look::Primary on_press=answer />
                </When>
            </Block>
            <NoticeList notices=move || reading.read().notices.about(Field::Claim) />
        </Block>
    }
    .into_any()
}

#[component]
fn Stepper(label: &'static str, value: Binding<u32>, most: u32) -> impl IntoView {
    let things = label.to_ascii_lowercase();
    let fewer = format!("Fewer {things}");
    let more = format!("More {things}");
    let is_none = move || value.get() == 0;
    let is_most = move || value.get() >= most;
    let take_one = move || value.set(value.get() - 1);
    let add_one = move || value.set(value.get() + 1);

    view! {
        <Group class="claim-stepper" label>
            <Button icon=Icon::Minus name=fewer disabled=is_none repeats=true on_press=take_one />
            <Block class="claim-number">
                <Text class="strong" text=move || value.get().to_string() />
                <Text text=label />
            </Block>
            <Button icon=Icon::Plus name=more disabled=is_most repeats=true on_press=add_one />
        </Group>
    }
}

/// What the player missed or overclaimed, once they have asked.
#[component]
pub fn Mistakes(counting: Counting) -> impl IntoView {
    let mistakes = move || {
        let verdict = counting.reading.read().verdict();
        verdict.map(|verdict| verdict.mistakes).unwrap_or_default()
    };
    let messages = move || -> Vec<_> {
        mistakes()
            .into_iter()
            .map(|text| (Tone::Remark, text))
            .collect()
    };

    view! {
        <When is=move || !mistakes().is_empty()>
            <Block class="mistakes stack tight">
                <Messages messages />
                <Button label="Mend my count" on_press=move || counting.input.write().answered = false />
            </Block>
        </When>
    }
}
