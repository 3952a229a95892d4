//! The word, its total, and a bar standing on each tile.

use leptos::prelude::*;
use tilepeg::scrabble::WordScore;
use tilepeg::shell::Standing;
use tilepeg::shell::calculator::{Field, Positions, Puzzle, WordInput, tiles_in_words};
use tilepeg::shell::text::capitalised;

use crate::ui::chart::{Arrangement, Chart, Legend, Plot};
use crate::ui::scrabble::placing::{FieldNotices, Placing, TileRow};
use crate::ui::scrabble::tile_rules::OtherSets;
use crate::ui::scrabble::tiles::{bingo_bar, tiles_bar};
use crate::ui::scrabble::word_check::{LiveCheck, LiveFailure, LiveVerdict};
use crate::ui::widgets::{
    Answer, Block, Button, Editing, GuessVerdict, Question, Stage, Text, TextField, When,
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
                label="Word"
                class="word-field unlabelled not-on-card"
                placeholder="Your word (? is a blank)"
                test_id="word"
                text=Editing::new(move || placing.word(), move |edit| placing.retype(edit))
            />
            <When is=is_asking>
                <Block class="puzzle-tiles"><TileRow placing /></Block>
                <Text class="aside" text=move || capitalised(&placing.reading.read().placement()) />
                <Question prompt="What does it score?" puzzle />
            </When>
            <When is=move || !is_asking()>
                <Score placing chart check puzzle />
            </When>
            <Text class="rules" text=move || tiles_in_words(&placing.set.read()).unwrap_or_default() />
            <FieldNotices placing field=Field::Word />
            <OtherSets text=move || placing.word() />
            <LiveFailure check />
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
        true => placing.reading.read().reason(),
        false => "Type a word to see what it scores.".to_owned(),
    };
    let standing = move || match placing.has_word() {
        true => Standing::of(total()).to_string(),
        false => String::new(),
    };

    view! {
        <Answer total=move || total().to_string()>
            <GuessVerdict text=move || puzzle.get().verdict(total()) />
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
                        <Text class="unseen" text="Bingo" />
                    </Block>
                </When>
            </TileRow>
            <When is=move || !placing.has_word()>
                <Block class="invitation">
                    <Button label="Try QUIZ" on_press=move || placing.input.set(example()) />
                </Block>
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
    Chart::bars("Points by tile", Arrangement::Columns, bars)
}

fn example() -> WordInput {
    WordInput {
        double_letters: Positions("1".to_owned()),
        times: 3,
        ..WordInput::plain("QUIZ")
    }
}
