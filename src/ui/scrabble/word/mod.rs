//! The Word view.

mod comparison;
mod example;
mod stage;
mod tile_table;

use leptos::prelude::*;
use tilepeg::calculator::Puzzle;
use tilepeg::calculator::scrabble::WordReading;
use tilepeg::formats::link::View;
use tilepeg::scrabble::{TileSet, WordScore};
use tilepeg::wording::Language;

use super::picture::word_picture;
use super::placing::{AnyMultiplier, Placing, PositionFields, WordPremiums};
use super::tile_rules::TileRulesChoice;
use super::word_check::LiveCheck;
use crate::ui::chart::Chart;
use crate::ui::language::language;
use crate::ui::share::{CalculatorActions, Shareable};
use crate::ui::state::App;
use crate::ui::widgets::{Block, Controls, Guide, Screen, Text, When};
use comparison::{CompareButton, ComparedWords};
use stage::{WordStage, word_chart};
use tile_table::TileTable;

#[component]
pub fn WordView() -> AnyView {
    let inputs = App::get().inputs;
    let set = Memo::new(move |_| inputs.tiles.read().set());
    let placing = Placing::new(inputs.word, set.into());
    let chart = Memo::new(move |_| word_chart(&placing.reading.read().score));
    let check = LiveCheck::new(
        set.into(),
        Signal::derive(move || placing.reading.read().score.word()),
    );
    let puzzle = inputs.word_puzzle;
    forget_guess_when_changed(placing, puzzle);

    let told = move |tell: fn(&WordReading, &TileSet, Language) -> String| match placing.has_word()
    {
        true => tell(&placing.reading.read(), &set.read(), language()),
        false => String::new(),
    };
    let pictured = move |text: String, chart: Option<&Chart>| {
        word_picture(&placing.reading.read().score, &text, chart)
    };
    let answer = Shareable::new(
        move || told(WordReading::summary),
        move || pictured(told(WordReading::summary), Some(&chart.read())),
    );
    let question = Shareable::new(
        move || told(WordReading::question),
        move || pictured(told(WordReading::question), None),
    );

    view! {
        <Screen class="word">
            <WordStage placing chart check puzzle />
            <Controls>
                <WordPremiums placing />
                <PositionFields placing />
                <When is=!App::get().embedded>
                    <Text class="hint" text=t!(tap_tile_for_premium) />
                    <Block class="buttons">
                        <CompareButton placing />
                        <AnyMultiplier placing />
                    </Block>
                    <ComparedWords />
                </When>
                <TileRulesChoice />
            </Controls>
            <CalculatorActions of=View::Word answer question />
        </Screen>
        <Guide html=t!(guide_word)>
            <TileTable set />
        </Guide>
    }
    .into_any()
}

/// A guess was for the word as it lay then.
fn forget_guess_when_changed(placing: Placing, puzzle: RwSignal<Puzzle>) {
    Effect::new(move |earlier: Option<(WordScore, Puzzle)>| {
        let now = (placing.reading.read().score.clone(), puzzle.get());
        let is_stale = earlier.is_some_and(|earlier| earlier.0 != now.0 && earlier.1 == now.1);
        if is_stale && now.1.guess().is_some() {
            puzzle.set(Puzzle::Answered(None));
        }
        now
    });
}
