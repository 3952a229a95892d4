//! What the turns gave up: each as a bar, and each player's in all.

use itertools::Itertools;
use leptos::prelude::*;
use tilepeg::scrabble::{Equity, Leaves};
use tilepeg::table::Seat;

use super::Review;
use crate::ui::chart::{Arrangement, Bar, Chart, Part, Plot};
use crate::ui::game::{FigureRow, side_colour};
use crate::ui::language::language;
use crate::ui::widgets::{Button, Look, Sideways, Text, When};

#[derive(Clone, PartialEq)]
struct Loss {
    entry: usize,
    seat: Seat,
    lost: Equity,
    missed_a_bingo: bool,
    has_whole_rack: bool,
}

/// One for each turn that was judged.
fn losses(review: Review) -> Vec<Loss> {
    let (turns, game) = (review.judging.turns.read(), review.game.read());
    let all = turns.iter().zip(game.log()).enumerate();
    let losses = all.filter_map(|(entry, (turn, made))| {
        let turn = turn.as_ref().ok()?;
        Some(Loss {
            entry,
            seat: made.seat(),
            lost: turn.appraisal.lost,
            missed_a_bingo: turn.appraisal.missed_a_bingo,
            has_whole_rack: turn.has_whole_rack(),
        })
    });
    losses.collect()
}

/// Tapping a bar goes to its turn.
#[component]
pub(super) fn LossChart(review: Review) -> impl IntoView {
    let losses = Memo::new(move |_| losses(review));
    let chart = Memo::new(move |_| {
        let bar = |loss: &Loss| {
            let name = review.steps.sheet.read().name(loss.seat).to_owned();
            Bar {
                label: t!(name_entry_number, name, number = loss.entry + 1),
                parts: vec![Part::new(
                    &name,
                    side_colour(loss.seat),
                    loss.lost.rounded(),
                )],
            }
        };
        Chart::bars(
            t!(points_lost),
            Arrangement::Columns,
            losses.read().iter().map(bar).collect(),
        )
    });

    let go_to = move |across, down| {
        let bar = chart.read().bar_at(across, down);
        if let Some(loss) = bar.and_then(|bar| losses.read().get(bar).cloned()) {
            review.steps.go_to(loss.entry + 1);
        }
    };
    let current = move || {
        let is_shown = |loss: &Loss| Some(loss.entry) == review.steps.entry();
        losses.read().iter().positions(is_shown).collect::<Vec<_>>()
    };

    view! { <Plot chart also_lit=current on_tap=go_to /> }
}

#[component]
pub(super) fn Recap(review: Review) -> impl IntoView {
    let judging = review.judging;
    let losses = Memo::new(move |_| losses(review));
    let row = move |name, figure: fn(&[&Loss]) -> String| {
        let losses = losses.read();
        let of_player = |seat| {
            let own = losses
                .iter()
                .filter(|loss| loss.seat == seat && loss.has_whole_rack);
            match &own.collect_vec()[..] {
                [] => "–".to_owned(),
                own => figure(own),
            }
        };
        let cells = review
            .game
            .read()
            .players()
            .seats()
            .map(of_player)
            .collect();
        view! { <FigureRow name cells /> }
    };
    let rows = move || {
        view! {
            <FigureRow name=t!(recap) cells=review.steps.sheet.read().sides.clone() />
            {row(t!(points_lost_a_turn), lost_a_turn)}
            {row(t!(bingos_missed), |own| own.iter().filter(|loss| loss.missed_a_bingo).count().to_string())}
            {row(t!(turns_counted), |own| own.len().to_string())}
        }
    };
    let source = move || {
        let list = judging.finding.words.get()?.list;
        let measure = match Leaves::of(&review.set.read()) {
            Some(_) => {
                t!(strength_score_and_worth)
            }
            None => t!(these_tiles_have_no),
        };
        Some(t!(only_turns_with_whole, list, measure))
    };

    view! {
        <When is=move || judging.is_busy.get() || judging.is_stopped.get()>
            <Button
                label=move || if judging.is_stopped.get() { t!(judge_again) } else { t!(stop_judging) }
                look=Look::Quiet
                on_press=move || judging.is_stopped.set(!judging.is_stopped.get())
            />
        </When>
        <When is=move || !losses.read().is_empty()>
            <Sideways label=t!(recap)><table class="figures by-side">{rows}</table></Sideways>
            <Text class="hint" text=move || source().unwrap_or_default() />
        </When>
    }
}

fn lost_a_turn(losses: &[&Loss]) -> String {
    let lost: f64 = losses.iter().map(|loss| loss.lost.points()).sum();
    language().tenths(lost / losses.len() as f64)
}
