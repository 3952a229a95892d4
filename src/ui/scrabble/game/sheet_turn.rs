//! Entering a turn on the score sheet: its score, or its words to be worked out.

use leptos::prelude::*;

use super::draft::Draft;
use super::entry_row::{EnterButton, KeepsKeyboard};
use super::turn::{OtherTurns, WhoseTurn};
use crate::ui::browser::screen::focus;
use crate::ui::scrabble::laying::WordSums;
use crate::ui::scrabble::placing::{AnyMultiplier, PositionFields, TileRow, WordPremiums};
use crate::ui::widgets::{Binding, Block, Button, Keys, NoticeList, Switch, TextField, When};

#[component]
pub fn SheetPane(draft: Draft) -> impl IntoView {
    let placing = draft.laying.placing;
    let enter = Callback::new(move |()| draft.enter());
    let is_worked_out = Binding::new(
        move || draft.laying.choices.read().is_worked_out,
        move |is_on| {
            draft.laying.choices.write().is_worked_out = is_on;
            queue_microtask(focus_field);
        },
    );

    view! {
        <KeepsKeyboard class="sheet-pane stack tight">
            <WhoseTurn draft />
            <Block class="entry-row">
                <When is=move || !is_worked_out.get()>
                    <TextField
                        label=t!(score)
                        class="unlabelled"
                        placeholder=t!(score)
                        keys=Keys::Digits
                        text=draft.points()
                        on_enter=enter
                    />
                </When>
                <When is=move || is_worked_out.get()>
                    <TextField
                        label=t!(word)
                        class="unlabelled"
                        placeholder=t!(word)
                        test_id="word"
                        text=draft.laying.word()
                        on_enter=enter
                    />
                </When>
                <EnterButton draft on_press=enter />
            </Block>
            <NoticeList notices=move || draft.laying.reading.read().notices.clone() />
            <When is=move || is_worked_out.get()>
                <TileRow placing />
                <WordPremiums placing />
            </When>
        </KeepsKeyboard>
        <Switch label=t!(work_it_out) on=is_worked_out />
        <OtherTurns draft />
    }
}

/// While a correction is open, the field on the page behind it cannot take the focus.
fn focus_field() {
    focus(".sheet-pane input");
    focus("dialog .sheet-pane input");
}

#[component]
pub fn SheetDetails(draft: Draft) -> impl IntoView {
    let placing = draft.laying.placing;
    let next_word = move || {
        let word = std::mem::take(&mut *placing.input.write());
        draft.laying.choices.write().earlier_words.push(word);
    };
    // Each press takes back one word, and brings the one before it back to the field.
    let take_back = move || {
        let earlier = draft.laying.choices.write().earlier_words.pop();
        placing.input.set(earlier.unwrap_or_default());
    };
    let has_no_words = move || draft.laying.reading.read().words.is_empty();

    view! {
        <When is=move || draft.laying.choices.read().is_worked_out>
            <Block class="buttons">
                <Button label=t!(add_a_cross_word) disabled=move || !draft.laying.has_word() on_press=next_word />
                <Button label=t!(clear_the_word) disabled=has_no_words on_press=take_back />
            </Block>
            <WordSums reading=draft.laying.reading />
            <PositionFields placing />
            <AnyMultiplier placing />
        </When>
    }
}
