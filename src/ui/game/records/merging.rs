//! Saying that two names are one player, and taking it back.

use leptos::prelude::*;
use tilepeg::records::Records;

use super::ledger::Ledger;
use crate::ui::widgets::{Block, Button, Disclosure, Repeat, Select, Text};

#[component]
pub fn Merging(ledger: Ledger, records: Memo<Records>) -> impl IntoView {
    let names = Memo::new(move |_| records.read().names().to_vec());
    let merged = move |place: usize| {
        let text = move || {
            let merges = ledger.merges.read();
            let pair = merges.pairs().get(place);
            pair.map(|[name, kept]| t!(name_counts_as_kept, name, kept))
                .unwrap_or_default()
        };
        let separate = move || ledger.change_merges(|merges| merges.separate(place));

        view! {
            <Block class="row">
                <Text class="row-main" text />
                <Button label=t!(undo_the_merge) removes_row=true on_press=separate />
            </Block>
        }
        .into_any()
    };

    view! {
        <Disclosure summary=t!(merge_two_names)>
            {move || view! { <MergeForm ledger names=names.get() /> }}
            <Repeat count=move || ledger.merges.read().pairs().len() row=merged />
            <Text class="hint" text=t!(case_and_spaces_already) />
        </Disclosure>
    }
}

#[component]
fn MergeForm(ledger: Ledger, names: Vec<String>) -> impl IntoView {
    let [name, kept] = [(); 2].map(|()| RwSignal::new(String::new()));
    let mut options = vec![(String::new(), t!(choose_a_name).to_owned())];
    options.extend(names.into_iter().map(|name| (name.clone(), name)));

    let is_unready =
        move || name.read().is_empty() || kept.read().is_empty() || name.get() == kept.get();
    let merge = move || ledger.change_merges(|merges| merges.merge(&name.get(), &kept.get()));

    view! {
        <Select label=t!(this_name) options=options.clone() value=name />
        <Select label=t!(same_player_as) options value=kept />
        <Button label=t!(merge) disabled=is_unready on_press=merge />
    }
}
