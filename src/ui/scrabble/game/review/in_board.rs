//! The link that opens a turn in the Board view.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::BoardInput;
use tilepeg::formats::link::{Link, View};
use tilepeg::scrabble::Move;

use super::Review;
use crate::ui::scrabble::board_link::with_tiles;
use crate::ui::state::App;

#[component]
pub(super) fn OpenInBoard(review: Review) -> impl IntoView {
    let (set, inputs) = (review.set.get_untracked(), App::get().inputs);
    let href = move || {
        let game = review.game.read();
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
        with_tiles(inputs, link, &set)
    };

    view! { <a class="button" href=href>{t!(open_in_board)}</a> }
}
