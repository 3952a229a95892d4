//! The choice between rules that a link has brought and the player's own.

use leptos::prelude::*;
use tilepeg::shell::link::{Key, View};

use super::state::App;
use super::widgets::{Block, Button, Text, When};

/// Shown while `keys` are not as the player has them. `what` names them.
#[component]
pub fn BorrowedRules(of: View, keys: &'static [Key], what: &'static str) -> impl IntoView {
    let own = App::get().own_rules(of)?;

    Some(view! {
        <When is=move || own.differs(keys)>
            <Text class="hint" text=format!("These {what} came from elsewhere. Yours are as you left them.") />
            <Block class="buttons">
                <Button label="Back to mine" on_press=move || own.restore(keys) />
                <Button label="Make them mine" on_press=move || own.adopt(keys) />
            </Block>
        </When>
    })
}
