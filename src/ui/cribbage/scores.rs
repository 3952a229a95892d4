//! The two scores, for a player who wants what wins most.

use leptos::prelude::*;
use tilepeg::shell::calculator::{Field, Notices};

use crate::ui::widgets::{Binding, Block, Disclosure, Keys, NoticeList, Text, TextField};

const HINT: &str = "With both scores as they stand, the order is by your chance of winning the game. \
                    In a game to 61, add 60 to each.";

#[component]
pub fn PlayToTheScore(
    #[prop(into)] me: Binding<String>,
    #[prop(into)] them: Binding<String>,
    #[prop(into)] notices: Signal<Notices>,
) -> impl IntoView {
    let open = RwSignal::new(untrack(|| !me.get().is_empty() || !them.get().is_empty()));

    view! {
        <Disclosure summary="Play to the score" open>
            <Block class="fields">
                <TextField label="My score" keys=Keys::Digits text=me />
                <TextField label="Their score" keys=Keys::Digits text=them />
            </Block>
            <NoticeList notices=move || notices.read().about(Field::Scores) />
            <Text class="hint full-page-only" text=HINT />
        </Disclosure>
    }
}
