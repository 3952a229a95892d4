//! The rack, the word, and what can be done with the word.

use leptos::prelude::*;
use tilepeg::scrabble::Square;
use tilepeg::shell::calculator::{Puzzle, TurnInput};

use super::analysis::Analysis;
use crate::ui::widgets::{Binding, Block, Button, Look, Text, TextField, When};

#[component]
pub fn Fields(analysis: Analysis) -> impl IntoView {
    let Analysis {
        input, laying, set, ..
    } = analysis;
    let rack = Binding::new(
        move || input.read().rack.clone(),
        move |rack| {
            let is_picked = !untrack(|| laying.has_word());
            if is_picked {
                laying.start_again(TurnInput::default());
            }
            input.write().set_rack(&set.read(), rack, is_picked);
        },
    );
    let lay = Callback::new(move |()| {
        if let Some(score) = analysis.shown.get() {
            laying.start_again(TurnInput::default());
            input.write().lay(&set.read(), &score);
        }
    });

    view! {
        <Block class="position-fields not-on-card">
            <TextField label="Rack" class="unlabelled" placeholder="Rack" text=rack />
            <TextField label="Word" class="unlabelled" placeholder="Word" test_id="word" text=laying.word() on_enter=lay />
            <Button label="Lay it" look=Look::Primary disabled=move || analysis.shown.read().is_none() on_press=lay />
        </Block>
    }
}

/// The puzzle's field, for a reader's try at the best play.
#[component]
pub fn Attempt(analysis: Analysis) -> impl IntoView {
    let Analysis {
        input, laying, set, ..
    } = analysis;
    let attempt = move || {
        let score = laying.reading.read().preview().cloned();
        score.filter(|score| analysis.reading.read().objection(score).is_none())
    };
    let check = Callback::new(move |()| {
        if let Some(score) = attempt() {
            input.write().offer(&set.read(), &score);
        }
    });

    view! {
        <Block class="position-prompt">
            <Text class="strong" text="Find the best play." />
            <Button label="Show me" look=Look::Quiet on_press=move || analysis.set_puzzle(Puzzle::Answered(None)) />
        </Block>
        <Block class="position-fields">
            <TextField label="Your word" class="unlabelled" placeholder="Your word" test_id="word" text=laying.word() on_enter=check />
            <Button label="Check" look=Look::Primary disabled=move || attempt().is_none() on_press=check />
        </Block>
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
        Some((square, format!("Take the {} off {square}", tile.letter())))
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
