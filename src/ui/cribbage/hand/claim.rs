//! "Count it myself": the player's own count, and what was wrong with it.

use leptos::prelude::*;
use tilepeg::calculator::Field;
use tilepeg::cribbage::CombinationKind;
use tilepeg::cribbage::tally::Tally;

use super::counting::Counting;
use super::stage::series;
use crate::ui::browser::screen::{focus, scroll_to_top};
use crate::ui::language::{language, said};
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
        let mut options = vec![
            (0, t!(choose_none)),
            (3, t!(of_3)),
            (4, t!(of_4)),
            (5, t!(of_5)),
        ];
        options.retain(|&(cards, _)| cards <= held.get() + 1);
        view! { <Choice label=t!(run) options value=length /> }
    };
    let flushes = move || {
        let mut options = vec![
            (0, t!(choose_none)),
            (3, t!(n_3_cards)),
            (4, t!(n_4_cards)),
            (5, t!(n_5_cards)),
        ];
        options.retain(|&(cards, _)| [0, held.get(), held.get() + 1].contains(&cards));
        view! { <Choice label=t!(flush) options value=flush /> }
    };
    let shapes = || {
        vec![
            (1, t!(single)),
            (2, t!(double)),
            (3, t!(triple)),
            (4, t!(double_double)),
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
                <Stepper kind=CombinationKind::Fifteen value=fifteens most=Tally::MOST_FIFTEENS />
                <Stepper kind=CombinationKind::Pair value=pairs most=Tally::MOST_PAIRS />
            </Block>
            <Block class="claim-line">
                <Text text=t!(run) />
                {lengths}
            </Block>
            <When is=move || { length.get() > 0 }>
                <Choice label=t!(kind_of_run) options=shapes() value=runs />
            </When>
            <Block class="claim-line">
                <Text text=t!(flush) />
                {flushes}
            </Block>
            <Block class="buttons">
                <Switch label=t!(his_nob) on=nob />
                <When is=offers_sevens>
                    <Switch label=t!(four_sevens) on=sevens />
                </When>
                <When is=move || reading.read().has_cards() && !reading.read().is_asking()>
                    <Button label=t!(check_my_count) look=Look::Primary on_press=answer />
                </When>
            </Block>
            <NoticeList notices=move || reading.read().notices.about(Field::Claim) />
        </Block>
    }
    .into_any()
}

#[component]
fn Stepper(kind: CombinationKind, value: Binding<u32>, most: u32) -> impl IntoView {
    let things = language().combinations(kind);
    let label = series(kind).0;
    let fewer = t!(fewer_things, things);
    let more = t!(more_things, things);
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
            .map(|mistake| (Tone::Remark, said(&mistake)))
            .collect()
    };

    view! {
        <When is=move || !mistakes().is_empty()>
            <Block class="mistakes stack tight">
                <Messages messages />
                <Button label=t!(mend_my_count) on_press=move || counting.input.write().answered = false />
            </Block>
        </When>
    }
}
