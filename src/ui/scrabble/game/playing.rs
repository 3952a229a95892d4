//! The screen of an open game.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::reason_to_end;
use tilepeg::formats::link::View;
use tilepeg::formats::save::GameKind;
use tilepeg::scrabble::game::review::is_open_to_review;
use tilepeg::table::Seat;
use tilepeg::wording::scrabble::tiles_in_words;

use super::clock::{ClockFace, LongWaitQuestion, PenaltyOffer, TimeWarning, Timer};
use super::keeper::{Keeper, Panel};
use super::next_turn::NextTurn;
use super::panels::{Menu, Panels, ReviewLink};
use super::review::{Reviewed, review};
use super::turn_pane::{TurnDetails, TurnPane};
use crate::ui::game::{BoardPainter, Figures, ScoreSheet, Scores, Steps, Table, Victory};
use crate::ui::language::{language, said};
use crate::ui::scrabble::board::{BoardPicture, Scene};
use crate::ui::scrabble::picture;
use crate::ui::state::App;
use crate::ui::widgets::{
    Binding, Block, Button, Controls, Fetched, Heading, Look, Screen, Stage, Text, When,
};

#[component]
pub fn Playing(table: Table) -> AnyView {
    let Some(keeper) = Keeper::at(table) else {
        return ().into_any();
    };
    let next_turn = NextTurn::recall(keeper);
    let timer = Timer::start(keeper);
    let inputs = App::get().inputs;
    let input = inputs.game(GameKind::Scrabble);
    let is_stepping = Memo::new(move |_| keeper.has_board && input.read().turn.is_some());
    let turn = Binding::new(
        move || input.read().turn,
        move |turn| input.write().turn = turn,
    );
    let reviewed = Reviewed {
        game: keeper.game,
        steps: Steps::new(table.sheet, turn),
        keeper: Some(keeper),
        way_back: Signal::derive(move || inputs.link(View::Scrabble).rules().to_string()),
    };

    let screen = move || match is_stepping.get() {
        true => view! { <Fetched part=move || review(reviewed) /> }.into_any(),
        false => untrack(|| view! { <AtTheTable next_turn timer /> }.into_any()),
    };
    screen.into_any()
}

#[component]
fn AtTheTable(next_turn: NextTurn, timer: Option<Timer>) -> AnyView {
    let draft = next_turn.draft;
    let keeper = draft.keeper;
    let table = keeper.play.table;
    let setup = keeper.game.read_untracked().setup().clone();
    let rules = tiles_in_words(setup.set(), language()).unwrap_or_default();
    let title = setup.title().to_owned();
    let description = setup.description().to_owned();
    let class = match keeper.has_board {
        true => "scrabble-game on-board",
        false => "scrabble-game on-sheet",
    };

    let is_over = Signal::derive(move || keeper.game.read().state().is_over());
    let is_on = Signal::derive(move || !is_over.get());
    let player = Signal::derive(move || keeper.game.read().state().to_play());
    let to_play = Signal::derive(move || is_on.get().then(|| player.get()));
    let clock =
        timer.map(|timer| Callback::new(move |seat| view! { <ClockFace timer seat /> }.into_any()));
    // A penalty may change the winner.
    let is_decided =
        Memo::new(move |_| is_over.get() && timer.is_none_or(|timer| timer.penalties().is_empty()));
    let remark = move |seat: Seat| match table.sheet.read().left.contains(&seat) {
        true => t!(player_left).to_owned(),
        false => String::new(),
    };
    provide_context(BoardPainter(Callback::new(move |mut easel| {
        if keeper.has_board {
            picture::board(&mut easel, &Scene::of(keeper.game.read().state().board()));
        }
        if let Some(rules) = tiles_in_words(keeper.game.read().set(), language()) {
            easel.answer("", &rules);
        }
        easel
    })));

    view! {
        <Screen class>
            <Stage>
                <Text class="game-title" text=title />
                <Scores table remark clock to_play />
                {timer.map(|timer| view! { <TimeWarning timer to_play /> <LongWaitQuestion timer /> <PenaltyOffer timer /> })}
                <When is=is_on>
                    <Block class="whose-turn">
                        <Heading text=move || t!(name_to_play, name = keeper.name(player.get())) />
                        <Text class="hint" text=move || language().lead(&table.sheet.read()) />
                    </Block>
                    <EndingOffer keeper />
                    <TurnPane draft />
                </When>
                <When is=is_decided>
                    <Victory table />
                    <When is=keeper.has_board>
                        <FinalBoard keeper />
                    </When>
                </When>
                <Text class="rules" text=rules />
            </Stage>
            <Controls>
                <When is=move || is_open_to_review(&keeper.game.read())>
                    <ReviewLink keeper />
                </When>
                <When is=is_on>
                    <TurnDetails draft />
                </When>
                <When is=is_over>
                    <Figures table />
                </When>
                <ScoreSheet table on_correct=move |index: usize| keeper.open(Panel::Correct(index)) />
                <Text class="hint note" text=description />
            </Controls>
            <Menu keeper timer />
        </Screen>
        <Panels next_turn />
    }
    .into_any()
}

#[component]
fn EndingOffer(keeper: Keeper) -> impl IntoView {
    let reason = Signal::derive(move || {
        reason_to_end(&keeper.game.read())
            .map(|reason| said(&reason))
            .unwrap_or_default()
    });

    view! {
        <When is=move || !reason.read().is_empty()>
            <div class="ending-offer" role="alert">
                <Text text=reason />
                <Button label=t!(end_it) look=Look::Primary on_press=move || keeper.open(Panel::Ending) />
            </div>
        </When>
    }
}

#[component]
fn FinalBoard(keeper: Keeper) -> impl IntoView {
    let scene = Memo::new(move |_| Scene::of(keeper.game.read().state().board()));
    view! { <Block class="board-window"><BoardPicture scene /></Block> }
}
