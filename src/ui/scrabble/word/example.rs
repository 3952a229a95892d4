//! What stands in the chart's place until there is a word.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::{Positions, WordInput};

use crate::ui::scrabble::placing::Placing;
use crate::ui::scrabble::tiles::TileFace;
use crate::ui::widgets::{Block, Button, Look, Text};

/// A word to try, if the tiles in use can spell it.
#[component]
pub fn Example(placing: Placing) -> impl IntoView {
    move || {
        let reading = example().score(&placing.set.read());
        let faces = reading.score.tiles().iter().map(|scored| {
            let tile = scored.tile();
            view! { <Block class=""><TileFace tile /></Block> }
        });
        let faces = faces.collect_view();

        let is_spelt = reading.notices.iter().next().is_none();
        is_spelt.then(|| {
            view! {
                <Button
                    look=Look::Bare
                    class="example"
                    on_press=move || placing.input.set(example())
                >
                    <Block class="tile-row">{faces}</Block>
                    <Text class="caption" text=t!(or_try_this_one) />
                </Button>
            }
        })
    }
}

fn example() -> WordInput {
    WordInput {
        double_letters: Positions("1".to_owned()),
        times: 3,
        ..WordInput::plain("QUIZ")
    }
}
