//! The one dialog in which rarer entries are made, and any is corrected.

use leptos::prelude::*;
use tilepeg::cribbage::game::{Entry, Game, Kind, Refusal, Step};
use tilepeg::shell::cribbage::{Written, end_of_last_deal};
use tilepeg::table::Seat;

use super::counting::CardsForm;
use super::entries::{Place, Scorer, whose};
use super::points::{CorrectionForm, InsertionForm, PointsForm};
use super::way::Way;
use crate::ui::widgets::{Binding, Block, Button, Dialog, Heading, Text, When};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Any total. The player and the kind are suggestions.
    Points(Seat, Kind),
    Correction(Written),
    /// An entry that was missed before this one.
    Insertion(Written),
    /// A hand or crib, from its cards.
    Cards(Place, Step),
    Dealer,
    /// His heels, once the deal has begun.
    Heels(Way),
}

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
            Self::Points(..) => "Add points".to_owned(),
            Self::Correction(old) => format!("Correct: {}", on_the_sheet(game, old)),
            Self::Insertion(later) => format!("Insert before: {}", on_the_sheet(game, later)),
            Self::Cards(Place::Next, step) => whose(game, step),
            Self::Cards(..) => "The cards".to_owned(),
            Self::Dealer => "Who dealt this deal?".to_owned(),
            Self::Heels(_) => "His heels: who dealt?".to_owned(),
        }
    }

    fn build(self, scorer: Scorer) -> AnyView {
        match self {
            Self::Points(seat, kind) => view! { <PointsForm scorer seat kind /> }.into_any(),
            Self::Correction(old) => view! { <CorrectionForm scorer old /> }.into_any(),
            Self::Insertion(later) => view! { <InsertionForm scorer later /> }.into_any(),
            Self::Cards(place, step) => view! { <CardsForm scorer place step /> }.into_any(),
            Self::Dealer => view! {
                <Text class="hint" text="His heels and the crib go with the deal." />
                <PlayerButtons scorer name="change of dealer" change=Game::correct_dealer />
                <When is=end_of_last_deal(&scorer.game()).is_some()>
                    <Heading text="Or who dealt the last one?" />
                    <PlayerButtons scorer name="change of dealer" change=Game::correct_last_dealer suffix=" did" />
                </When>
            }
            .into_any(),
            // Any number of deals may have gone by.
            Self::Heels(Way::Plain) => {
                view! { <PlayerButtons scorer name="his heels" change=Game::add_heels_for /> }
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
    let this_deal = button("This deal", game.state().dealer(), Place::Next);
    let last_deal = end_of_last_deal(&game)
        .map(|(index, dealer)| button("Last deal", dealer, Place::Before(index)));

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
    suffix: &'static str,
) -> impl IntoView {
    let players = scorer.game().players().clone();
    let button = |seat| {
        let choose = move || scorer.change(name, &|game| change(game, seat));
        view! { <Button label=format!("{}{suffix}", players.name(seat)) on_press=choose /> }
    };
    let buttons = players.seats().map(button).collect_view();

    view! { <Block class="buttons names">{buttons}</Block> }
}

fn on_the_sheet(game: &Game, written: Written) -> String {
    let lines = &game.sheet().lines;
    let line = lines.iter().find(|line| line.entry == written.index);
    line.map(|line| format!("{}, {:+}", line.text, line.points))
        .unwrap_or_default()
}
