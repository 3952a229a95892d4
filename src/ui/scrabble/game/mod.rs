//! The Scrabble Game view.

mod adjust;
mod board_turn;
mod challenge;
mod clock;
mod correction;
mod draft;
mod ending;
mod entry_row;
mod keeper;
mod look_up;
mod next_turn;
mod panels;
mod playing;
mod record;
mod review;
mod seating;
mod sent;
mod setup;
mod sheet_turn;
mod turn;
mod turn_pane;
mod unentered;
mod unseen;

use leptos::prelude::*;
use tilepeg::formats::save::GameKind;

use crate::ui::browser::viewport;
use crate::ui::game::{GameScreen, SentOrOwn, Tables};
use crate::ui::widgets::Guide;
use playing::Playing;
use record::{OpenRecord, RecordRemarks};
use sent::SentGame;
use setup::SetupStage;

#[component]
pub fn GameView() -> AnyView {
    let table = expect_context::<Tables>().of(GameKind::Scrabble);
    let remarks = RwSignal::new(Vec::new());
    viewport::follow();

    view! {
        <SentOrOwn kind=GameKind::Scrabble sent=|sent| view! { <SentGame sent /> }.into_any()>
            <GameScreen
                table
                setup=move || view! { <SetupStage table /> }
                playing=move || view! { <Playing table /> }
                other_games=move || view! { <OpenRecord table remarks /> }
            />
        </SentOrOwn>
        <RecordRemarks remarks />
        <Guide html=t!(guide_scrabble) />
    }
    .into_any()
}
