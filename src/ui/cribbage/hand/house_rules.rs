//! The house rules of the show.

use leptos::prelude::*;
use leptos::slice;
use tilepeg::calculator::cribbage::HandInput;
use tilepeg::cribbage::HandKind;
use tilepeg::formats::link::{Key, View};

use super::counting::Counting;
use crate::ui::borrowed_rules::BorrowedRules;
use crate::ui::browser::screen::focus;
use crate::ui::widgets::{Binding, Block, Button, Group, Look, Switch, Text, When};

#[component]
pub fn HouseRuleSwitches(input: RwSignal<HandInput>) -> impl IntoView {
    let four_sevens = Binding::new(
        move || input.read().rules.four_sevens,
        move |is_on| input.write().set_four_sevens(is_on),
    );

    view! {
        <Block class="stack tight">
            <Text class="hint" text=t!(house_rules) />
            <Group class="buttons show-rules" label=t!(house_rules)>
                <Switch label=t!(four_sevens_add_11) on=four_sevens />
                <Switch label=t!(no_nob_in_crib) on=slice!(input.rules.no_nob_in_crib) />
            </Group>
            <BorrowedRules of=View::Hand keys=Key::SCORING what="rules" />
        </Block>
    }
}

/// For those who were taught that the crib has no nob.
#[component]
pub fn NobInCrib(counting: Counting) -> impl IntoView {
    let applies = move || {
        let reading = counting.reading.read();
        reading.show.is_some() && reading.kind == HandKind::Crib && reading.tally().nob
    };
    let show_switch = || focus(".show-rules > :last-child");

    view! {
        <When is=applies>
            <Block class="remark">
                <Text text=t!(his_nob_counts_in) />
                <Button label=t!(show_the_switch) look=Look::Quiet on_press=show_switch />
            </Block>
        </When>
    }
}
