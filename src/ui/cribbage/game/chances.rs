//! The chances of a two-player game: beside the names while it is on, and their course once it is over.

use leptos::prelude::*;
use tilepeg::cribbage::game::Game;
use tilepeg::cribbage::game::chances::present_chance;
use tilepeg::table::Seat;

use super::way::Way;
use crate::ui::browser::profile;
use crate::ui::chart::{Chart, Legend, Line, Plot};
use crate::ui::game::side_colour;
use crate::ui::language::language;
use crate::ui::widgets::{Block, Heading, Text, When};

/// Whether chances are shown. It is remembered on the device.
pub fn shows_chances() -> RwSignal<bool> {
    let is_shown = RwSignal::new(profile::get().hides_chances != Some(true));
    let remember = |&is_shown: &bool, _: Option<&bool>, _| {
        profile::change(|profile| profile.hides_chances = Some(!is_shown));
    };
    Effect::watch(move || is_shown.get(), remember, false);
    is_shown
}

/// "43% to win", or "was 43%" once the deal under way has changed the scores.
pub fn chance_to_win(game: &Game, way: Way, side: Seat) -> Option<String> {
    let present = present_chance(game, side, way == Way::Plain)?;
    let chance = language().percent(present.chance, 0);
    Some(match present.is_stale {
        true => t!(was_chance, chance),
        false => t!(chance_to_win, chance),
    })
}

#[component]
pub fn CourseOfChances(game: Memo<Game>) -> impl IntoView {
    let turning_point = move || {
        let game = game.read();
        let point = game.turning_point()?;
        let winner = game.players().name(game.state().winner()?);
        let start = language().percent(point.before, 0);
        let deal = point.deal + 1;
        Some(match point.after < 1.0 {
            true => t!(
                deal_turned,
                deal,
                winner,
                start,
                end = language().percent(point.after, 0)
            ),
            false => t!(deal_won, deal, winner, start),
        })
    };
    let chart = Memo::new(move |_| chart(&game.read()));

    view! {
        <When is=move || turning_point().is_some()>
            <Heading text=t!(chance_winning_deal_by) />
            <Block class="inset felt">
                <Plot chart is_extra=true />
                <Legend chart />
            </Block>
            <Text text=move || turning_point().unwrap_or_default() />
        </When>
    }
}

fn chart(game: &Game) -> Chart {
    let line = |seat| Line {
        name: game.players().name(seat).to_owned(),
        colour: side_colour(seat),
        values: game
            .chances(seat)
            .iter()
            .map(|chance| (100.0 * chance).round() as i32)
            .collect(),
    };
    Chart::Lines {
        title: t!(chance_winning_before_each).to_owned(),
        lines: game.players().seats().map(line).collect(),
    }
}
