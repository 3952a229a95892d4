//! The choices of a new game of cribbage.

use leptos::prelude::*;
use tilepeg::cribbage::game::{BestOf, Game, Setup, Target};
use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::table::{Players, Seat};

use super::way::{Way, WayChoice};
use crate::ui::browser::clock;
use crate::ui::cribbage::game_choice::GameChoice;
use crate::ui::game::{NewGame, Table, remembered_rules};
use crate::ui::language::language;
use crate::ui::state::App;
use crate::ui::widgets::{Choice, Disclosure, Switch, Text, When};

/// What follows a match's length, where it is remembered.
const SKUNK_TWICE: &str = "s";

#[component]
pub fn NewCribbage(table: Table, way: RwSignal<Way>) -> impl IntoView {
    let [last_target, last_match] = remembered_rules(table);
    let last_target = last_target.parse().ok().and_then(Target::from_points);
    let target = RwSignal::new(last_target.unwrap_or(Target::TwiceRound));
    let games = RwSignal::new(
        last_match
            .trim_end_matches(SKUNK_TWICE)
            .parse()
            .unwrap_or(0),
    );
    let skunk_twice = RwSignal::new(last_match.ends_with(SKUNK_TWICE));
    let best_of = move || BestOf::new(games.get(), skunk_twice.get());

    let rules = move || {
        let skunks = if skunk_twice.get() { SKUNK_TWICE } else { "" };
        let length = best_of().map(|best_of| format!("{}{skunks}", best_of.games()));
        [
            target.get().points().to_string(),
            length.unwrap_or_default(),
        ]
    };

    let (count, dealer) = (RwSignal::new(2), RwSignal::new(Seat::First));
    let chosen = App::get().inputs.hand;
    let game = move || chosen.read().game.among(count.get());
    let new_game = move |players: Players| {
        let setup = Setup::new(players, target.get())
            .with_rules(game())
            .with_best_of(best_of());
        let setup = setup
            .clone()
            .with_first_dealer(dealer.get())
            .unwrap_or(setup);
        SavedGame::new(clock::now(), AnyGame::Cribbage(Game::new(setup)))
    };

    let targets = || {
        vec![
            (Target::TwiceRound, t!(to_121)),
            (Target::OnceRound, t!(to_61)),
        ]
    };
    let fixed_target = move || {
        Some(t!(
            game_is_to_target,
            game = language().game_name(game()),
            target = game().target()?.points()
        ))
    };
    let lengths = || vec![(0, t!(no_end)), (3, t!(best_of_3)), (5, "5"), (7, "7")];
    let length = move || {
        best_of().map_or(t!(match_no_end).to_owned(), |best_of| {
            t!(match_best_of_games, games = best_of.games())
        })
    };

    view! {
        <NewGame table rules new_game dealer count>
            <When is=move || game().target().is_none()>
                <Choice label=t!(target) options=targets() value=target />
            </When>
            <Text class="hint" text=move || fixed_target().unwrap_or_default() />
            <WayChoice way />
            <Disclosure summary=length>
                <Choice label=t!(match_it) options=lengths() value=games />
                <When is=move || best_of().is_some()>
                    <Switch label=t!(a_skunk_counts_twice) on=skunk_twice />
                </When>
            </Disclosure>
            <When is=move || count.get() == 2><GameChoice /></When>
        </NewGame>
    }
}
