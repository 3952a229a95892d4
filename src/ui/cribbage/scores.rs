//! The two scores, for a player who wants what wins most.

use leptos::prelude::*;
use tilepeg::calculator::{Field, Notices};

use crate::ui::widgets::{Binding, Block, Disclosure, Keys, NoticeList, Text, TextField};

#[component]
pub fn PlayToTheScore(
    #[prop(into)] me: Binding<String>,
    #[prop(into)] them: Binding<String>,
    #[prop(into)] notices: Signal<Notices>,
) -> impl IntoView {
    let open = RwSignal::new(untrack(|| !me.get().is_empty() || !them.get().is_empty()));

    view! {
        <Disclosure summary=t!(play_to_the_score) open>
            <Block class="fields">
                <TextField label=t!(my_score) keys=Keys::Digits text=me />
                <TextField label=t!(their_score) keys=Keys::Digits text=them />
            </Block>
            <NoticeList notices=move || notices.read().about(Field::Scores) />
            <Text class="hint full-page-only" text=t!(with_both_scores_as) />
        </Disclosure>
    }
}
