//! A puzzle's field for a number, and the verdict on it.

use leptos::prelude::*;
use tilepeg::calculator::{Puzzle, read_guess};

use super::{Binding, Block, Button, Keys, Look, Messages, Text, TextField, notices};

/// For a stage, while its puzzle is asking.
#[component]
pub fn Question(
    #[prop(into)] prompt: Signal<String>,
    #[prop(into)] puzzle: Binding<Puzzle>,
) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let messages = RwSignal::new(Vec::new());
    let check = Callback::new(move |()| match read_guess(&typed.get()) {
        Ok(guess) => puzzle.set(Puzzle::Answered(Some(guess))),
        Err(error) => messages.set(notices([error])),
    });

    view! {
        <Block class="question">
            <TextField label=prompt keys=Keys::Digits text=typed on_enter=check />
            <Button label=t!(check) look=Look::Primary on_press=check />
        </Block>
        <Messages messages />
        <Button label=t!(show_me) look=Look::Quiet on_press=move || puzzle.set(Puzzle::Answered(None)) />
    }
}

/// What there is to say of the reader's guess, beside the total.
#[component]
pub fn GuessVerdict(#[prop(into)] text: Signal<Option<String>>) -> impl IntoView {
    view! { <Text class="judgement" text=move || text.get().unwrap_or_default() /> }
}
