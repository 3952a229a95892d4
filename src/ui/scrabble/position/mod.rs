//! The Board view: any position, what a play scores there, and the best plays of a rack.

mod analysis;
mod best_plays;
mod fields;
mod puzzle;
mod searching;
mod sharing;
mod stage;
mod trouble;
mod typed_word;

use leptos::prelude::*;
use tilepeg::calculator::scrabble::TileRules;
use tilepeg::calculator::{Field, Notices};
use tilepeg::formats::cgp::Cgp;
use tilepeg::formats::link::View;

use super::laying::WordSums;
use super::tile_rules::TileRulesChoice;
use super::word_check::ListSettings;
use crate::ui::browser::screen::media_matches;
use crate::ui::share::{CalculatorActions, Copied, CopyButton};
use crate::ui::state::App;
use crate::ui::widgets::{
    Binding, Block, Controls, Disclosure, Guide, NoticeList, Screen, Text, TextArea, When,
};
use analysis::Analysis;
use best_plays::BestPlays;
use stage::BoardStage;

#[component]
pub fn BoardView() -> AnyView {
    let analysis = Analysis::new();
    let set = analysis.set;
    typed_word::follow(analysis);

    // On a phone the plays come straight under the board, so that both are in sight.
    let is_wide = media_matches("(min-width: 56rem)");
    let is_embedded = App::get().embedded;
    let has_plays =
        Signal::derive(move || analysis.shows_anagrams() || (!is_wide.get() && !is_embedded));

    view! {
        <Screen class=move || if analysis.shows_anagrams() { "position anagrams" } else { "position" }>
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
            <CalculatorActions of=View::Board answer=sharing::answer(analysis) question=sharing::question(analysis) />
        </Screen>
        <Guide html=t!(guide_board) />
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
    let app = App::get();
    let text = Binding::new(
        move || input.read().texts().0.to_owned(),
        move |text| match Cgp::read(&text) {
            Some(line) => take_whole_line(app, &line),
            None => input.write().set_board(&set.read(), text),
        },
    );
    let faults = move || reading.read().notices.about(Field::Board);
    let open = RwSignal::new(untrack(faults).iter().any(|notice| notice.ignores_input));

    view! {
        <Disclosure summary=t!(paste_or_copy_position) open>
            <TextArea label=t!(position) placeholder="15/15/15/15/15/15/15/7CAT5/15/…" text />
            <NoticeList notices=faults />
            <Text class="hint" text=t!(rows_from_top_with) />
            <CopyButton what=Copied::Position text=move || input.read().texts().0.to_owned() />
        </Disclosure>
    }
}

/// A whole CGP line brings its rack along, and the tiles that it names.
fn take_whole_line(app: App, line: &Cgp) {
    let tiles = app.inputs.tiles;
    let mut notices = Notices::default();
    match line.tiles() {
        Ok(Some(named)) if named.id() != tiles.read_untracked().standard.id() => {
            tiles.set(TileRules::of(&named));
            app.own_rules(View::Board)
                .inspect(|own| own.note_borrowed());
        }
        Ok(_) => {}
        Err(error) => notices.ignored(Field::Link, error),
    }
    app.address_notices.set(notices);

    let set = tiles.read_untracked().set();
    app.inputs.board.update(|input| {
        input.set_board(&set, line.rows.to_owned());
        input.rack = line.rack(&set);
    });
}
