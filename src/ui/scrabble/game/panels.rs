//! The menu of what is seldom needed, and the dialogs that open over a game.

use std::convert::Infallible;

use leptos::prelude::*;
use tilepeg::calculator::scrabble::Spot;
use tilepeg::formats::link::{Key, View};
use tilepeg::scrabble::game::review::is_open_to_review;
use tilepeg::wording::scrabble::entry_name;

use super::adjust::{AdjustForm, OvertimeForm};
use super::challenge::ChallengeForm;
use super::clock::{PauseButton, Timer};
use super::correction::{Correction, Insertion};
use super::ending::EndingForm;
use super::keeper::{Keeper, Panel};
use super::look_up::LookUp;
use super::next_turn::NextTurn;
use super::record::{self, SaveRecord};
use super::seating::{Seating, WrongPlayer};
use super::unentered::UnenteredTurn;
use super::unseen::UnseenTiles;
use crate::ui::game::{GameActions, MenuItem};
use crate::ui::language::language;
use crate::ui::state::App;
use crate::ui::widgets::{Binding, Dialog, When};

#[component]
pub fn Menu(keeper: Keeper, timer: Option<Timer>) -> impl IntoView {
    let item = move |panel: Panel| {
        view! { <MenuItem label=untrack(|| title(keeper, panel)) on_press=move || keeper.open(panel) /> }
    };
    let pause = move || timer.map(|timer| view! { <PauseButton timer /> });
    let is_over = move || keeper.game.read().state().is_over();
    let reopen = move || {
        keeper.play.change(t!(change_reopening), |game| {
            game.reopen();
            Ok::<(), Infallible>(())
        });
    };

    view! {
        <GameActions table=keeper.play.table action=pause>
            {item(Panel::Ending)}
            <When is=is_over>
                <MenuItem label=t!(reopen_the_game) on_press=reopen />
            </When>
            <When is=move || !is_over()>{item(Panel::WrongPlayer)}</When>
            {item(Panel::LookUp)}
            {item(Panel::Adjust)}
            {item(Panel::Overtime)}
            {item(Panel::Seating)}
            <When is=keeper.has_board>
                {item(Panel::Unseen)}
                <ReviewLink keeper />
                <MenuItem label=t!(save_as_gcg) on_press=move || record::save_or_explain(keeper) />
            </When>
        </GameActions>
    }
}

/// A review starts at the first turn, and a game in progress is stepped through from its last.
#[component]
pub fn ReviewLink(keeper: Keeper) -> impl IntoView {
    let inputs = App::get().inputs;
    let is_review = move || is_open_to_review(&keeper.game.read());
    let turn = move || {
        if is_review() {
            1
        } else {
            keeper.game.read().log().len()
        }
    };

    view! {
        <a class="button" href=move || inputs.link(View::Scrabble).with(Key::Turn, &turn().to_string()).to_string()>
            {move || if is_review() { t!(review_the_game) } else { t!(step_through) }}
        </a>
    }
}

#[component]
pub fn Panels(next_turn: NextTurn) -> impl IntoView {
    let keeper = next_turn.draft.keeper;
    let open = Binding::new(
        move || keeper.panel.read().is_some(),
        move |_| {
            if keeper.keep_note() {
                keeper.close();
            }
        },
    );
    let title = move || {
        let panel = keeper.panel.get();
        panel.map_or(String::new(), |panel| title(keeper, panel))
    };
    let content = move || {
        let panel = keeper.panel.get()?;
        Some(untrack(|| content(next_turn, panel)))
    };

    view! { <Dialog title open>{content}</Dialog> }
}

fn title(keeper: Keeper, panel: Panel) -> String {
    let game = keeper.game.read();
    let title = match panel {
        Panel::Challenge(spot) => {
            let state = spot.state(&game);
            let last = state.last_play();
            let name = last.map_or(String::new(), |play| {
                entry_name(&game, play.entry(), language())
            });
            return t!(challenge_name, name);
        }
        Panel::Correct(index) => {
            return t!(correct_turn, entry = entry_name(&game, index, language()));
        }
        Panel::Ending if game.state().is_over() => t!(correct_the_ending),
        Panel::Ending => t!(end_the_game),
        Panel::Adjust => t!(adjust_a_score),
        Panel::Overtime => t!(overtime),
        Panel::Seating => t!(seating),
        Panel::WrongPlayer => t!(wrong_player),
        Panel::Unseen => t!(unseen_tiles),
        Panel::LookUp => t!(look_up_a_word),
        Panel::SaveRecord => t!(save_as_gcg),
        Panel::InsertBefore(_) => t!(insert_a_turn),
    };
    title.to_owned()
}

fn content(next_turn: NextTurn, panel: Panel) -> AnyView {
    let draft = next_turn.draft;
    let keeper = draft.keeper;
    let spot = Spot::End;
    let seat = draft.laying.reading.read().player;
    let is_typing = draft.laying.input().is_begun() && !draft.state.read().is_over();

    match panel {
        Panel::Challenge(spot) => view! { <ChallengeForm keeper spot /> }.into_any(),
        Panel::Ending if is_typing => view! { <UnenteredTurn draft /> }.into_any(),
        Panel::Ending => view! { <EndingForm keeper /> }.into_any(),
        Panel::Adjust => view! { <AdjustForm keeper spot seat /> }.into_any(),
        Panel::Overtime => view! { <OvertimeForm keeper spot seat minutes=1 /> }.into_any(),
        Panel::Seating => view! { <Seating keeper /> }.into_any(),
        Panel::WrongPlayer => view! { <WrongPlayer next_turn /> }.into_any(),
        Panel::Unseen => view! { <UnseenTiles keeper /> }.into_any(),
        Panel::LookUp => view! { <LookUp set=keeper.set /> }.into_any(),
        Panel::SaveRecord => view! { <SaveRecord keeper /> }.into_any(),
        Panel::Correct(index) => view! { <Correction keeper index /> }.into_any(),
        Panel::InsertBefore(index) => view! { <Insertion keeper index /> }.into_any(),
    }
}
