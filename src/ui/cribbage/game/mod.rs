//! The cribbage Game view.

mod board;
mod chances;
mod counting;
mod entries;
mod forms;
mod keys;
mod laying;
mod new_game;
mod picture;
mod points;
mod track;
mod way;

use leptos::prelude::*;
use tilepeg::cribbage::game::amend::muggins_caller;
use tilepeg::cribbage::game::{Entry, Game, Kind};
use tilepeg::formats::save::{AnyGame, GameKind};
use tilepeg::table::Seat;

use crate::ui::game::{
    BoardPainter, Figures, GameActions, GameScreen, MenuItem, Play, Replay, ScoreSheet, Scores,
    Sent, SentOrOwn, Tables, Victory,
};
use crate::ui::widgets::{Controls, Guide, Screen, Stage, Switch, Text, When};
use board::Board;
use chances::{CourseOfChances, chance_to_win, shows_chances};
use entries::Form;
use entries::Scorer;
use forms::FormDialog;
use keys::Keys;
use new_game::NewCribbage;
use way::{Way, WayChoice};

#[component]
pub fn GameView() -> AnyView {
    let table = expect_context::<Tables>().of(GameKind::Cribbage);
    let way = Way::remembered();
    let setup = move || view! { <NewCribbage table way /> };
    let playing = move || Play::at(table).map(|play| view! { <Playing play way /> });

    view! {
        <SentOrOwn kind=GameKind::Cribbage sent=|sent| view! { <SentGame sent /> }.into_any()>
            <GameScreen table setup playing />
        </SentOrOwn>
        <Guide html=t!(guide_cribbage) />
    }
    .into_any()
}

#[component]
fn SentGame(sent: Sent) -> impl IntoView {
    let AnyGame::Cribbage(whole) = sent.saved.get_value().game else {
        return None;
    };
    let game = Memo::new(move |_| {
        let so_far = whole.log().iter().copied().take(sent.steps.shown.get());
        Game::from_log(whole.setup().clone(), so_far.collect()).unwrap_or_else(|_| whole.clone())
    });

    Some(view! { <Replay sent><Board game /></Replay> })
}

#[component]
fn Playing(play: Play<Game>, way: RwSignal<Way>) -> impl IntoView {
    let table = play.table;
    let scorer = Scorer::new(play);
    let is_over = move || scorer.is_over();
    let has_chances = play.game.read_untracked().setup().rules().has_tables();
    let shows_chances = shows_chances();
    let chance = move |side: Seat| match shows_chances.get() {
        true => chance_to_win(&play.game.read(), way.get(), side).unwrap_or_default(),
        false => String::new(),
    };
    provide_context(BoardPainter(Callback::new(move |mut easel| {
        picture::board(&mut easel, &play.game.read());
        easel
    })));

    view! {
        <Screen class="cribbage-game">
            <Stage>
                <Board game=play.game />
                <Scores table aside=chance remark=move |side: Seat| dealer_remark(&play.game.read(), side) />
                <When is=is_over>
                    <Victory table />
                </When>
            </Stage>
            <Controls>
                <When is=move || !is_over()>
                    <Keys scorer way />
                    <WayChoice way />
                    <Text class="hint" text=move || table.sheet.read().standing.clone() />
                </When>
                <When is=is_over>
                    <CourseOfChances game=play.game />
                    <Figures table />
                </When>
                <ScoreSheet table on_correct=move |index: usize| scorer.correct(index) />
            </Controls>
            <GameActions table>
                <When is=move || !is_over()>
                    <RareEntries scorer way />
                    <When is=has_chances>
                        <Switch label=t!(show_chances) on=shows_chances />
                    </When>
                </When>
            </GameActions>
        </Screen>
        <FormDialog scorer />
    }
}

#[component]
fn RareEntries(scorer: Scorer, way: RwSignal<Way>) -> impl IntoView {
    let add = move |seat, kind| scorer.ask(Form::Points(seat, kind));
    let muggins = move || {
        let caller = muggins_caller(&scorer.game());
        add(caller, Kind::Muggins);
    };

    view! {
        <MenuItem
            label=t!(next_deal)
            disabled=move || scorer.game().state().is_new_deal()
            on_press=move || scorer.add(Entry::NextDeal { dealer: None })
        />
        <MenuItem label=t!(correct_the_dealer) on_press=move || scorer.ask(Form::Dealer) />
        <MenuItem label=t!(heels) on_press=move || scorer.ask(Form::Heels(way.get())) />
        <MenuItem label=t!(muggins) on_press=muggins />
        <MenuItem label=t!(other_points) on_press=move || add(scorer.next_count().seat, Kind::Pegging) />
    }
}

fn dealer_remark(game: &Game, side: Seat) -> String {
    let dealer = game.state().dealer();
    let name = game.players().name(dealer);

    if game.state().winner().is_some() || game.setup().side_of(dealer) != side {
        String::new()
    } else if game.setup().side_name(side) == name {
        t!(dealer).to_owned()
    } else {
        t!(name_deals, name)
    }
}
