//! A game of Scrabble that came in a link: its replay, and on request its review.

use leptos::prelude::*;
use tilepeg::formats::link::{Key, View};
use tilepeg::formats::save::{AnyGame, GameKind};
use tilepeg::scrabble::game::Keeping;
use tilepeg::scrabble::game::review::is_open_to_review;

use super::review::{Reviewed, review};
use crate::ui::game::{Replay, Sent};
use crate::ui::scrabble::board::{BoardPicture, Scene};
use crate::ui::state::App;
use crate::ui::widgets::{Block, Fetched, When};

#[component]
pub fn SentGame(sent: Sent) -> AnyView {
    let AnyGame::Scrabble(game) = sent.saved.get_value().game else {
        return ().into_any();
    };
    let can_review = is_open_to_review(&game);
    let has_board = game.setup().keeping() == Keeping::Board;
    let (game, steps) = (Memo::new(move |_| game.clone()), sent.steps);

    let inputs = App::get().inputs;
    let is_reviewed =
        Memo::new(move |_| can_review && inputs.game(GameKind::Scrabble).read().is_reviewed);
    let address = move |review| inputs.link(View::Scrabble).with(Key::Review, review);
    let to_review = move || match steps.is_at_end() || steps.is_at_start() {
        true => address("1").with(Key::Turn, "1").to_string(),
        false => address("1").to_string(),
    };
    let reviewed = Reviewed {
        game,
        steps,
        keeper: None,
        way_back: Signal::derive(move || address("").to_string()),
    };

    let scene = Memo::new(move |_| {
        let game = game.read();
        let outcome = steps.entry().and_then(|entry| game.outcomes().get(entry));
        let play = outcome.and_then(|outcome| Some(outcome.score()?.play().clone()));
        let laid = steps.shown.get() - usize::from(play.is_some());
        Scene {
            play,
            ..Scene::of(&game.board_before(laid))
        }
    });
    let rack = move || {
        let game = game.read();
        let rack = game.log().get(steps.entry()?)?.rack()?;
        Some(t!(from_rack, rack = rack.text(game.set())))
    };
    let review_link =
        move || view! { <When is=can_review><a href=to_review>{t!(review_it)}</a></When> };

    view! {
        <When is=is_reviewed><Fetched part=move || review(reviewed) /></When>
        <When is=move || !is_reviewed.get()>
            <Replay sent detail=move || rack().unwrap_or_default() more=review_link>
                <When is=has_board><Block class="board-window"><BoardPicture scene /></Block></When>
            </Replay>
        </When>
    }
    .into_any()
}
