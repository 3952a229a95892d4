//! Giving a turn its rack.

use leptos::prelude::*;
use tilepeg::scrabble::game::{Entry, Game};

use super::Review;
use crate::ui::language::{language, said};
use crate::ui::scrabble::game::keeper::Keeper;
use crate::ui::widgets::{Block, Button, Messages, TextField, When, notices};

#[component]
pub(super) fn RackField(review: Review, keeper: Keeper) -> impl IntoView {
    let turn = Memo::new(move |_| {
        let index = review.steps.entry()?;
        let entry = keeper.game.read().log().get(index)?.clone();
        entry.action().is_turn().then_some((index, entry))
    });

    let text = RwSignal::new(String::new());
    Effect::new(move || {
        let rack = turn.get().and_then(|(_, entry)| entry.rack().cloned());
        text.set(rack.unwrap_or_default().text(&keeper.set.read()));
    });

    let rack = move || keeper.set.read().rack(&text.read());
    let with_rack = move || -> Option<(usize, Entry)> {
        let (index, entry) = turn.get()?;
        let changed = entry.clone().with_rack(rack().ok()?);
        (changed != entry).then_some((index, changed))
    };
    // A rack that the sheet would flag must not take the place of the record's own.
    let objection = Memo::new(move |_| {
        if let Err(error) = rack() {
            return Some(said(&error));
        }
        let (index, entry) = with_rack()?;
        let flag = |game: &Game| {
            language()
                .scrabble_sheet(game)
                .lines
                .get(index)?
                .flag
                .clone()
        };
        let mut trial = keeper.game.get();
        let before = flag(&trial);
        trial.replace(index, entry).ok()?;
        flag(&trial).filter(|flag| Some(flag) != before.as_ref())
    });
    let changed = move || with_rack().filter(|_| objection.read().is_none());
    let save = Callback::new(move |()| {
        if let Some((index, entry)) = changed() {
            keeper
                .play
                .change(t!(change_rack), |game| game.replace(index, entry.clone()));
        }
    });

    view! {
        <When is=move || turn.read().is_some()>
            <Block class="entry-row">
                <TextField label=t!(rack) placeholder=t!(blank_hint) text on_enter=save />
                <Button label=t!(use_this_rack) disabled=move || changed().is_none() on_press=save />
            </Block>
            <Messages messages=move || notices(objection.get()) />
        </When>
    }
}
