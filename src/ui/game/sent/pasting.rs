//! Opening a game's link by hand, since on iOS a link never opens the installed page.

use leptos::prelude::*;
use tilepeg::formats::link::Link;

use crate::ui::browser::{history, screen::scroll_to_top};
use crate::ui::state::App;
use crate::ui::widgets::{Block, Button, Disclosure, Keys, Messages, TextField, notices};

#[component]
pub fn PasteLink() -> impl IntoView {
    let app = App::get();
    let text = RwSignal::new(String::new());
    let faults = RwSignal::new(Vec::new());
    let open = Callback::new(move |()| match Link::of_pasted_game(&text.get()) {
        Some(Ok(link)) => {
            app.inputs
                .load(&link.with_rules_of(&app.inputs.link(link.view())));
            app.view.set(link.view());
            history::push(&link.to_string());
            scroll_to_top();
        }
        Some(Err(error)) => faults.set(notices([error])),
        None => faults.set(notices([t!(not_game_link_which)])),
    });

    view! {
        <Disclosure summary=t!(open_a_game_link)>
            <Block class="entry-row">
                <TextField label=t!(link) keys=Keys::Address text on_enter=open />
                <Button label=t!(open_the_link) on_press=open />
            </Block>
            <Messages messages=faults />
        </Disclosure>
    }
}
