//! Naming the players and starting a game. The choices start as last time's.

use leptos::prelude::*;
use tilepeg::formats::save::{AnyGame, GameKind};
use tilepeg::shell::link::View;
use tilepeg::shell::text::join;
use tilepeg::table::{MAX_NAME, MAX_PLAYERS, Players};

use super::Table;
use super::records::Regulars;
use crate::ui::browser::preferences::Preference;
use crate::ui::widgets::{
    Block, Button, Choice, Heading, Keys, Look, Repeat, Stage, Text, TextField,
};

/// The line of the remembered setup that its first rule is on, after the count and the names.
const FIRST_RULE: usize = 1 + MAX_PLAYERS;

/// The game's own choices, as [`NewGame`] last had them.
pub fn remembered_rules(table: Table) -> [String; 2] {
    [
        remembered(table, FIRST_RULE),
        remembered(table, FIRST_RULE + 1),
    ]
}

fn remembered(table: Table, line: usize) -> String {
    let setup = Preference::Setup(View::of(table.kind)).get();
    setup.split('\n').nth(line).unwrap_or_default().to_owned()
}

/// Its children are the controls of the game's own choices.
#[component]
pub fn NewGame(
    table: Table,
    /// Those choices, to be remembered. Their names and order are a promise: see docs/storage.md.
    #[prop(into)]
    rules: Signal<[&'static str; 2]>,
    #[prop(into)] new_game: Callback<Players, AnyGame>,
    children: Children,
) -> impl IntoView {
    let count = RwSignal::new(
        remembered(table, 0)
            .parse()
            .unwrap_or(2)
            .clamp(2, MAX_PLAYERS),
    );
    let names: [_; MAX_PLAYERS] =
        std::array::from_fn(|seat| RwSignal::new(remembered(table, 1 + seat)));
    Effect::new(move || {
        let names = join(names.map(|name| name.get()), "\n");
        let setup = format!("{}\n{names}\n{}", count.get(), rules.get().join("\n"));
        Preference::Setup(View::of(table.kind)).set(&setup);
    });

    let in_pairs = table.kind == GameKind::Cribbage;
    let counts = vec![
        (2, "2 players"),
        (3, "3"),
        (4, if in_pairs { "2 pairs" } else { "4" }),
    ];
    let partners = move || match in_pairs && count.get() == MAX_PLAYERS {
        true => "Players 1 and 3 are partners.",
        false => "",
    };
    let start = Callback::new(move |()| {
        let names = names.map(|name| name.get());
        table.start(new_game.run(Players::new(&names[..count.get()])));
    });

    view! {
        <Stage>
            <Heading text="New game" />
            <Choice label="Players" options=counts value=count />
            <Block class="name-fields">
                <Repeat count row=move |seat: usize| view! { <NameField seat name=names[seat] on_enter=start /> }.into_any() />
            </Block>
            <Regulars table seats=move || names[..count.get()].to_vec() />
            <Text class="hint" text=partners />
            {children()}
            <Button label="Start the game" look=Look::Primary on_press=start />
        </Stage>
    }
}

#[component]
pub fn NameField(seat: usize, name: RwSignal<String>, on_enter: Callback<()>) -> impl IntoView {
    view! { <TextField label=format!("Player {}", seat + 1) keys=Keys::Name max_length=MAX_NAME text=name on_enter /> }
}
