//! Stepping through a game, entry by entry. Once it is open to review, each turn is judged too.

mod judged;
mod missed;
mod rack;

use leptos::prelude::*;
use tilepeg::scrabble::PlayScore;
use tilepeg::scrabble::game::{Game, Judgement, Unjudged};
use tilepeg::shell::scrabble::is_open_to_review;

use super::keeper::Keeper;
use crate::ui::browser::scratch;
use crate::ui::scrabble::board::{BoardPicture, Scene};
use crate::ui::scrabble::word_check::{Finding, FindingTrouble, Words};
use crate::ui::widgets::{Block, Button, Text, When};
use judged::{JudgedTurn, OpenInBoard, PlayedOrBest};
use missed::PointsMissed;
use rack::RackField;

/// A game, and how far it has been stepped through.
#[derive(Clone, Copy)]
struct Review {
    keeper: Keeper,
    /// How many entries have been made on the board that is shown.
    shown: RwSignal<usize>,
    /// Whether the board has the best play in place of the one made.
    shows_best: RwSignal<bool>,
    finding: Finding,
    /// One for each entry, once there is a word list.
    judgements: Memo<Vec<Result<Judgement, Unjudged>>>,
}

impl Review {
    /// The index of the latest entry on the board.
    fn entry(self) -> Option<usize> {
        self.shown.get().checked_sub(1)
    }

    fn judgement(self) -> Option<Result<Judgement, Unjudged>> {
        self.judgements.read().get(self.entry()?).cloned()
    }

    fn go_to(self, entries: usize) {
        self.shown.set(entries);
        self.shows_best.set(false);
    }

    /// The play that is picked out on the board.
    fn play(self) -> Option<PlayScore> {
        match self.shows_best.get() {
            true => self.judgement()?.ok()?.best,
            false => self
                .keeper
                .game
                .read()
                .outcomes()
                .get(self.entry()?)?
                .score()
                .cloned(),
        }
    }

    fn scene(self) -> Scene {
        let play = self.play().map(|score| score.play().clone());
        let laid = self.shown.get() - usize::from(play.is_some());
        Scene {
            play,
            ..Scene::of(&self.keeper.game.read().board_before(laid))
        }
    }
}

/// Whether the player has come back from seeing one of a review's turns in the Board view.
pub fn is_review_waiting() -> bool {
    scratch::get().reviewed.is_some()
}

#[component]
pub fn StepThrough(keeper: Keeper) -> impl IntoView {
    let entries = keeper.game.read_untracked().log().len();
    let is_review = is_open_to_review(&keeper.game.read_untracked());
    let first = if is_review { 1 } else { entries };
    let left_at = scratch::change(|scratch| scratch.reviewed.take());
    let shown = RwSignal::new(left_at.unwrap_or(first).min(entries));

    let finding = Finding::new(keeper.set, is_review.into());
    let judgements = Memo::new(move |_| {
        let game = keeper.game.read();
        let judge_all = |words: Words| {
            (0..game.log().len())
                .map(|index| game.judge(index, &words.finder))
                .collect()
        };
        finding.words.get().map_or(Vec::new(), judge_all)
    });
    let review = Review {
        keeper,
        shown,
        shows_best: RwSignal::new(false),
        finding,
        judgements,
    };

    let scene = Memo::new(move |_| review.scene());
    let note = move || {
        let game = keeper.game.read();
        let entry = review.entry().and_then(|index| game.log().get(index));
        entry.map_or("", |entry| entry.note()).to_owned()
    };
    let is_at_start = move || shown.get() == 0;

    view! {
        <Block class="inset felt review-board">
            <BoardPicture scene />
        </Block>
        <Block class="buttons">
            <Button label="Start" disabled=is_at_start on_press=move || review.go_to(0) />
            <Button label="Back" repeats=true disabled=is_at_start on_press=move || review.go_to(shown.get() - 1) />
            <Button label="Forward" repeats=true disabled=move || shown.get() == entries on_press=move || review.go_to(shown.get() + 1) />
        </Block>
        <div class="step-caption stack tight" role="status">
            <Text class="strong" text=move || caption(&keeper.game.read(), review.entry()) />
            <When is=is_review>
                <PlayedOrBest review />
                <JudgedTurn review />
            </When>
            <Text class="note" text=note />
        </div>
        <When is=is_review>
            <FindingTrouble finding />
            <RackField review />
            <OpenInBoard review />
            <PointsMissed review />
        </When>
    }
}

fn caption(game: &Game, entry: Option<usize>) -> String {
    let sheet = game.sheet();
    let Some(line) = entry.and_then(|index| sheet.lines.get(index)) else {
        return "The start".to_owned();
    };

    format!(
        "{} of {}: {}, {} {:+}, total {}",
        line.entry + 1,
        sheet.lines.len(),
        sheet.name(line.side),
        line.text,
        line.points,
        line.total
    )
}
