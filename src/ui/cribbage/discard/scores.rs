//! The two scores, for a player who wants the throw that wins most.

use leptos::prelude::*;
use leptos::slice;
use tilepeg::shell::calculator::Field;

use super::Weighing;
use crate::ui::widgets::{Block, Disclosure, Keys, NoticeList, Text, TextField};

const HINT: &str = "With both scores, throws are ranked by your chance of winning, pegging \
                    included. In a game to 61, add 60 to each.";

#[component]
pub(super) fn PlayToTheScore(weighing: Weighing) -> impl IntoView {
    let Weighing { input, reading, .. } = weighing;
    let open =
        RwSignal::new(input.with_untracked(|input| !input.me.is_empty() || !input.them.is_empty()));

    view! {
        <Disclosure summary="Play to the score" open>
            <Block class="fields">
                <TextField label="My score" keys=Keys::Digits text=slice!(input.me) />
                <TextField label="Their score" keys=Keys::Digits text=slice!(input.them) />
            </Block>
            <NoticeList notices=move || reading.read().notices.about(Field::Scores) />
            <Text class="hint full-page-only" text=HINT />
        </Disclosure>
    }
}
