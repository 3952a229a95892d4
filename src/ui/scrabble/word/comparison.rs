//! Words set aside, to see which scores most.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::Compared;
use tilepeg::formats::link::{Key, View};
use tilepeg::wording::scrabble::tiles_in_words;

use crate::ui::borrowed_rules::BorrowedRules;
use crate::ui::browser::screen::scroll_to_top;
use crate::ui::language::{language, said};
use crate::ui::scrabble::placing::Placing;
use crate::ui::state::App;
use crate::ui::widgets::{Block, Button, Heading, Icon, Look, Repeat, Text, Toast, When};

#[component]
pub fn CompareButton(placing: Placing) -> impl IntoView {
    let inputs = App::get().inputs;
    let toast = expect_context::<Toast>();
    let compare = move || {
        let word = Compared {
            input: inputs.word.get(),
            rules: inputs.tiles.get(),
        };
        match inputs.comparison.write().add(word) {
            Ok(()) => toast.say(t!(set_aside_type_another)),
            Err(full) => toast.say(&said(&full)),
        }
    };

    view! { <Button label=t!(compare) disabled=move || !placing.has_word() || inputs.word_puzzle.get().is_asking() on_press=compare /> }
}

#[component]
pub fn ComparedWords() -> impl IntoView {
    let comparison = App::get().inputs.comparison;
    let count = move || comparison.read().words().len();

    view! {
        <When is=move || count() != 0>
            <Heading text=t!(compared_best_first) />
            <Block class="rows compared">
                <Repeat count row=|index| view! { <ComparedWord index /> }.into_any() />
            </Block>
        </When>
        <BorrowedRules of=View::Word keys=Key::COMPARED what="words" />
    }
}

/// What a row says.
#[derive(Clone, Default, PartialEq)]
struct Row {
    word: String,
    details: String,
    total: u32,
    behind: u32,
}

impl Row {
    fn of(words: &[Compared], index: usize) -> Option<Self> {
        let compared = words.get(index)?;
        let reading = compared.reading();
        let best = words.first()?.reading().score.total();
        let tiles = tiles_in_words(&compared.rules.set(), language()).unwrap_or_default();

        Some(Self {
            word: reading.score.word(),
            details: format!("{} {tiles}", reading.placement(language()))
                .trim()
                .to_owned(),
            total: reading.score.total(),
            behind: best.saturating_sub(reading.score.total()),
        })
    }
}

#[component]
fn ComparedWord(index: usize) -> impl IntoView {
    let inputs = App::get().inputs;
    let toast = expect_context::<Toast>();
    let compared = move || inputs.comparison.read().words().get(index).cloned();
    let row =
        Memo::new(move |_| Row::of(inputs.comparison.read().words(), index).unwrap_or_default());

    let behind = move || match row.read().behind {
        0 => String::new(),
        points => t!(points_less, points),
    };
    let reopen = move || {
        let Some(compared) = compared() else { return };
        if compared.rules.set() != inputs.tiles.read().set() {
            toast.say(t!(was_set_aside_under));
        }
        inputs.word.set(compared.input);
        scroll_to_top();
    };
    let remove = move || {
        if let Some(compared) = compared() {
            inputs.comparison.write().remove(&compared);
        }
    };

    view! {
        <Block class="row">
            <Button look=Look::Bare class="row-button" on_press=reopen>
                <Block class="row-main">
                    <Text class="strong" text=move || row.get().word />
                    <Text class="hint" text=move || row.get().details />
                </Block>
                <Text class="hint" text=behind />
                <Text class="row-points" text=move || row.read().total.to_string() />
            </Button>
            <Button
                icon=Icon::Close
                class="square"
                name=move || t!(remove_word_for_total, word = row.read().word, total = row.read().total)
                removes_row=true
                on_press=remove
            />
        </Block>
    }
}
