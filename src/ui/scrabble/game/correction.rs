//! Correcting, removing or inserting an earlier entry.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::{Spot, TurnInput};
use tilepeg::scrabble::Rack;
use tilepeg::scrabble::game::{Action, Entry};
use tilepeg::table::Seat;
use tilepeg::wording::scrabble::entry_name;

use super::adjust::{AdjustForm, OvertimeForm};
use super::challenge::ChallengeForm;
use super::draft::Draft;
use super::keeper::{Keeper, Panel};
use super::seating::PlayerChoice;
use super::turn::doubts;
use super::turn_pane::{TurnDetails, TurnPane};
use crate::ui::game::NoteField;
use crate::ui::language::language;
use crate::ui::widgets::{Block, Button, Look, Messages, TextField, When, notices};

#[component]
pub fn Correction(keeper: Keeper, index: usize) -> AnyView {
    let Some(entry) = keeper.game.read_untracked().log().get(index).cloned() else {
        return ().into_any();
    };
    let is_ending = entry.action().is_ending();
    let remove = move || {
        let name = t!(
            change_remove_name,
            name = entry_name(&keeper.game.read(), index, language())
        );
        if keeper.play.change(&name, |game| game.remove(index)) {
            keeper.close();
        }
    };

    keeper.note.set(entry.note().to_owned());
    keeper.corrected.set_value(Some(entry.clone()));
    let leave_for = move |panel: Panel| {
        if keeper.keep_note() {
            keeper.panel.set(Some(panel));
        }
    };

    view! {
        <NoteField note=keeper.note save=move || keeper.keep_note() />
        <Block class="buttons">
            <Button label=t!(remove) on_press=remove />
            <Button label=t!(insert_a_turn_before) on_press=move || leave_for(Panel::InsertBefore(index)) />
        </Block>
        {form(keeper, Spot::InsteadOf(index), &entry)}
        <When is=is_ending>
            <Button label=t!(correct_the_ending) on_press=move || leave_for(Panel::Ending) />
        </When>
    }
    .into_any()
}

#[component]
pub fn Insertion(keeper: Keeper, index: usize) -> impl IntoView {
    view! { <TurnForm keeper spot=Spot::Before(index) input=TurnInput::default() /> }
}

/// The controls for an entry of this kind, filled in from it.
fn form(keeper: Keeper, spot: Spot, entry: &Entry) -> AnyView {
    let seat = entry.seat();

    match entry.action().clone() {
        Action::Challenged(ruling) => view! { <ChallengeForm keeper spot ruling /> }.into_any(),
        Action::Overtime(minutes) => view! { <OvertimeForm keeper spot seat minutes /> }.into_any(),
        Action::Adjustment { points, reason } => {
            view! { <AdjustForm keeper spot seat points=points.to_string() reason /> }.into_any()
        }
        Action::Leftover(tiles) => {
            view! { <TilesForm keeper spot seat tiles action=Action::Leftover /> }.into_any()
        }
        Action::WentOut(Some(tiles)) => {
            let action = |tiles| Action::WentOut(Some(tiles));
            view! { <TilesForm keeper spot seat tiles action /> }.into_any()
        }
        action if action.is_turn() => {
            let input = TurnInput::of(entry, &keeper.set.read_untracked());
            view! { <TurnForm keeper spot input /> }.into_any()
        }
        _ => ().into_any(),
    }
}

#[component]
fn TurnForm(keeper: Keeper, spot: Spot, input: TurnInput) -> AnyView {
    let draft = Draft::new(keeper, spot, input);

    view! {
        <PlayerChoice keeper spot seat=draft.player() />
        <Block class="inset felt stack tight">
            <TurnPane draft />
        </Block>
        <TurnDetails draft />
    }
    .into_any()
}

/// For an entry that is only tiles.
#[component]
fn TilesForm(
    keeper: Keeper,
    spot: Spot,
    seat: Seat,
    tiles: Rack,
    action: fn(Rack) -> Action,
) -> AnyView {
    let text = RwSignal::new(tiles.text(&keeper.set.read_untracked()));
    let entry = move || {
        let rack = keeper.set.read().rack(&text.read());
        rack.map(|rack| Entry::new(seat, action(rack)))
    };
    let messages = Signal::derive(move || match entry() {
        Ok(entry) => doubts(keeper, spot, &entry),
        Err(error) => notices([error]),
    });
    let is_doubtful = move || entry().is_ok() && !messages.read().is_empty();
    let save = move || {
        if let Ok(entry) = entry() {
            keeper.put(spot, &entry);
        }
    };
    let save_unless_doubtful = move || {
        if !is_doubtful() {
            save();
        }
    };

    view! {
        <TextField label=t!(leftover_tiles) placeholder=t!(blank_hint) text on_enter=save_unless_doubtful />
        <Messages messages />
        <Button
            label=move || if is_doubtful() { t!(save_anyway) } else { t!(save) }
            look=Look::Primary
            disabled=move || entry().is_err()
            on_press=save
        />
    }
    .into_any()
}
