//! Entering a turn on the board: the word is typed once, and its place is picked.

use leptos::html::Input;
use leptos::prelude::*;
use tilepeg::calculator::scrabble::Spot;
use tilepeg::scrabble::places::Aim;

use super::draft::Draft;
use super::entry_row::{
    EnterButton, KeepsKeyboard, focus_enter_button, is_focus_by_keyboard, put_keyboard_away,
};
use super::turn::{OtherTurns, WhoseTurn};
use crate::ui::scrabble::laying::{Blanks, BoardWindow, Laying, Places, PlayChart, WordSums};
use crate::ui::widgets::{
    Block, Button, Disclosure, Icon, Keys, NoticeList, Text, TextField, When,
};

/// While a keyboard is up, the style makes this fill what is left of the screen.
#[component]
pub fn BoardPane(draft: Draft) -> impl IntoView {
    let laying = draft.laying;
    let scene = Memo::new(move |_| laying.scene(draft.state.read().board().clone()));
    let field = NodeRef::<Input>::new();
    let enter = move || {
        draft.enter();
        if let Some(field) = field.get_untracked().filter(|_| is_focus_by_keyboard()) {
            let _ = field.focus();
        }
    };
    // While the place is a guess, the key moves on to the button.
    let on_enter = move || {
        let choices = laying.choices.get();
        let is_unsaid = choices.aim == Aim::Anywhere && choices.place.is_none();
        if is_unsaid && laying.reading.read().places.len() > 1 {
            focus_enter_button();
        } else {
            draft.enter();
        }
    };

    view! {
        <KeepsKeyboard class="board-pane stack tight">
            <WhoseTurn draft />
            <Block class="entry-row">
                <TextField
                    label=t!(word)
                    class="unlabelled"
                    placeholder=t!(the_whole_word)
                    test_id="word"
                    text=laying.word()
                    node_ref=field
                    on_enter
                />
                <EnterButton draft on_press=enter />
                <Button icon=Icon::Close name=t!(hide_the_keyboard) class="while-typing" on_press=put_keyboard_away />
            </Block>
            <When is=move || !laying.has_word()>
                <OtherTurns draft />
            </When>
            <When is=move || laying.has_word()>
                <Blanks laying />
            </When>
            <BoardWindow scene on_tap=move |square| laying.aim_at(square) />
            <NoticeList notices=move || laying.reading.read().notices.clone() />
        </KeepsKeyboard>
    }
}

#[component]
pub fn BoardDetails(draft: Draft) -> impl IntoView {
    let laying = draft.laying;
    let has_preview = Signal::derive(move || laying.reading.read().preview().is_some());
    let is_overruling = RwSignal::new(!laying.choices.read_untracked().points.is_empty());
    let enter = Callback::new(move |()| draft.enter());

    view! {
        <When is=has_preview>
            <Places laying />
            <WordSums reading=laying.reading />
            <When is={draft.spot == Spot::End}>
                <PlayChart reading=laying.reading />
            </When>
        </When>
        <Text class="hint" text=move || laying.advice() />
        <When is=move || laying.has_word()>
            <OtherTurns draft />
        </When>
        <Disclosure summary=move || overruling(laying) open=is_overruling>
            <Block class="entry-row">
                <TextField label=t!(the_table_score) keys=Keys::Digits text=draft.points() on_enter=enter />
                <EnterButton draft on_press=enter />
            </Block>
            <Text class="hint" text=t!(overrules_ours_with_no) />
        </Disclosure>
    }
}

/// A score that overrules ours is named even while its field is folded away.
fn overruling(laying: Laying) -> String {
    match laying.choices.read().points.trim() {
        "" => t!(give_the_score_yourself).to_owned(),
        points => t!(your_score_points_overrules, points),
    }
}
