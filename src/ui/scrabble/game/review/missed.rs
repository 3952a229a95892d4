//! The points missed in each turn, as a chart. Tapping a bar goes to its turn.

use itertools::Itertools;
use leptos::prelude::*;
use tilepeg::scrabble::game::RackKnowledge;
use tilepeg::shell::text::join;
use tilepeg::table::Seat;

use super::Review;
use crate::ui::chart::{Arrangement, Bar, Chart, Legend, Part, Plot};
use crate::ui::game::side_colour;
use crate::ui::widgets::{Block, Heading, Text, When};

/// A turn that was judged.
#[derive(Clone, PartialEq)]
struct Turn {
    entry: usize,
    seat: Seat,
    missed: u32,
    is_rack_whole: bool,
}

#[component]
pub(super) fn PointsMissed(review: Review) -> impl IntoView {
    let keeper = review.keeper;
    let turns = Memo::new(move |_| {
        let game = keeper.game.get_untracked();
        let judged = review
            .judgements
            .get()
            .into_iter()
            .zip(game.log())
            .enumerate();
        let turns = judged.filter_map(|(entry, (judgement, made))| {
            let judgement = judgement.ok()?;
            Some(Turn {
                entry,
                seat: made.seat(),
                missed: judgement.missed(),
                is_rack_whole: judgement.knowledge == RackKnowledge::Whole,
            })
        });
        turns.collect::<Vec<_>>()
    });

    let chart = Memo::new(move |_| {
        let bar = |turn: &Turn| Bar {
            label: format!("{}, entry {}", keeper.name(turn.seat), turn.entry + 1),
            parts: vec![Part::new(
                &keeper.name(turn.seat),
                side_colour(turn.seat),
                turn.missed,
            )],
        };
        Chart::bars(
            "Points missed",
            Arrangement::Columns,
            turns.read().iter().map(bar).collect(),
        )
    });
    let totals = move || {
        let total = |seat| {
            let turns = turns.read();
            let mut own = turns.iter().filter(|turn| turn.seat == seat);
            let missed: u32 = own.clone().map(|turn| turn.missed).sum();
            match own.all(|turn| turn.is_rack_whole) {
                true => format!("{} {missed}", keeper.name(seat)),
                false => format!("{} at least {missed}", keeper.name(seat)),
            }
        };
        format!(
            "Points missed: {}",
            join(keeper.game.read().players().seats().map(total), ", ")
        )
    };
    let source = move || {
        let list = review
            .finding
            .words
            .get()
            .map(|words| words.list)
            .unwrap_or_default();
        format!("Best means most points, in {list}. A play that scores less can be the wiser one.")
    };

    let lit = RwSignal::new(None::<usize>);
    Effect::new(move || {
        if let Some(turn) = lit
            .get()
            .and_then(|bar| turns.read_untracked().get(bar).cloned())
        {
            review.go_to(turn.entry + 1);
            lit.set(None);
        }
    });
    let current = move || {
        let turns = turns.read();
        let is_shown = |turn: &Turn| Some(turn.entry) == review.entry();
        turns.iter().positions(is_shown).collect::<Vec<_>>()
    };

    view! {
        <When is=move || !turns.read().is_empty()>
            <Heading text=totals />
            <Block class="inset felt">
                <Plot is_extra=true chart lit also_lit=current />
                <Legend chart />
            </Block>
            <Text class="hint" text=source />
        </When>
    }
}
