//! The tiles still to come, and the chance of drawing each.

use leptos::prelude::*;
use tilepeg::scrabble::{Letter, RACK_SIZE, TileKind, Unseen};

use super::keeper::Keeper;
use crate::ui::language::language;
use crate::ui::scrabble::tiles::TileFace;
use crate::ui::widgets::{Block, Button, Group, Messages, Repeat, Text, TextField, notices};

#[component]
pub fn UnseenTiles(keeper: Keeper) -> impl IntoView {
    let rack = RwSignal::new(String::new());
    let draws = RwSignal::new(1);
    let own_tiles = move || keeper.set.read().rack(&rack.read());
    let unseen = Memo::new(move |_| {
        let mut seen = keeper.game.read().state().board().tiles();
        seen.extend(own_tiles().unwrap_or_default().tiles());
        Unseen::of(&keeper.set.read(), &seen)
    });

    let bag = move || match keeper.game.read().state().tiles_in_bag() {
        Some(tiles) => t!(count_in_the_bag, count = tiles),
        None => t!(some_turns_have_no).to_owned(),
    };
    let counts = move || {
        let unseen = unseen.read();
        t!(
            unseen_vowels_consonants_and,
            vowels = unseen.vowels(),
            consonants = unseen.consonants(),
            blanks = unseen.blanks()
        )
    };
    let messages = move || match own_tiles() {
        Ok(_) => Vec::new(),
        Err(error) => notices([error]),
    };
    let draws_button = move |count: usize| {
        view! { <Button label=count.to_string() pressed=move || draws.get() == count on_press=move || draws.set(count) /> }
    };
    let row = move |index: usize| view! { <UnseenKind unseen draws index /> }.into_any();

    view! {
        <Text class="strong" text=bag />
        <Text text=counts />
        <TextField label=t!(leave_out_my_rack) text=rack />
        <Messages messages />
        <Text class="hint" text=t!(under_each_tile_how) />
        <Group class="counts" label=t!(draws)>{(1..=RACK_SIZE).map(draws_button).collect_view()}</Group>
        <Block class="kinds unseen-kinds">
            <Repeat count=move || unseen.read().kinds().len() row />
        </Block>
    }
}

#[component]
fn UnseenKind(unseen: Memo<Unseen>, draws: RwSignal<usize>, index: usize) -> impl IntoView {
    let kind_now = move || unseen.read().kinds().get(index).copied();
    let first: TileKind = untrack(kind_now)?;
    let kind = move || kind_now().unwrap_or(first);
    let chance = move || {
        let chance = unseen.read().chance(kind().letter, draws.get() as u32);
        language().percent(chance, 0)
    };

    Some(view! {
        <Block class="kind">
            <TileFace tile=move || kind().tile() />
            <Text class="unseen" text=move || if kind().letter == Letter::ANY { t!(blank) } else { "" } />
            <Text text=move || format!("×{}", kind().count) />
            <Text text=chance />
        </Block>
    })
}
