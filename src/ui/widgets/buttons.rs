//! Things to press.

use leptos::prelude::*;

use super::icon::{Drawing, Icon};
use super::{Binding, Group, Text};

/// How a button looks.
#[derive(Clone, Copy, Default)]
pub enum Look {
    #[default]
    Plain,
    /// The one thing that is most likely to be wanted next.
    Primary,
    /// Like a link, for what is seldom needed.
    Quiet,
    /// Only its `class` styles it: a tile, a card, a row.
    Bare,
}

impl Look {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "button",
            Self::Primary => "button primary",
            Self::Quiet => "button quiet",
            Self::Bare => "",
        }
    }
}

/// Every button of the page. It shows its icon, its label and its children, in that order.
#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] label: Option<Signal<String>>,
    /// What a screen reader says in place of what it shows. It is hidden text, since an
    /// `aria-label` would have to repeat all that a tile or a card shows.
    #[prop(optional, into)]
    name: Option<Signal<String>>,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] look: Look,
    #[prop(optional, into)] class: Signal<String>,
    /// A disabled button keeps the focus, so a keyboard does not lose its place.
    #[prop(optional, into)]
    disabled: Signal<bool>,
    /// For a button that stays down.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// Whether two quick taps mean it twice, as with +2. Otherwise the second is ignored.
    #[prop(optional)]
    repeats: bool,
    /// Whether it brings the next row's like button under the finger, so that even a slow second tap is ignored.
    #[prop(optional)]
    removes_row: bool,
    #[prop(optional)] children: Option<Children>,
) -> AnyView {
    let press = move |_| {
        if !disabled.get_untracked() {
            on_press.run(());
        }
    };

    view! {
        <button
            type="button"
            class=move || format!("{} {}", look.class(), class.read())
            aria-disabled=move || disabled.get().then(|| true.to_string())
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            data-repeats=repeats
            data-removes-row=removes_row
            on:click=press
        >
            {name.map(|text| view! { <Text class="unseen" text /> })}
            <span class="contents" aria-hidden=name.map(|_| "true")>
                {icon.map(|icon| view! { <Drawing icon /> })}
                {label.map(|text| view! { <Text text /> })}
                {children.map(|children| children())}
            </span>
        </button>
    }
    .into_any()
}

/// A button that is on or off.
#[component]
pub fn Switch(label: &'static str, #[prop(into)] on: Binding<bool>) -> impl IntoView {
    view! { <Button label class="switch" pressed=move || on.get() on_press=move || on.set(!on.get()) /> }
}

/// One of a few values, each with its button.
#[component]
pub fn Choice<T>(
    label: &'static str,
    options: Vec<(T, &'static str)>,
    #[prop(into)] value: Binding<T>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let button = move |(option, label): (T, &'static str)| {
        view! { <Button label pressed=move || value.get() == option on_press=move || value.set(option) /> }
    };
    let buttons = options.into_iter().map(button).collect_view();

    view! { <Group class="choice" label>{buttons}</Group> }
}
