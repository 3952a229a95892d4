//! The word, its total, and a bar standing on each tile.

use leptos::prelude::*;
use tilepeg::calculator::{Field, Puzzle};
use tilepeg::scrabble::WordScore;
use tilepeg::scrabble::real_plays::Standing;
use tilepeg::text::capitalised;
use tilepeg::wording::scrabble::tiles_in_words;

use super::example::Example;
use crate::ui::chart::{Arrangement, Chart, Legend, Plot};
use crate::ui::language::{language, said};
use crate::ui::scrabble::placing::{FieldNotices, Placing, TileRow};
use crate::ui::scrabble::tile_rules::OtherSets;
use crate::ui::scrabble::tiles::{bingo_bar, tiles_bar};
use crate::ui::scrabble::word_check::{LiveCheck, LiveChecker, LiveVerdict};
use crate::ui::widgets::{
    Answer, Block, Editing, GuessVerdict, Question, Stage, Text, TextField, When,
};

/// With more columns than this, the row scrolls: a board's width and a bingo.
const MOST_IN_SIGHT: usize = 16;

#[component]
pub fn WordStage(
    placing: Placing,
    chart: Memo<Chart>,
    check: LiveCheck,
    puzzle: RwSignal<Puzzle>,
) -> impl IntoView {
    let is_asking = move || puzzle.get().is_asking() && placing.has_word();

    view! {
        <Stage>
            <TextField
                label=t!(word)
                class="word-field unlabelled not-on-card"
                placeholder=t!(type_a_word_here)
                test_id="word"
                text=Editing::new(move || placing.word(), move |edit| placing.retype(edit))
            />
            <When is=is_asking>
                <Block class="puzzle-tiles"><TileRow placing /></Block>
                <Text class="aside" text=move || capitalised(&placing.reading.read().placement(language())) />
                <Question prompt=t!(what_does_it_score) puzzle />
            </When>
            <When is=move || !is_asking()>
                <Score placing chart check puzzle />
            </When>
            <Text class="rules" text=move || tiles_in_words(&placing.set.read(), language()).unwrap_or_default() />
            <FieldNotices placing field=Field::Word />
            <OtherSets text=move || placing.word() />
            <LiveChecker check />
        </Stage>
    }
}

#[component]
fn Score(
    placing: Placing,
    chart: Memo<Chart>,
    check: LiveCheck,
    puzzle: RwSignal<Puzzle>,
) -> impl IntoView {
    let total = move || placing.reading.read().score.total();
    let reason = move || match placing.has_word() {
        true => placing.reading.read().reason(language()),
        false => t!(how_to_type_a_blank).to_owned(),
    };
    let standing = move || match placing.has_word() {
        true => said(&Standing::of(total())),
        false => String::new(),
    };

    view! {
        <Answer total=move || total().to_string()>
            <GuessVerdict text=move || puzzle.get().verdict(total(), language()) />
            <Text class="reason" text=reason />
            <Block class="contents not-on-card"><LiveVerdict check /></Block>
        </Answer>
        <BarsOnTiles placing chart />
        <Legend chart />
        <Text class="aside standing" text=standing />
    }
}

#[component]
fn BarsOnTiles(placing: Placing, chart: Memo<Chart>) -> AnyView {
    let has_bingo = move || placing.reading.read().score.bonus() > 0;
    let columns =
        Memo::new(move |_| placing.reading.read().score.tiles().len() + usize::from(has_bingo()));

    view! {
        <div
            class="bars-on-tiles"
            class:long=move || { columns.get() > MOST_IN_SIGHT }
            style=("--columns", move || columns.get().to_string())
        >
            <Plot chart lit=placing.lit />
            <TileRow placing>
                <When is=has_bingo>
                    <Block class="bingo-mark">
                        <Text class="unseen" text=t!(bingo) />
                    </Block>
                </When>
            </TileRow>
            <When is=move || !placing.has_word()>
                <Example placing />
            </When>
        </div>
    }
    .into_any()
}

pub fn word_chart(score: &WordScore) -> Chart {
    let tiles = score
        .tiles()
        .iter()
        .map(|&scored| tiles_bar(scored.tile().letter(), &[scored]));
    let bars = tiles.chain(bingo_bar(score.bonus())).collect();
    Chart::bars(t!(points_by_tile), Arrangement::Columns, bars)
}
