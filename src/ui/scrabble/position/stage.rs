//! The position, the play on it, its total and its chart.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::{BoardInput, Ranking};
use tilepeg::formats::link::{Key, Link, TODAY, View};
use tilepeg::scrabble::TileSet;
use tilepeg::wording::scrabble::{move_name, tiles_in_words, working};

use super::analysis::Analysis;
use super::best_plays::{BestPlays, StopButton};
use super::fields::{Fields, FromMyRack, Lift, tap_square};
use super::puzzle::{FindTheBest, verdict};
use super::trouble::Trouble;
use crate::ui::chart::{Legend, Plot};
use crate::ui::language::{language, said};
use crate::ui::scrabble::board_link::with_tiles;
use crate::ui::scrabble::laying::{Blanks, BoardWindow, Places, play_chart};
use crate::ui::scrabble::tiles::RackRow;
use crate::ui::state::App;
use crate::ui::widgets::{
    Answer, Binding, Block, Button, DayLabel, Each, GuessVerdict, Question, Stage, Text, When,
};

const EXAMPLE_RACK: &str = "AEHNRSZ";

#[component]
pub fn BoardStage(analysis: Analysis, has_plays: Signal<bool>) -> impl IntoView {
    let Analysis {
        input,
        laying,
        set,
        is_asking,
        ..
    } = analysis;
    let scene = Memo::new(move |_| analysis.scene());
    let puzzle = Binding::new(
        move || input.read().puzzle,
        move |puzzle| input.write().puzzle = puzzle,
    );

    let inputs = App::get().inputs;
    let today = move || {
        with_tiles(
            inputs,
            Link::new(View::Board).with(Key::Day, TODAY),
            &TileSet::english(),
        )
    };

    // The squares are made once for each size of board.
    let size = move || vec![set.read().layout().size()];
    let board = move |_| {
        view! { <BoardWindow scene on_tap=move |square| tap_square(analysis, square) /> }.into_any()
    };

    view! {
        <Stage>
            <DayLabel day=move || input.read().day />
            <When is=move || !is_asking.get()>
                <Fields analysis />
                <Score analysis />
            </When>
            <When is=move || is_asking.get() && analysis.has_rack()>
                <FindTheBest analysis />
            </When>
            <When is=move || is_asking.get() && !analysis.has_rack()>
                <Question prompt=t!(what_does_gold_play) puzzle />
            </When>
            <When is=move || !analysis.shows_anagrams()>
                <Each keys=size row=board />
            </When>
            <RackRow rack=move || analysis.reading.read().rack.clone() />
            <Block class="position-notices stack tight">
                <When is=move || !is_rack_at_fault(analysis)>
                    <Trouble analysis />
                </When>
            </Block>
            <When is=move || laying.has_word()>
                <Blanks laying />
                <Places laying />
            </When>
            <FromMyRack analysis />
            <Lift analysis />
            <Text class="aside" text=move || laying.advice() />
            <When is=move || has_plays.get() && !is_asking.get()>
                <BestPlays analysis />
            </When>
            <When is=move || analysis.shows_anagrams()>
                <Button label=t!(show_the_board) class="not-on-card" on_press=move || analysis.wants_board.set(true) />
            </When>
            <When is=move || analysis.shown.read().is_some()>
                <ChartOfPlay analysis />
            </When>
            <When is=move || *input.read() == BoardInput::default()>
                <Block class="buttons">
                    <Button label=t!(try_an_example) on_press=move || input.set(example(&set.read())) />
                    <a class="button full-page-only" href=today>{t!(puzzle_of_the_day)}</a>
                </Block>
            </When>
            <Text class="rules" text=move || tiles_in_words(&set.read(), language()).unwrap_or_default() />
        </Stage>
    }
}

#[component]
fn Score(analysis: Analysis) -> impl IntoView {
    let shown = analysis.shown;
    let total = move || match (shown.get(), analysis.progress()) {
        (Some(score), _) => score.total().to_string(),
        (None, Some(_)) => "…".to_owned(),
        (None, None) if analysis.laying.has_word() => "–".to_owned(),
        (None, None) => "0".to_owned(),
    };
    let without_a_play = move || {
        let best = analysis
            .best
            .get()
            .filter(|_| !analysis.laying.has_word())?;
        best.play()
            .is_none()
            .then(|| move_name(&analysis.set.read(), &best, language()))
    };
    let reason = move || match shown.get() {
        Some(score) => working(&score, language()),
        None if analysis.loose_tiles().is_some() => t!(no_score_you_can).to_owned(),
        None if analysis.has_rack() => analysis
            .progress()
            .or_else(without_a_play)
            .unwrap_or_default(),
        None => t!(type_rack_for_best).to_owned(),
    };
    let standing = move || {
        let typed = analysis.laying.reading.get();
        if analysis.loose_tiles().is_some() {
            return typed.notices.iter().last().map(said);
        }

        let place = said(&shown.get()?.play().position());
        Some(match analysis.source() {
            _ if typed.is_place_guessed => t!(if_goes_at_place, place),
            Some((Ranking::Points, list)) => t!(place_most_points_in, place, list),
            Some((Ranking::Equity, list)) => t!(place_strongest_in_list, place, list),
            None => place,
        })
    };

    view! {
        <Answer total>
            <GuessVerdict text=move || verdict(analysis) />
            <Text class="reason strong" text=reason />
            <Text class="hint" text=move || standing().unwrap_or_default() />
            <When is=move || is_rack_at_fault(analysis)>
                <Trouble analysis />
            </When>
            <When is=move || analysis.searching.study.read().is_none()>
                <StopButton analysis />
            </When>
        </Answer>
    }
}

/// Whether a rack has been given and has no play to show. Why not is then said in the play's place.
fn is_rack_at_fault(analysis: Analysis) -> bool {
    let has_play = analysis.shown.read().is_some() || analysis.laying.has_word();
    analysis.has_rack() && !has_play && !analysis.is_asking.get()
}

#[component]
fn ChartOfPlay(analysis: Analysis) -> impl IntoView {
    let chart = Memo::new(move |_| play_chart(&analysis.sums.read()));

    view! {
        <Block class="play-chart">
            <Plot chart />
            <Legend chart />
        </Block>
    }
}

/// Its words are in the built-in list of the tiles, where they have one.
fn example(set: &TileSet) -> BoardInput {
    let rows = match set.language() {
        "de" => "7SIEG4/7T7/7E7/7I7/5PUNKT5/7E1U5/9R5/9M5",
        "fr" => "7PION4/7A7/7R7/7T7/5BOITE5/7E1T5/9A5/9U5",
        "es" => "7PESO4/7U7/7N7/7T7/5GLOBO5/7S1L5/9A5/9S5",
        _ => "7PEGS4/7L7/7A7/7Y7/5QUEST5/7R1I5/9L5/9E5",
    };
    BoardInput {
        board: format!("15/15/15/{rows}/15/15/15/15"),
        rack: EXAMPLE_RACK.to_owned(),
        ..BoardInput::default()
    }
}
