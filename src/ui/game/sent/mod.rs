//! A game that came in a link. It is only shown, until the reader chooses to keep it.

mod keeping;
mod pasting;
mod replay;

pub use pasting::PasteLink;
pub use replay::Replay;

use leptos::prelude::*;
use tilepeg::formats::link::{GameInput, Link, View};
use tilepeg::formats::save::{GameKind, SavedGame};

use super::Steps;
use crate::ui::language::{language, said};
use crate::ui::state::App;
use crate::ui::widgets::{Binding, Messages, Screen, Stage, notices};

/// A game from a link, and how far it has been stepped through.
#[derive(Clone, Copy)]
pub struct Sent {
    pub saved: StoredValue<SavedGame>,
    pub steps: Steps,
}

/// The game in the view's link if it has one, and otherwise its children.
#[component]
pub fn SentOrOwn(
    kind: GameKind,
    #[prop(into)] sent: Callback<Sent, AnyView>,
    children: ChildrenFn,
) -> impl IntoView {
    let input = App::get().inputs.game(kind);
    let packed = Memo::new(move |_| input.read().sent.clone());

    move || match packed.get().as_str() {
        "" => untrack(|| children()),
        packed => untrack(|| match SavedGame::unpacked(packed) {
            Ok(saved) if saved.game.kind() == kind => sent.run(Sent::new(saved, input)),
            Ok(saved) => view! { <OfOtherKind saved /> }.into_any(),
            Err(error) => view! { <Refused kind reason=said(&error) /> }.into_any(),
        }),
    }
}

impl Sent {
    fn new(saved: SavedGame, input: RwSignal<GameInput>) -> Self {
        let saved = StoredValue::new(saved);
        let sheet = Memo::new(move |_| language().sheet(&saved.read_value().game));
        let turn = Binding::new(
            move || input.read().turn,
            move |turn| input.write().turn = turn,
        );
        Self {
            saved,
            steps: Steps::new(sheet, turn),
        }
    }
}

#[component]
fn Refused(kind: GameKind, reason: String) -> impl IntoView {
    view! {
        <Screen class="replay">
            <Stage>
                <Messages messages=notices([reason]) />
                <a class="button full-page-only" href=own_games(kind)>{t!(go_to_my_own)}</a>
            </Stage>
        </Screen>
    }
}

#[component]
fn OfOtherKind(saved: SavedGame) -> impl IntoView {
    let reason = t!(
        link_holds_game_game,
        game = language().sheet(&saved.game).title
    );
    let link = Link::of_game(&saved).map(|link| link.to_string());

    view! {
        <Screen class="replay">
            <Stage>
                <Messages messages=notices([reason]) />
                <a class="button" href=link.unwrap_or_default()>{t!(open_it)}</a>
            </Stage>
        </Screen>
    }
}

/// The address of the view without any sent game.
fn own_games(kind: GameKind) -> String {
    untrack(|| App::get().inputs.link(View::of(kind)).rules().to_string())
}
