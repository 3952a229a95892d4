//! One turn beside the best that it could have been.

use leptos::prelude::*;
use tilepeg::scrabble::game::{Judgement, RackKnowledge, Unjudged};
use tilepeg::shell::calculator::{BoardInput, TileRules, blanks_in_words};
use tilepeg::shell::link::{Link, View};
use tilepeg::shell::text::{and_list, counted, join};

use super::Review;
use crate::ui::browser::{history, scratch};
use crate::ui::state::App;
use crate::ui::widgets::{Button, Group, Text, When};

/// Chooses which of the two plays the board shows.
#[component]
pub(super) fn PlayedOrBest(review: Review) -> impl IntoView {
    let shows_best = review.shows_best;
    let judgement = move || review.judgement()?.ok();
    let best = move || {
        let best = judgement()?.best?;
        let label = format!("Best: {} {}", best.play().word(), best.total());
        Some(join(
            [label].into_iter().chain(blanks_in_words(best.play())),
            ", ",
        ))
    };
    let played = move || {
        format!(
            "Played: {}",
            judgement().map_or(0, |judgement| judgement.played)
        )
    };

    view! {
        <When is=move || best().is_some()>
            <Group class="choice" label="On the board">
                <Button label=played pressed=move || !shows_best.get() on_press=move || shows_best.set(false) />
                <Button label=move || best().unwrap_or_default() pressed=shows_best on_press=move || shows_best.set(true) />
            </Group>
        </When>
    }
}

#[component]
pub(super) fn JudgedTurn(review: Review) -> impl IntoView {
    let text = move || match review.judgement() {
        Some(Ok(judgement)) => {
            in_words(&judgement, &judgement.rack.text(&review.keeper.set.read()))
        }
        Some(Err(Unjudged::NotATurn)) => String::new(),
        Some(Err(reason)) => format!("Skipped. {reason}"),
        None => review.finding.progress().unwrap_or_default(),
    };

    view! { <Text test_id="verdict" text /> }
}

fn in_words(judgement: &Judgement, rack: &str) -> String {
    let result = match judgement.missed() {
        _ if judgement.best.is_none() => "There was no legal play.".to_owned(),
        0 => "Nothing scored more.".to_owned(),
        missed if judgement.is_withdrawn => format!("Challenged off, so it missed all {missed}."),
        missed => format!("Missed {}.", counted(missed as usize, "point")),
    };
    let basis = match judgement.knowledge {
        RackKnowledge::Whole => format!("The rack was {rack}."),
        RackKnowledge::TilesUsed => {
            format!("The rack is not known, so this uses the tiles played: {rack}.")
        }
        _ => format!("Only some of the rack is known: {rack}."),
    };

    match judgement.unlisted.as_slice() {
        [] => format!("{result} {basis}"),
        unlisted => format!("{result} {basis} Not in this list: {}.", and_list(unlisted)),
    }
}

#[component]
pub(super) fn OpenInBoard(review: Review) -> impl IntoView {
    let set = review.keeper.set.get_untracked();
    let rules = TileRules::of(&set);
    // A link within the page keeps the player's own tiles, so other tiles need the page afresh.
    let page = match App::get().inputs.tiles.read_untracked().set() == set {
        true => String::new(),
        false => history::page_url(),
    };

    let href = move || {
        let game = review.keeper.game.read();
        let index = review.entry().unwrap_or(0);
        let judged = review
            .judgement()
            .and_then(Result::ok)
            .map(|judgement| judgement.rack);
        let rack = judged.or_else(|| game.log().get(index)?.rack().cloned());

        let mut input = BoardInput {
            board: set.diagram(&game.board_before(index)),
            rack: rack.unwrap_or_default().text(&set),
            ..BoardInput::default()
        };
        input.pick(&set, review.play().as_ref());

        let mut link = Link::new(View::Board);
        input.write(&mut link);
        rules.write(&mut link);
        format!("{page}{link}")
    };
    let note_place =
        move |_| scratch::change(|scratch| scratch.reviewed = Some(review.shown.get()));

    view! { <a class="button" href=href on:click=note_place>"Open in Board"</a> }
}
