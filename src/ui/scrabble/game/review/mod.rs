//! Stepping through a game, entry by entry. Once it is open to review, each turn is judged too.

mod in_board;
mod judged;
mod judging;
mod losses;
mod rack;
mod trying;

use leptos::prelude::*;
use tilepeg::scrabble::{Move, PlayScore};
use tilepeg::shell::link::{Key, View};
use tilepeg::shell::scrabble::is_open_to_review;

use super::keeper::Keeper;
use crate::ui::browser::{scratch, screen::scroll_to_top};
use crate::ui::game::{StepScores, Steps};
use crate::ui::scrabble::board::{BoardPicture, Scene};
use crate::ui::scrabble::word_check::{FindingTrouble, WordNotes};
use crate::ui::state::App;
use crate::ui::widgets::{
    ActionBar, Block, Button, Controls, Icon, Look, Screen, Stage, Text, When,
};
use in_board::OpenInBoard;
use judged::{Moves, Verdict};
use judging::{Judged, Judging};
use losses::{LossChart, Recap};
use rack::RackField;
use trying::Trying;

/// A game, and how far it has been stepped through.
#[derive(Clone, Copy)]
struct Review {
    keeper: Keeper,
    steps: Steps,
    judging: Judging,
    /// A move that the board shows in place of the one made, and the entry that it is for.
    picked: RwSignal<Option<(usize, Move)>>,
    /// Whether each answer is hidden until the turn has been played again.
    tries_first: RwSignal<bool>,
    /// The entry whose answer has been shown since, and any try at it.
    tried: RwSignal<Option<(usize, Option<PlayScore>)>>,
}

impl Review {
    fn judged(self) -> Option<Judged> {
        self.judging.turn(self.steps.entry()?)?.ok()
    }

    fn is_asking(self) -> bool {
        let is_answered = self.tried.read().as_ref().map(|tried| tried.0) == self.steps.entry();
        self.tries_first.get() && !is_answered && self.judged().is_some()
    }

    /// The move that is picked out on the board.
    fn shown(self) -> Option<Move> {
        let entry = self.steps.entry()?;
        match self.picked.get() {
            Some((picked_at, action)) if picked_at == entry => Some(action),
            _ => match self.keeper.game.read().outcomes().get(entry)?.score() {
                Some(score) => Some(Move::Play(score.clone())),
                None => Some(self.judged()?.decision.made),
            },
        }
    }

    fn scene(self) -> Scene {
        let shown = self.shown();
        let laid = self.steps.shown.get() - usize::from(shown.is_some());
        Scene {
            play: shown.and_then(|action| Some(action.play()?.play().clone())),
            ..Scene::of(&self.keeper.game.read().board_before(laid))
        }
    }
}

/// The address of the open game after so many entries, or with `None` as it is played.
pub fn address(turn: Option<usize>) -> String {
    let turn = turn.map(|turn| turn.to_string()).unwrap_or_default();
    App::get()
        .inputs
        .link(View::Scrabble)
        .with(Key::Turn, &turn)
        .to_string()
}

#[component]
pub fn ReviewScreen(keeper: Keeper) -> AnyView {
    let is_review = is_open_to_review(&keeper.game.read_untracked());
    let steps = Steps::new(keeper.play.table.sheet, App::get().inputs.turn);
    let review = Review {
        keeper,
        steps,
        judging: Judging::start(keeper, is_review),
        picked: RwSignal::default(),
        tries_first: RwSignal::new(is_review && scratch::get().tries_first),
        tried: RwSignal::default(),
    };
    let is_asking = Memo::new(move |_| review.is_asking());
    let scene = Memo::new(move |_| review.scene());
    let word = move || {
        review
            .shown()
            .and_then(|shown| Some(shown.play()?.play().word()))
            .unwrap_or_default()
    };
    let back = untrack(|| address(None));

    view! {
        <Screen class="review">
            <Stage>
                <Block class="review-head">
                    <a class="button quiet" href=back>"‹ Game"</a>
                    <Text class="hint" test_id="judged" text=move || review.judging.standing() />
                </Block>
                <When is=is_asking><Trying review /></When>
                <When is=move || !is_asking.get()>
                    <StepScores steps />
                    <Block class="board-window"><BoardPicture scene /></Block>
                </When>
                <When is=is_review><LossChart review /></When>
            </Stage>
            <Controls>
                <When is=move || !is_asking.get()>
                    <div class="step-caption" role="status">
                        <When is=is_review><Verdict review /></When>
                        <Text class=if is_review { "hint" } else { "strong" } text=move || steps.caption() />
                        <Text class="note" text=move || steps.note() />
                    </div>
                    <When is=is_review>
                        <Moves review />
                        <FindingTrouble finding=review.judging.finding />
                        <WordNotes set=keeper.set word />
                        <RackField review />
                        <OpenInBoard review />
                    </When>
                </When>
                <When is=is_review><Recap review /></When>
            </Controls>
            <Actions review is_review />
        </Screen>
    }
    .into_any()
}

#[component]
fn Actions(review: Review, is_review: bool) -> impl IntoView {
    let Review {
        steps, tries_first, ..
    } = review;
    let biggest = Memo::new(move |_| review.judging.biggest_miss());
    let go_to_biggest = move || {
        biggest
            .get()
            .into_iter()
            .for_each(|entry| steps.go_to(entry + 1));
        scroll_to_top();
    };
    let toggle_trying = move || {
        tries_first.update(|tries_first| *tries_first = !*tries_first);
        review.tried.set(None);
        scratch::change(|scratch| scratch.tries_first = tries_first.get());
        scroll_to_top();
    };

    view! {
        <ActionBar>
            <Button icon=Icon::Back label="Back" look=Look::Bare class="action" repeats=true disabled=move || steps.is_at_start() on_press=move || steps.step(false) />
            <Button icon=Icon::Forward label="Next" look=Look::Bare class="action" repeats=true disabled=move || steps.is_at_end() on_press=move || steps.step(true) />
            <When is=is_review>
                <Button icon=Icon::Peak label="Biggest miss" look=Look::Bare class="action" disabled=move || biggest.read().is_none() on_press=go_to_biggest />
                <Button icon=Icon::Pencil label="Try it first" look=Look::Bare class="action" pressed=tries_first on_press=toggle_trying />
            </When>
        </ActionBar>
    }
}
