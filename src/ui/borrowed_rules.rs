//! The choice between rules that a link has brought and the player's own.

use leptos::prelude::*;
use tilepeg::formats::link::{Key, View};

use super::state::App;
use super::widgets::{Block, Button, Text, When};

/// Shown while `keys` are not as the player has them. `what` is `tiles`, `words` or `rules`.
#[component]
pub fn BorrowedRules(of: View, keys: &'static [Key], what: &'static str) -> impl IntoView {
    let own = App::get().own_rules(of)?;

    Some(view! {
        <When is=move || own.differs(keys)>
            <Text class="hint" text=t!(borrowed, what) />
            <Block class="buttons">
                <Button label=t!(back_to_mine) on_press=move || own.restore(keys) />
                <Button label=t!(make_them_mine) on_press=move || own.adopt(keys) />
            </Block>
        </When>
    })
}
