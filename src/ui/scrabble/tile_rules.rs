//! Choosing a tile set and its house rules, for all the Scrabble views.

use leptos::prelude::*;
use leptos::slice;
use tilepeg::calculator::scrabble::sets_that_spell;
use tilepeg::formats::link::{Key, View};
use tilepeg::scrabble::TileSet;
use tilepeg::text::capitalised;

use crate::ui::borrowed_rules::BorrowedRules;
use crate::ui::language::{language, said};
use crate::ui::state::App;
use crate::ui::widgets::{Block, Button, Disclosure, Keys, NoticeList, Select, TextField};

#[component]
pub fn TileRulesChoice(
    /// A view's own rare choices, which share the fold.
    #[prop(optional, into)]
    more: ViewFn,
    /// What the summary adds about those.
    #[prop(optional, into)]
    more_summary: Signal<String>,
) -> AnyView {
    let rules = App::get().inputs.tiles;
    let more = StoredValue::new(more);
    let summary = move || {
        let set = rules.read().set();
        let tiles = match language().house_rules(&set).is_empty() {
            true => t!(tiles_summary, set),
            false => t!(tiles_summary_with_rules, set),
        };
        tiles + &more_summary.read()
    };
    let sets = || {
        let sets = TileSet::ids().filter_map(|id| TileSet::by_id(id).ok());
        sets.map(|set| (set.clone(), capitalised(&said(&set))))
            .collect()
    };

    view! {
        <Disclosure summary>
            {more.read_value().run()}
            <Select label=t!(choose_tile_set) options=sets() value=slice!(rules.standard) />
            <Block class="fields">
                <TextField label=t!(house_values) placeholder="Q:5, Z:8" text=slice!(rules.values) />
                <TextField label=t!(bingo_bonus) keys=Keys::Digits text=slice!(rules.bonus) />
            </Block>
            <BorrowedRules of=View::Word keys=Key::SCORING what="tiles" />
        </Disclosure>
        <NoticeList notices=move || rules.read().notices() />
    }
    .into_any()
}

/// Offers the sets that have the letters of `text` which the one in use lacks.
#[component]
pub fn OtherSets(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let rules = App::get().inputs.tiles;
    let sets = Memo::new(move |_| sets_that_spell(&rules.read().standard, &text.read()));
    let offer = move |set: TileSet| {
        let label = t!(set_tiles, set);
        view! { <Button label on_press=move || rules.write().standard = set.clone() /> }
    };

    view! {
        <Block class="buttons not-on-card">
            {move || sets.get().into_iter().map(offer).collect_view()}
        </Block>
    }
}
