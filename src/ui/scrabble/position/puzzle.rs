//! Asking for the best play, until the reader finds it or gives up.

use leptos::prelude::*;
use tilepeg::calculator::Puzzle;

use super::analysis::Analysis;
use crate::ui::language::language;
use crate::ui::widgets::{Block, Button, Look, Text, TextField};
use tilepeg::calculator::scrabble::Ranking;

#[component]
pub fn FindTheBest(analysis: Analysis) -> impl IntoView {
    let Analysis {
        input, laying, set, ..
    } = analysis;
    let judged = move || {
        let score = laying.reading.read().preview().cloned()?;
        let is_right = analysis.judge(&score, |attempt| attempt.is_right())?;
        analysis
            .reading
            .read()
            .holds(&score)
            .then_some((score, is_right))
    };
    let check = Callback::new(move |()| {
        if let Some((score, is_right)) = judged() {
            input.write().offer(&set.read(), &score, is_right);
        }
    });

    // A hint stands until another play is in the field.
    let hint = move || {
        let tried = analysis.reading.read().attempt.clone()?;
        let is_current = !laying.has_word() || laying.reading.read().preview() == Some(&tried);
        analysis
            .judge(&tried, |attempt| attempt.hint(language()))
            .filter(|_| is_current)
    };
    let prompt = move || {
        let news = analysis.progress().or_else(hint);
        news.unwrap_or_else(|| match input.read().ranking {
            Ranking::Points => t!(find_best).into(),
            Ranking::Equity => t!(find_strongest).into(),
        })
    };

    view! {
        <div class="position-prompt" role="status">
            <Text class="strong" text=prompt />
            <Button label=t!(show_me) look=Look::Quiet on_press=move || input.write().puzzle = Puzzle::Answered(None) />
        </div>
        <Block class="position-fields">
            <TextField label=t!(your_word) class="unlabelled" placeholder=t!(your_word) test_id="word" text=laying.word() on_enter=check />
            <Button label=t!(check) look=Look::Primary disabled=move || judged().is_none() on_press=check />
        </Block>
    }
}

/// What to say of a reader's answer, beside the right one.
pub fn verdict(analysis: Analysis) -> Option<String> {
    match analysis.reading.read().attempt.clone() {
        Some(tried) => analysis.judge(&tried, |attempt| attempt.verdict(language())),
        None => analysis
            .input
            .read()
            .puzzle
            .verdict(analysis.shown.get()?.total(), language()),
    }
}
