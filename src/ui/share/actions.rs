//! The bar of actions that every calculator has.

use leptos::prelude::*;
use tilepeg::formats::link::View;

use super::{Share, Shareable};
use crate::ui::state::App;
use crate::ui::widgets::{ActionBar, Button, Icon, Look, UndoButtons};

#[component]
pub fn CalculatorActions(
    of: View,
    answer: Shareable,
    /// For a view that can ask before it tells.
    #[prop(optional)]
    question: Option<Shareable>,
) -> impl IntoView {
    let app = App::get();
    let edits = app.edits(of);
    let link = Signal::derive(move || app.inputs.link(of));
    // In a blog, Reset goes back to the author's example.
    let example = app.embedded.then(|| link.get_untracked());
    let reset = move || match example.clone() {
        Some(example) => edits.reset_to(example),
        None => edits.reset(),
    };

    view! {
        <ActionBar>
            <UndoButtons undoing=edits.undoing() />
            <Button icon=Icon::Reset label=t!(reset) look=Look::Bare class="action" on_press=reset />
            <Share link answer question />
        </ActionBar>
    }
}
