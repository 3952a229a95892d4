//! The choices of a new game.

use leptos::prelude::*;
use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::scrabble::game::clock::Clock;
use tilepeg::scrabble::game::{EndRule, Game, Keeping, Setup};
use tilepeg::table::Players;

use super::clock::{ClockChoice, chosen_limit};
use crate::ui::browser::clock::now;
use crate::ui::game::{NewGame, Table, remembered_rules};
use crate::ui::language::said;
use crate::ui::scrabble::tile_rules::TileRulesChoice;
use crate::ui::state::App;
use crate::ui::widgets::{Binding, Choice};

/// The names under which the choices are remembered.
const BOARD: &str = "board";
const SHEET: &str = "sheet";
const TOURNAMENT: &str = "tournament";
const BOX: &str = "box";

#[component]
pub fn SetupStage(table: Table) -> AnyView {
    let tiles = App::get().inputs.tiles;
    let [last_keeping, last_ending] = remembered_rules(table);
    let keeping = RwSignal::new(match last_keeping.as_str() {
        BOARD => Keeping::Board,
        _ => Keeping::Sheet,
    });
    let ending = RwSignal::new(match last_ending.as_str() {
        TOURNAMENT => EndRule::Tournament,
        _ => EndRule::Box,
    });
    let limit = chosen_limit();
    let clock_summary = move || {
        format!(
            " · {}",
            limit
                .get()
                .map_or(t!(no_clock).to_owned(), |limit| said(&limit))
        )
    };

    let rules = move || {
        let keeping = match keeping.get() {
            Keeping::Board => BOARD,
            _ => SHEET,
        };
        let ending = match ending.get() {
            EndRule::Tournament => TOURNAMENT,
            _ => BOX,
        };
        [keeping, ending]
    };
    let new_game = move |players: Players| {
        let setup = Setup::new(players, tiles.read().set())
            .with_keeping(keeping.get())
            .with_end_rule(ending.get());
        let mut saved = SavedGame::new(now(), AnyGame::Scrabble(Game::new(setup)));
        saved.clock = limit.get().map(Clock::new);
        saved
    };
    let ways = vec![
        (Keeping::Sheet, t!(a_score_sheet)),
        (Keeping::Board, t!(the_board)),
    ];

    view! {
        <NewGame table rules=move || rules().map(str::to_owned) new_game>
            <Choice label=t!(keep_it_on) options=ways value=keeping />
            <EndRuleChoice rule=ending />
            <TileRulesChoice more=move || view! { <ClockChoice limit /> } more_summary=clock_summary />
        </NewGame>
    }
    .into_any()
}

#[component]
pub fn EndRuleChoice(#[prop(into)] rule: Binding<EndRule>) -> impl IntoView {
    let options = vec![
        (EndRule::Box, t!(box_rules)),
        (EndRule::Tournament, t!(tournament)),
    ];
    view! { <Choice label=t!(ending) options value=rule /> }
}
