//! The parts of every view: a stage of felt, controls on paper, a bar of actions, and a guide.

use leptos::prelude::*;

use super::{Block, Group, Text};

/// Holds a stage, controls and an action bar: stacked on a phone, side by side on a wide screen.
#[component]
pub fn Screen(#[prop(optional, into)] class: Signal<String>, children: Children) -> impl IntoView {
    view! { <Block class=move || format!("screen {}", class.read()) children /> }
}

/// The pieces, the answer and its chart.
#[component]
pub fn Stage(children: Children) -> impl IntoView {
    view! { <Block class="stage felt" children /> }
}

#[component]
pub fn Controls(children: Children) -> impl IntoView {
    view! { <Block class="controls stack" children /> }
}

/// At most four actions, which stay in reach.
#[component]
pub fn ActionBar(children: Children) -> impl IntoView {
    view! { <Group class="action-bar" label=t!(actions) children /> }
}

/// The total in gold. Its children are a line or two of why.
#[component]
pub fn Answer(#[prop(into)] total: Signal<String>, children: Children) -> AnyView {
    view! {
        <div class="answer" role="status">
            <Text class="total" test_id="total" text=total />
            <Block class="reasons" children />
        </div>
    }
    .into_any()
}

/// A view's guide: any caveat, our own prose from lang/, and then any children.
#[component]
pub fn Guide(
    html: &'static str,
    #[prop(optional, into)] caveat: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> AnyView {
    view! {
        <section class="guide" aria-label=t!(guide)>
            <Text class="strong caveat" text=caveat />
            <div class="contents" inner_html=html />
            {children.map(|children| children())}
        </section>
    }
    .into_any()
}
