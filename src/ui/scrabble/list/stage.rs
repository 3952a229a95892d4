//! The list, its total, and how its scores are spread.

use leptos::html::Textarea;
use leptos::prelude::*;
use tilepeg::formats::list::{Results, Row};
use tilepeg::scrabble::TileSet;
use tilepeg::text::excerpt;
use tilepeg::wording::scrabble::tiles_in_words;

use super::List;
use super::columns::ColumnChoice;
use super::source::{MAX_IN_FIELD, Source};
use crate::ui::browser::clipboard;
use crate::ui::browser::events::listen;
use crate::ui::chart::{Arrangement, Bar, Chart, Colour, Part, Plot};
use crate::ui::language::{language, said};
use crate::ui::widgets::{
    Answer, Block, Button, Editing, Icon, Messages, Stage, Text, TextArea, When, notices,
};

const EXAMPLE: &str =
    "word,dl,times,bingo\nquiz,1,3,\njog,,2,\nretains,,2,yes\ncat,,,\nquixotic,4,9,yes";

/// What the stage says of a list.
#[derive(Clone, Default, PartialEq)]
struct Summary {
    total: u64,
    words: String,
    best: String,
    /// What is doubtful about the best word.
    caution: String,
    caption: String,
}

impl Summary {
    fn of(results: &Results, set: &TileSet) -> Self {
        let (Some(average), Some((best, level))) = (results.average(), results.best()) else {
            return Self {
                words: t!(paste_words_or_open).to_owned(),
                ..Self::default()
            };
        };

        let caution = results.caution(&best, set);
        Self {
            total: results.sum(),
            words: t!(
                count_average_average,
                count = results.scored(),
                average = language().hundredths(average)
            ),
            best: best_in_words(&best, level),
            caution: caution.as_ref().map(said).unwrap_or_default(),
            caption: title(results.spread().0),
        }
    }
}

/// "Best: ZOO, for 12 (Jacqueline), level with 2 more".
fn best_in_words(best: &Row, level: usize) -> String {
    let mut words = t!(
        best_word_for_total,
        word = excerpt(&best.word),
        total = best.total.unwrap_or(0)
    );
    if !best.owner().is_empty() {
        words += &format!(" ({})", best.owner());
    }
    if level > 0 {
        words = t!(level_with_more, level, best = words);
    }
    words
}

#[component]
pub fn ListStage(list: List, set: Memo<TileSet>) -> impl IntoView {
    let scored = list.scoring.scored;
    let progress = list.scoring.progress;
    let summary = Memo::new(move |_| Summary::of(&scored.read().results, &set.read()));
    let chart = Memo::new(move |_| spread_chart(&scored.read().results));

    let words = move || match progress.read().is_empty() {
        true => summary.get().words,
        false => t!(scoring_the_list).to_owned(),
    };
    let is_blank = move || *list.source.read() == Source::default();
    let try_example = move || list.change(t!(change_example), Source::typed(EXAMPLE.to_owned()));
    let troubles = move || {
        let scored = scored.read();
        let trouble = list.trouble.get();
        match &scored.refusal {
            _ if !trouble.is_empty() => notices(vec![trouble]),
            Some(refusal) => notices(vec![refusal.clone()]),
            None => notices(scored.notices.clone()),
        }
    };

    view! {
        <Stage>
            <ListField list />
            <ColumnChoice list />
            <When is=move || !scored.read().is_asking()>
                <Answer total=move || summary.read().total.to_string()>
                    <Text class="reason" text=words />
                    <Text class="hint" text=move || summary.get().best />
                    <Text class="hint" text=move || summary.get().caution />
                </Answer>
                <Messages messages=troubles />
                <Block class="spread">
                    <Plot chart />
                    <When is=is_blank>
                        <Block class="invitation">
                            <Button label=t!(try_a_table) on_press=try_example />
                        </Block>
                    </When>
                    <When is=move || !progress.read().is_empty()>
                        <Text class="invitation" text=progress />
                    </When>
                </Block>
                <Text class="aside" text=move || summary.get().caption />
            </When>
            <Text class="rules" text=move || tiles_in_words(&set.read(), language()).unwrap_or_default() />
        </Stage>
    }
}

/// The field, or the name of the file that stands in for it.
#[component]
fn ListField(list: List) -> AnyView {
    let text = Editing::new(
        move || list.source.read().in_field().to_owned(),
        move |edit| list.type_in(edit),
    );
    let file_name = move || {
        list.source
            .read()
            .file
            .as_ref()
            .map(|file| file.name.clone())
    };
    let close = move || list.change(t!(change_close_the_file), Source::default());

    // Merely to lay out a long paste would freeze the page, so it never reaches the field.
    let field = NodeRef::<Textarea>::new();
    listen(&document(), "paste", move |event| {
        let is_ours = event.target() == field.get_untracked().map(Into::into);
        let long = clipboard::pasted(event).filter(|text| is_ours && text.len() > MAX_IN_FIELD);
        if let Some(text) = long {
            event.prevent_default();
            list.paste(text);
        }
    });

    view! {
        <When is=move || file_name().is_none()>
            <TextArea label=t!(words) class="unlabelled" placeholder=t!(list_placeholder) text node_ref=field />
        </When>
        <When is=move || file_name().is_some()>
            <Block class="held-file">
                <Text text=move || t!(from_file, file = file_name().unwrap_or_default()) />
                <Button icon=Icon::Close name=t!(close_the_file) class="square" on_press=close />
            </Block>
        </When>
    }
    .into_any()
}

fn spread_chart(results: &Results) -> Chart {
    let (width, bands) = results.spread();
    let bar = |(lowest, words): (u32, usize)| Bar {
        label: lowest.to_string(),
        parts: vec![Part::new(t!(words), Colour::Ivory, words as f64)],
    };
    let bars = bands.into_iter().map(bar).collect();
    Chart::bars(&title(width), Arrangement::LabelledColumns, bars)
}

fn title(band_width: u32) -> String {
    match band_width {
        1 => t!(words_by_score).to_owned(),
        _ => t!(words_by_score_in, band_width),
    }
}
