//! Playing a turn again, before its answer is shown.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::{Means, TurnInput, rack_objection};
use tilepeg::calculator::{Field, Notices};
use tilepeg::scrabble::{Move, PlayScore};

use super::Review;
use crate::ui::language::language;
use crate::ui::scrabble::laying::{Blanks, BoardWindow, Laying, Places};
use crate::ui::scrabble::tiles::RackRow;
use crate::ui::widgets::{Block, Button, Each, Look, Messages, NoticeList, TextField, Tone, When};

/// It starts afresh for each entry.
#[component]
pub(super) fn Trying(review: Review) -> impl IntoView {
    let entry = move || Vec::from_iter(review.steps.entry());
    view! { <Each keys=entry row=move |entry| untrack(|| turn(review, entry)) /> }
}

fn turn(review: Review, entry: usize) -> AnyView {
    let set = review.set;
    let (Some(Ok(judged)), Some(words)) = (
        review.judging.turn(entry),
        review.judging.finding.words.get(),
    ) else {
        return ().into_any();
    };
    let (situation, finder) = (
        StoredValue::new(judged.decision.situation),
        StoredValue::new(words.finder),
    );

    let laying = Laying::new(TurnInput::default(), set, move |typed| {
        let (situation, finder) = (situation.read_value(), finder.read_value());
        let means = Means {
            rack: Some(situation.rack()),
            finder: Some(&finder),
        };
        typed.score_alone(&set.read(), situation.board(), means)
    });
    let scene = Memo::new(move |_| laying.scene(situation.read_value().board().clone()));
    let typed = move || laying.reading.read().preview().cloned();
    let objection = move || rack_objection(situation.read_value().rack(), &typed()?);

    let unlisted = RwSignal::new(None::<(PlayScore, Vec<String>)>);
    let notices = move || {
        let mut notices: Notices = laying.reading.read().notices.clone();
        objection()
            .into_iter()
            .for_each(|remark| notices.remark(Field::Word, remark));
        notices
    };
    let refusal = move || {
        let (_, words) = unlisted
            .get()
            .filter(|(tried, _)| Some(tried) == typed().as_ref())?;
        Some((
            Tone::Remark,
            t!(unlisted_try_again, words = language().and_list(&words)),
        ))
    };

    let answer = move |tried: Option<PlayScore>| {
        review
            .picked
            .set(tried.clone().map(|score| (entry, Move::Play(score))));
        review.tried.set(Some((entry, tried)));
    };
    let check = Callback::new(move |()| {
        if let Some(score) = typed().filter(|_| objection().is_none()) {
            match finder.read_value().unlisted(&score) {
                words if words.is_empty() => answer(Some(score)),
                words => unlisted.set(Some((score, words))),
            }
        }
    });

    view! {
        <Block class="position-fields">
            <TextField label=t!(your_word) class="unlabelled" placeholder=t!(your_word) test_id="word" text=laying.word() on_enter=check />
            <Button label=t!(check) look=Look::Primary disabled=move || typed().is_none() || objection().is_some() on_press=check />
            <Button label=t!(show_me) on_press=move || answer(None) />
        </Block>
        <NoticeList notices />
        <Messages messages=move || Vec::from_iter(refusal()) />
        <BoardWindow scene on_tap=move |square| laying.start_on(square) />
        <RackRow rack=situation.read_value().rack().clone() />
        <When is=move || laying.has_word()>
            <Blanks laying />
            <Places laying />
        </When>
    }
    .into_any()
}
