//! What the page has to say about a field.

use leptos::prelude::*;
use tilepeg::calculator::Notices;
use tilepeg::wording::Say;

use super::{Repeat, Text};
use crate::ui::language::said;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    /// Input was ignored or refused.
    Notice,
    /// Worth knowing, but nothing was lost.
    Remark,
}

pub fn notices(texts: impl IntoIterator<Item = impl Say>) -> Vec<(Tone, String)> {
    let notice = |text: String| (Tone::Notice, text);
    texts.into_iter().map(|text| notice(said(&text))).collect()
}

/// Messages that a screen reader says as they appear.
#[component]
pub fn Messages(#[prop(into)] messages: Signal<Vec<(Tone, String)>>) -> AnyView {
    let messages = Memo::new(move |_| messages.get());
    let row = move |index: usize| {
        let message = Memo::new(move |_| messages.read().get(index).cloned());
        let is_notice = move || matches!(message.get(), Some((Tone::Notice, _)));
        view! {
            <p
                class=move || if is_notice() { "notice" } else { "remark" }
                data-testid=move || is_notice().then_some("notice")
            >
                <Text text=move || message.get().map(|(_, text)| text).unwrap_or_default() />
            </p>
        }
        .into_any()
    };

    view! {
        <div class="messages" aria-live="polite">
            <Repeat count=move || messages.read().len() row />
        </div>
    }
    .into_any()
}

/// A reading's notices.
#[component]
pub fn NoticeList(#[prop(into)] notices: Signal<Notices>) -> impl IntoView {
    let messages = move || {
        let tone = |ignores_input| {
            if ignores_input {
                Tone::Notice
            } else {
                Tone::Remark
            }
        };
        let notices = notices.read();
        notices
            .iter()
            .map(|notice| (tone(notice.ignores_input), said(notice)))
            .collect::<Vec<_>>()
    };

    view! { <Messages messages /> }
}
