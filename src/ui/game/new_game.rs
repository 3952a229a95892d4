//! Naming the players and starting a game. The choices start as last time's.

use leptos::prelude::*;
use tilepeg::formats::profile::LastGame;
use tilepeg::formats::save::{GameKind, SavedGame};
use tilepeg::table::{MAX_NAME, MAX_PLAYERS, Players, Seat};

use super::Table;
use super::records::Regulars;
use super::records::stand_ins;
use crate::ui::browser::{profile, unicode::composed};
use crate::ui::widgets::{
    Block, Button, Choice, Group, Heading, Keys, Look, Repeat, Stage, Text, TextField,
};

/// The game's own choices, as [`NewGame`] last had them.
pub fn remembered_rules(table: Table) -> [String; 2] {
    profile::get().last_game(table.kind).rules.clone()
}

/// Its children are the controls of the game's own choices.
#[component]
pub fn NewGame(
    table: Table,
    /// Those choices, to be remembered. Their names and order are a promise: see docs/saved-formats.md.
    #[prop(into)]
    rules: Signal<[String; 2]>,
    #[prop(into)] new_game: Callback<Players, SavedGame>,
    /// Who deals first, in a game that has a dealer.
    #[prop(optional)]
    dealer: Option<RwSignal<Seat>>,
    /// How many play, for choices that depend on it.
    #[prop(optional)]
    count: RwSignal<usize>,
    children: Children,
) -> impl IntoView {
    let last = profile::get().last_game(table.kind).clone();
    count.set(last.players.clamp(2, MAX_PLAYERS));
    let names: [_; MAX_PLAYERS] = std::array::from_fn(|seat| {
        RwSignal::new(last.names.get(seat).cloned().unwrap_or_default())
    });
    let choices = move || LastGame {
        players: count.get(),
        names: names.map(|name| name.get()).to_vec(),
        rules: rules.get(),
    };
    let remember = move |choices: &LastGame, _: Option<&LastGame>, _| {
        profile::change(|profile| profile.last_game(table.kind).clone_from(choices));
    };
    Effect::watch(choices, remember, false);

    let players = Memo::new(move |_| {
        let names = Vec::from_iter(names.iter().zip(stand_ins()).map(|(name, stand_in)| {
            match name.read().trim() {
                "" => stand_in,
                name => composed(name),
            }
        }));
        Players::new(&names[..count.get()])
    });
    let in_pairs = table.kind == GameKind::Cribbage;
    let counts = vec![
        (2, t!(n_2_players)),
        (3, "3"),
        (4, if in_pairs { t!(n_2_pairs) } else { "4" }),
    ];
    let partners = move || match in_pairs && count.get() == MAX_PLAYERS {
        true => t!(players_1_and_3),
        false => "",
    };
    let start = Callback::new(move |()| table.begin(new_game.run(players.get())));

    view! {
        <Stage>
            <Heading text=t!(new_game) />
            <Choice label=t!(players) options=counts value=count />
            <Block class="name-fields">
                <Repeat count row=move |seat: usize| view! { <NameField seat name=names[seat] on_enter=start /> }.into_any() />
            </Block>
            <Regulars table seats=move || names[..count.get()].to_vec() />
            <Text class="hint" text=partners />
            {dealer.map(|dealer| view! { <DealerChoice players dealer /> })}
            {children()}
            <Button label=t!(start_the_game) look=Look::Primary on_press=start />
        </Stage>
    }
}

/// A dealer whose seat has gone leaves the deal to the first player.
#[component]
fn DealerChoice(players: Memo<Players>, dealer: RwSignal<Seat>) -> impl IntoView {
    let chosen = move || Some(dealer.get()).filter(|&seat| players.read().has(seat));
    let row = move |index: usize| {
        let seat = Seat::from_index(index).unwrap_or_default();
        view! {
            <Button
                label=move || t!(name_deals, name = players.read().name(seat))
                pressed=move || chosen().unwrap_or_default() == seat
                on_press=move || dealer.set(seat)
            />
        }
        .into_any()
    };

    view! {
        <Group class="choice names" label=t!(who_deals_first)>
            <Repeat count=move || players.read().count() row />
        </Group>
    }
}

#[component]
pub fn NameField(seat: usize, name: RwSignal<String>, on_enter: Callback<()>) -> impl IntoView {
    view! { <TextField label=stand_ins()[seat].clone() keys=Keys::Name max_length=MAX_NAME text=name on_enter /> }
}
