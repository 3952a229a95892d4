//! The link that opens a turn in the Board view.

use leptos::prelude::*;
use tilepeg::scrabble::Move;
use tilepeg::shell::calculator::{BoardInput, TileRules};
use tilepeg::shell::link::{Link, View};

use super::Review;
use crate::ui::browser::history;
use crate::ui::state::App;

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
        let entry = review.steps.entry().and_then(|index| game.log().get(index));
        let rack = match review.judged() {
            Some(judged) => Some(judged.decision.situation.rack().clone()),
            None => entry.and_then(|entry| entry.rack().cloned()),
        };

        let mut input = BoardInput {
            board: set.diagram(&review.scene().board),
            rack: rack.unwrap_or_default().text(&set),
            ..BoardInput::default()
        };
        input.pick(&set, review.shown().as_ref().and_then(Move::play));

        let mut link = Link::new(View::Board);
        input.write(&mut link);
        rules.write(&mut link);
        format!("{page}{link}")
    };

    view! { <a class="button" href=href>"Open in Board"</a> }
}
