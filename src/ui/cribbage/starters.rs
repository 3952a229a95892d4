//! What each starter would bring, as a list.

use leptos::prelude::*;
use tilepeg::calculator::cribbage::Starters;

use super::cards::SmallCards;
use crate::ui::widgets::{Block, Repeat, Text};

/// A row for each total, highest first.
#[component]
pub fn StarterList(starters: Memo<Starters>) -> AnyView {
    let outcomes = Memo::new(move |_| starters.read().outcomes());
    let row = move |index: usize| {
        let outcome = move || outcomes.read().get(index).cloned().unwrap_or_default();
        view! {
            <Block class="row outcome">
                <Text class="row-points" text=move || outcome().total.to_string() />
                <SmallCards cards=move || outcome().shown />
                <Text class="hint" text=move || t!(some_cards, count = outcome().count) />
            </Block>
        }
        .into_any()
    };

    view! {
        <Block class="outcomes">
            <Repeat count=move || outcomes.read().len() row />
        </Block>
    }
    .into_any()
}
