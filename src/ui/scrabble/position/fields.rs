//! The rack, the word, and what can be done with the word.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::TurnInput;
use tilepeg::scrabble::Square;

use super::analysis::Analysis;
use crate::ui::browser::screen::focus;
use crate::ui::widgets::{Binding, Block, Button, Look, TextField, Toast, When};

#[component]
pub fn Fields(analysis: Analysis) -> impl IntoView {
    let Analysis {
        input, laying, set, ..
    } = analysis;
    let toast = expect_context::<Toast>();
    let rack = Binding::new(
        move || input.read().texts().1.to_owned(),
        move |rack| {
            let is_picked = !untrack(|| laying.has_word());
            if is_picked {
                laying.start_again(TurnInput::default());
            }
            input.write().set_rack(&set.read(), rack, is_picked);
        },
    );

    let can_lay = move || analysis.shown.read().is_some() || analysis.loose_tiles().is_some();
    let lay = move || match laying.has_word() {
        true => lay_typed_word(analysis),
        false => lay_from_rack(analysis),
    };
    let on_enter = move || {
        if laying.reading.read().is_place_guessed {
            toast.say(t!(where_does_go_tap));
        } else if laying.has_word() {
            lay_typed_word(analysis);
        }
    };

    view! {
        <Block class="position-fields not-on-card">
            <TextField label=t!(rack) class="unlabelled" placeholder=t!(rack) text=rack />
            <TextField label=t!(word) class="unlabelled" placeholder=t!(word) test_id="word" text=laying.word() on_enter />
            <Button label=t!(lay_it) look=Look::Primary disabled=move || !can_lay() on_press=lay />
        </Block>
    }
}

/// A typed word may be anyone's, so the rack stays as it is.
fn lay_typed_word(analysis: Analysis) {
    let scored = analysis.shown.get().map(|score| score.play().clone());
    if let Some(play) = scored.or_else(|| analysis.loose_tiles()) {
        analysis.laying.start_again(TurnInput::default());
        analysis.input.write().lay(&analysis.set.read(), &play);
    }
}

fn lay_from_rack(analysis: Analysis) {
    if let Some(score) = analysis.shown.get() {
        analysis.laying.start_again(TurnInput::default());
        analysis
            .input
            .write()
            .lay_from_rack(&analysis.set.read(), &score);
    }
}

/// Offered for a typed word whose tiles are all on the rack.
#[component]
pub fn FromMyRack(analysis: Analysis) -> impl IntoView {
    let is_held = move || {
        let shown = analysis.shown.get();
        analysis.laying.has_word()
            && shown.is_some_and(|score| analysis.reading.read().holds(&score))
    };

    view! {
        <When is=is_held>
            <Button class="not-on-card" label=t!(lay_from_my_rack) on_press=move || lay_from_rack(analysis) />
        </When>
    }
}

/// The word starts on the square. If there is none yet, the next thing to do is to type.
pub fn tap_square(analysis: Analysis, square: Square) {
    analysis.laying.start_on(square);
    if !analysis.laying.has_word() {
        focus(".position-fields [data-testid=word]");
    }
}

/// Offered when a tile of the position has been tapped.
#[component]
pub fn Lift(analysis: Analysis) -> impl IntoView {
    let Analysis {
        input, laying, set, ..
    } = analysis;
    let tapped = move || -> Option<(Square, String)> {
        let square = laying
            .choices
            .read()
            .aim
            .square()
            .filter(|_| !laying.has_word())?;
        let tile = analysis.reading.read().board.tile(square)?;
        Some((
            square,
            t!(take_letter_off_square, square, letter = tile.letter()),
        ))
    };
    let lift = move || {
        if let Some((square, _)) = tapped() {
            input.write().lift(&set.read(), square);
        }
    };

    view! {
        <When is=move || tapped().is_some() && !analysis.is_asking.get()>
            <Button class="not-on-card" label=move || tapped().map(|tapped| tapped.1).unwrap_or_default() on_press=lift />
        </When>
    }
}
