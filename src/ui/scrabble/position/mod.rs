//! The Board view: any position, what a play scores there, and the best plays of a rack.

mod analysis;
mod best_plays;
mod fields;
mod stage;

use leptos::prelude::*;
use tilepeg::shell::calculator::{Field, Puzzle};
use tilepeg::shell::link::View;

use super::laying::{WordSums, play_chart};
use super::picture::position_picture;
use super::tile_rules::TileRulesChoice;
use super::word_check::ListSettings;
use crate::ui::browser::screen::media_matches;
use crate::ui::share::{CalculatorActions, CopyButton};
use crate::ui::state::App;
use crate::ui::widgets::{
    Binding, Block, Controls, Disclosure, Guide, NoticeList, Screen, Text, TextArea, When,
};
use analysis::Analysis;
use best_plays::BestPlays;
use stage::BoardStage;

const POSITION_HINT: &str = "The rows from the top, with / between them. A number is so many \
                             empty squares, and a small letter is a blank.";

#[component]
pub fn BoardView() -> AnyView {
    let analysis = Analysis::new();
    let Analysis { input, set, .. } = analysis;

    let summary = move || {
        let (reading, set) = (analysis.reading.read(), set.read());
        match analysis.shown.get() {
            _ if analysis.is_asking.get() => reading.question(&set),
            Some(score) => reading.summary(&set, &score, analysis.source().as_deref()),
            None => String::new(),
        }
    };
    let picture = move || {
        let chart = play_chart(&analysis.sums.read());
        let total = analysis.shown.get().map(|score| score.total());
        let answer = total.map(|total| (total, &chart));
        position_picture(
            &analysis.scene(),
            &analysis.reading.read().rack,
            &summary(),
            answer,
        )
    };
    let is_puzzle = Binding::new(
        move || input.read().puzzle.is_asking(),
        move |is_on| analysis.set_puzzle(Puzzle::switched(is_on)),
    );

    // On a phone the plays come straight under the board, so that both are in sight.
    let is_wide = media_matches("(min-width: 56rem)");
    let is_embedded = App::get().embedded;
    let has_plays = Signal::derive(move || !is_wide.get() && !is_embedded);

    view! {
        <Screen class="position">
            <BoardStage analysis has_plays />
            <Controls>
                <When is=move || !analysis.is_asking.get()>
                    <When is=move || !has_plays.get()>
                        <BestPlays analysis />
                    </When>
                    <Block class="contents full-page-only"><WordSums reading=analysis.sums /></Block>
                </When>
                <PositionText analysis />
                <Block class="contents full-page-only"><ListSettings set /></Block>
                <TileRulesChoice />
            </Controls>
            <CalculatorActions of=View::Board summary picture is_puzzle />
        </Screen>
        <Guide html=include_str!("../../guides/board.html") />
    }
    .into_any()
}

/// The position as text. It opens by itself to show what is wrong with one from a link.
#[component]
fn PositionText(analysis: Analysis) -> impl IntoView {
    let Analysis {
        input,
        reading,
        set,
        ..
    } = analysis;
    let text = Binding::new(
        move || input.read().board.clone(),
        move |text| input.write().set_board(&set.read(), text),
    );
    let faults = move || reading.read().notices.about(Field::Board);
    let open = RwSignal::new(untrack(faults).iter().any(|notice| notice.ignores_input));

    view! {
        <Disclosure summary="Paste or copy the position" open>
            <TextArea label="Position" placeholder="15/15/15/15/15/15/15/7CAT5/15/…" text />
            <NoticeList notices=faults />
            <Text class="hint" text=POSITION_HINT />
            <CopyButton what="position" text=move || input.read().board.clone() />
        </Disclosure>
    }
}
