//! The one dialog in which rarer entries are made, and any is corrected.

use leptos::prelude::*;
use tilepeg::cribbage::game::amend::{Written, end_of_last_deal};
use tilepeg::cribbage::game::{Entry, Game, Refusal};
use tilepeg::table::Seat;

use super::counting::CardsForm;
use super::entries::{Form, Place, Scorer, whose};
use super::points::{CorrectionForm, InsertionForm, PointsForm};
use super::way::Way;
use crate::ui::language::language;
use crate::ui::widgets::{Binding, Block, Button, Dialog, Heading, Text, When};

#[component]
pub fn FormDialog(scorer: Scorer) -> impl IntoView {
    let form = scorer.form;
    let open = Binding::new(move || form.read().is_some(), move |_| scorer.close());
    let title = move || match form.get() {
        Some(form) => untrack(|| form.title(&scorer.game())),
        None => String::new(),
    };
    let content = move || form.get().map(|form| untrack(|| form.build(scorer)));

    view! { <Dialog title open>{content}</Dialog> }
}

impl Form {
    fn title(self, game: &Game) -> String {
        match self {
            Self::Points(..) => t!(add_points).to_owned(),
            Self::Correction(old) => t!(correct_entry, entry = on_the_sheet(game, old)),
            Self::Insertion(later) => t!(insert_before_entry, entry = on_the_sheet(game, later)),
            Self::Cards(Place::Next, step) => whose(game, step),
            Self::Cards(..) => t!(the_cards).to_owned(),
            Self::Dealer => t!(who_dealt_this_deal).to_owned(),
            Self::Heels(_) => t!(his_heels_who_dealt).to_owned(),
        }
    }

    fn build(self, scorer: Scorer) -> AnyView {
        match self {
            Self::Points(seat, kind) => view! { <PointsForm scorer seat kind /> }.into_any(),
            Self::Correction(old) => view! { <CorrectionForm scorer old /> }.into_any(),
            Self::Insertion(later) => view! { <InsertionForm scorer later /> }.into_any(),
            Self::Cards(place, step) => view! { <CardsForm scorer place step /> }.into_any(),
            Self::Dealer => view! {
                <Text class="hint" text=t!(his_heels_and_crib) />
                <PlayerButtons scorer name=t!(change_change_of_dealer) change=Game::correct_dealer />
                <When is=end_of_last_deal(&scorer.game()).is_some()>
                    <Heading text=t!(or_who_dealt_last) />
                    <PlayerButtons scorer name=t!(change_change_of_dealer) change=Game::correct_last_dealer is_past=true />
                </When>
            }
            .into_any(),
            // Any number of deals may have gone by.
            Self::Heels(Way::Plain) => {
                view! { <PlayerButtons scorer name=t!(change_his_heels) change=Game::add_heels_for /> }
                    .into_any()
            }
            Self::Heels(_) => view! { <HeelsChoice scorer /> }.into_any(),
        }
    }
}

#[component]
fn HeelsChoice(scorer: Scorer) -> impl IntoView {
    let game = scorer.game();
    let button = |deal: &str, dealer, place| {
        let label = format!("{deal}: {}", game.players().name(dealer));
        view! { <Button label on_press=move || scorer.enter(place, Entry::Heels) /> }
    };
    let this_deal = button(t!(this_deal), game.state().dealer(), Place::Next);
    let last_deal = end_of_last_deal(&game)
        .map(|(index, dealer)| button(t!(last_deal), dealer, Place::Before(index)));

    view! { <Block class="buttons names">{this_deal} {last_deal}</Block> }
}

/// A button for each player, which makes the change that Undo calls `name`.
#[component]
fn PlayerButtons(
    scorer: Scorer,
    name: &'static str,
    change: fn(&mut Game, Seat) -> Result<(), Refusal>,
    /// What follows each name.
    #[prop(optional)]
    is_past: bool,
) -> impl IntoView {
    let players = scorer.game().players().clone();
    let button = |seat| {
        let choose = move || scorer.change(name, &|game| change(game, seat));
        let name = players.name(seat);
        let label = if is_past {
            t!(they_did, name)
        } else {
            name.to_owned()
        };
        view! { <Button label on_press=choose /> }
    };
    let buttons = players.seats().map(button).collect_view();

    view! { <Block class="buttons names">{buttons}</Block> }
}

fn on_the_sheet(game: &Game, written: Written) -> String {
    let lines = language().cribbage_sheet(game).lines;
    let line = lines.iter().find(|line| line.entry == written.index);
    line.map(|line| format!("{}, {:+}", line.text, line.points))
        .unwrap_or_default()
}
