//! The rack's plays, by points. Tapping one shows it on the board.

use leptos::prelude::*;
use tilepeg::scrabble::{PlayScore, Plays};
use tilepeg::shell::text::counted;

use super::analysis::Analysis;
use crate::ui::widgets::{Block, Button, Group, Look, Repeat, Text, When};

const AT_FIRST: usize = 10;
const MORE: usize = 40;

#[component]
pub fn BestPlays(analysis: Analysis) -> impl IntoView {
    let wanted = RwSignal::new(AT_FIRST);
    // One more than is wanted tells whether there are more.
    let listed = Memo::new(move |_| match &*analysis.plays.read() {
        Some(plays) => analysis
            .reading
            .read_untracked()
            .listed(plays, wanted.get() + 1),
        None => Vec::new(),
    });
    Effect::new(move || analysis.best.with(|_| wanted.set(AT_FIRST)));

    let caption = move || {
        let count = analysis.plays.read().as_ref().map(Plays::len)?;
        let list = analysis.finding.words.get()?.list;
        let plays = counted(count, "play");
        Some(format!(
            "{plays} in {list}. The order is by points alone, whatever a play leaves or opens."
        ))
    };

    view! {
        <When is=move || !listed.read().is_empty()>
            <Group class="best-plays" label="Best plays">
                <Repeat
                    count=move || listed.read().len().min(wanted.get())
                    row=move |index| view! { <Row analysis listed index /> }.into_any()
                />
                <When is=move || { listed.read().len() > wanted.get() }>
                    <Button label="More plays" look=Look::Quiet on_press=move || *wanted.write() += MORE />
                </When>
            </Group>
            <Text class="hint" test_id="count" text=move || caption().unwrap_or_default() />
        </When>
    }
}

#[component]
fn Row(analysis: Analysis, listed: Memo<Vec<PlayScore>>, index: usize) -> impl IntoView {
    let score = move || listed.read().get(index).cloned();
    let text = move |of: fn(Analysis, &PlayScore) -> String| {
        Signal::derive(move || score().map_or(String::new(), |score| of(analysis, &score)))
    };
    let word = text(|_, score| score.play().word());
    let details =
        text(|analysis, score| analysis.reading.read().details(&analysis.set.read(), score));
    let pick = move || {
        if let Some(score) = score() {
            analysis.pick(&score);
        }
    };

    view! {
        <Block class="row">
            <Button look=Look::Bare class="row-button" pressed=move || score() == analysis.shown.get() on_press=pick>
                <Text class="strong" text=word />
                <Text class="row-main hint" text=details />
                <Text class="row-points" text=text(|_, score| score.total().to_string()) />
            </Button>
        </Block>
    }
}
