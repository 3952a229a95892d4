//! Plain blocks, and the two ways in which they come and go.

use leptos::prelude::*;
use tilepeg::text::left_to_right;

/// A box whose look and layout its `class` gives.
#[component]
pub fn Block(#[prop(into)] class: Signal<String>, children: Children) -> AnyView {
    view! { <div class=class>{children()}</div> }.into_any()
}

/// A box of controls that a screen reader knows by its `label`.
#[component]
pub fn Group(class: &'static str, label: &'static str, children: Children) -> AnyView {
    view! {
        <div class=class role="group" aria-label=label>
            {children()}
        </div>
    }
    .into_any()
}

/// A table that may be too wide for the screen. It then scrolls, by keyboard too.
#[component]
pub fn Sideways(label: &'static str, children: Children) -> AnyView {
    view! {
        <div class="sideways" role="group" aria-label=label tabindex="0">
            {children()}
        </div>
    }
    .into_any()
}

/// A stretch of text, which takes no room while it is empty.
#[component]
pub fn Text(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] test_id: Option<&'static str>,
) -> AnyView {
    let text = Memo::new(move |_| left_to_right(&text.read()));
    view! {
        <span class=class data-testid=test_id hidden=move || text.read().is_empty()>
            {text}
        </span>
    }
    .into_any()
}

#[component]
pub fn Heading(#[prop(into)] text: Signal<String>) -> AnyView {
    view! { <h2><Text text /></h2> }.into_any()
}

/// `<Show>` with concrete props.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> AnyView {
    view! { <Show when=move || is.get()>{children()}</Show> }.into_any()
}

/// `<For>` with concrete props. Each row reads its own item, so a change to the list rebuilds no
/// row and loses no focus. A row may outlast its item by a moment: read it with `get`.
#[component]
pub fn Each(
    #[prop(into)] keys: Signal<Vec<usize>>,
    #[prop(into)] row: Callback<usize, AnyView>,
) -> AnyView {
    let keys = Memo::new(move |_| keys.get());
    view! { <For each=move || keys.get() key=|&key| key children=move |key| row.run(key) /> }
        .into_any()
}

/// [`Each`] of the places in a list.
#[component]
pub fn Repeat(
    #[prop(into)] count: Signal<usize>,
    #[prop(into)] row: Callback<usize, AnyView>,
) -> impl IntoView {
    view! { <Each keys=move || Vec::from_iter(0..count.get()) row /> }
}
