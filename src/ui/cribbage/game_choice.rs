//! The one choice between six-card and five-card, which holds for every view.

use leptos::prelude::*;
use tilepeg::cribbage::Rules;
use tilepeg::formats::link::{Key, View};

use crate::ui::borrowed_rules::BorrowedRules;
use crate::ui::language::language;
use crate::ui::state::App;
use crate::ui::widgets::{Binding, Block, Choice, Disclosure, Guide, Text};

/// Its children are further choices of the view's own.
#[component]
pub fn GameChoice(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let inputs = App::get().inputs;
    let game = Binding::new(
        move || inputs.hand.read().game,
        move |game| inputs.choose_game(game),
    );
    let games = || {
        Rules::FOR_TWO
            .map(|rules| (rules, language().game_name(rules)))
            .to_vec()
    };
    let children = StoredValue::new(children);

    view! {
        <Block class="contents full-page-only">
            <Disclosure summary=move || if game.get().is_usual() { t!(game_six_card) } else { t!(game_five_card) }>
                <Choice label=t!(game) options=games() value=game />
                {children.get_value().map(|children| children())}
                <BorrowedRules of=View::Hand keys=Key::SCORING what="rules" />
            </Disclosure>
        </Block>
    }
}

/// For a stage: the game's name, unless it is the usual one.
#[component]
pub fn GameName(#[prop(into)] game: Signal<Rules>) -> impl IntoView {
    view! { <Text class="rules" text=move || language().unusual_game(game.get()).unwrap_or_default() /> }
}

/// A calculator's guide, which says so when it is not about the chosen game.
#[component]
pub fn SixCardGuide(html: &'static str) -> impl IntoView {
    let hand = App::get().inputs.hand;
    let caveat = move || match hand.read().game.is_usual() {
        true => String::new(),
        false => t!(guide_is_for_six_card).to_owned(),
    };

    view! { <Guide html caveat /> }
}
