//! A result as text, to send or to copy.

use leptos::prelude::*;

use crate::ui::browser::{clipboard, share_sheet, task::spawn};
use crate::ui::widgets::{Binding, Block, Button, Look, TextArea, Toast, When};

/// `url` is empty for a result that has no link.
#[component]
pub fn MessageButtons(
    #[prop(into)] summary: Signal<String>,
    #[prop(optional, into)] url: Signal<String>,
) -> AnyView {
    let toast = expect_context::<Toast>();
    let message = move || {
        format!("{}\n{}", summary.get(), url.get())
            .trim()
            .to_owned()
    };
    let send = move || {
        let opened = share_sheet::open(&message());
        spawn(async move {
            if !opened.await {
                toast.say(t!(could_not_sent_from));
            }
        });
    };

    view! {
        <Block class="buttons">
            <When is=share_sheet::exists()>
                <Button label=t!(send) look=Look::Primary on_press=send />
            </When>
            <CopyButton what=Copied::Result text=summary />
            <When is=move || !url.read().is_empty()>
                <CopyButton what=Copied::Link text=url />
            </When>
        </Block>
    }
    .into_any()
}

#[derive(Clone, Copy)]
pub enum Copied {
    Result,
    Link,
    Snippet,
    AltText,
    Position,
}

impl Copied {
    /// The offer, and what is said once it is done.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Result => (t!(copy_result), t!(copied_result)),
            Self::Link => (t!(copy_link), t!(copied_link)),
            Self::Snippet => (t!(copy_snippet), t!(copied_snippet)),
            Self::AltText => (t!(copy_alt_text), t!(copied_alt_text)),
            Self::Position => (t!(copy_position), t!(copied_position)),
        }
    }
}

/// Copies a text, or where the clipboard is out of reach, shows it to be selected.
#[component]
pub fn CopyButton(what: Copied, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let toast = expect_context::<Toast>();
    let has_failed = RwSignal::new(false);
    let copy = move || {
        let copied = clipboard::write(&text.get());
        spawn(async move {
            match copied.await {
                true => toast.say(what.words().1),
                false => drop(has_failed.try_set(true)),
            }
        });
    };

    view! {
        <Button label=what.words().0 disabled=move || text.read().is_empty() on_press=copy />
        <When is=has_failed>
            <Block class="whole-line">
                <TextArea label=t!(browser_does_not_let) read_only=true text=Binding::new(move || text.get(), drop) />
            </Block>
        </When>
    }
}
