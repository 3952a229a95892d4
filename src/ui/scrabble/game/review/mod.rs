//! Stepping through a game, entry by entry. Once it is open to review, each turn is judged too.

mod in_board;
mod judged;
mod judging;
mod losses;
mod rack;
mod trying;

use leptos::prelude::*;
use tilepeg::scrabble::game::Game;
use tilepeg::scrabble::game::review::is_open_to_review;
use tilepeg::scrabble::{Move, PlayScore, TileSet};

use super::keeper::Keeper;
use crate::ui::browser::{scratch, screen::scroll_to_top};
use crate::ui::game::{StepScores, Steps};
use crate::ui::scrabble::board::{BoardPicture, Scene};
use crate::ui::scrabble::word_check::{FindingTrouble, WordNotes};
use crate::ui::widgets::{
    ActionBar, Block, Button, Controls, Fetch, Icon, Look, Screen, Stage, Text, When, part,
};
use in_board::OpenInBoard;
use judged::{Moves, Verdict};
use judging::{Judged, Judging};
use losses::{LossChart, Recap};
use rack::RackField;
use trying::Trying;

/// A game to go through.
#[derive(Clone, Copy)]
pub struct Reviewed {
    pub game: Memo<Game>,
    pub steps: Steps,
    /// For a game on this device, whose turns can be given their racks.
    pub keeper: Option<Keeper>,
    /// The address to leave by.
    pub way_back: Signal<String>,
}

part!(screen(reviewed: Reviewed) => view! { <ReviewScreen reviewed /> });

pub fn review(reviewed: Reviewed) -> Fetch {
    screen(reviewed)
}

/// A game, and how far it has been stepped through.
#[derive(Clone, Copy)]
struct Review {
    game: Memo<Game>,
    set: Signal<TileSet>,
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
            _ => match self.game.read().outcomes().get(entry)?.score() {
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
            ..Scene::of(&self.game.read().board_before(laid))
        }
    }
}

#[component]
fn ReviewScreen(reviewed: Reviewed) -> AnyView {
    let Reviewed {
        game,
        steps,
        keeper,
        way_back,
    } = reviewed;
    let is_review = is_open_to_review(&game.read_untracked());
    let set = Signal::stored(game.read_untracked().set().clone());
    let review = Review {
        game,
        set,
        steps,
        judging: Judging::start(game, set, is_review),
        picked: RwSignal::default(),
        tries_first: RwSignal::new(is_review && scratch::get().tries_first),
        tried: RwSignal::default(),
    };
    let is_asking = Memo::new(move |_| review.is_asking());
    let heading = move || match steps.lines().first().filter(|_| is_asking.get()) {
        Some(line) => t!(name_to_play, name = steps.sheet.read().name(line.side)),
        None => review.judging.standing(),
    };
    on_cleanup(|| scratch::change(|scratch| scratch.tries_first = false));
    let scene = Memo::new(move |_| review.scene());
    let word = move || {
        review
            .shown()
            .and_then(|shown| Some(shown.play()?.play().word()))
            .unwrap_or_default()
    };

    view! {
        <Screen class="review">
            <Stage>
                <Block class="review-head">
                    <a class="button quiet" href=way_back>{t!(back_to_game)}</a>
                    <Text class="hint" test_id="judged" text=heading />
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
                        <WordNotes set word />
                        {keeper.map(|keeper| view! { <RackField review keeper /> })}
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
            <Button icon=Icon::Back label=t!(back) look=Look::Bare class="action" repeats=true disabled=move || steps.is_at_start() on_press=move || steps.step(false) />
            <Button icon=Icon::Forward label=t!(next) look=Look::Bare class="action" repeats=true disabled=move || steps.is_at_end() on_press=move || steps.step(true) />
            <When is=is_review>
                <Button icon=Icon::Peak label=t!(biggest_miss) look=Look::Bare class="action" disabled=move || biggest.read().is_none() on_press=go_to_biggest />
                <Button icon=Icon::Pencil label=t!(try_it_first) look=Look::Bare class="action" pressed=tries_first on_press=toggle_trying />
            </When>
        </ActionBar>
    }
}
