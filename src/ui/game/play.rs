//! The table, seen as one kind of game.

use leptos::prelude::*;
use tilepeg::formats::save::AnyGame;
use tilepeg::table::Seat;
use tilepeg::wording::Say;
use tilepeg::{cribbage, scrabble};

use super::Table;
use crate::ui::language::said;
use crate::ui::widgets::{Binding, Button, Each, Group, Toast};

/// One of the kinds of [`AnyGame`].
pub trait Kind: Clone + PartialEq + Send + Sync + 'static {
    fn of(game: &AnyGame) -> Option<&Self>;
    fn inside(game: &mut AnyGame) -> Option<&mut Self>;
}

impl Kind for scrabble::game::Game {
    fn of(game: &AnyGame) -> Option<&Self> {
        match game {
            AnyGame::Scrabble(game) => Some(game),
            AnyGame::Cribbage(_) => None,
        }
    }

    fn inside(game: &mut AnyGame) -> Option<&mut Self> {
        match game {
            AnyGame::Scrabble(game) => Some(game),
            AnyGame::Cribbage(_) => None,
        }
    }
}

impl Kind for cribbage::game::Game {
    fn of(game: &AnyGame) -> Option<&Self> {
        match game {
            AnyGame::Cribbage(game) => Some(game),
            AnyGame::Scrabble(_) => None,
        }
    }

    fn inside(game: &mut AnyGame) -> Option<&mut Self> {
        match game {
            AnyGame::Cribbage(game) => Some(game),
            AnyGame::Scrabble(_) => None,
        }
    }
}

/// The open game, for the components that play it.
#[derive(Clone)]
pub struct Play<G: Kind> {
    pub table: Table,
    pub game: Memo<G>,
    toast: Toast,
}

impl<G: Kind> Copy for Play<G> {}

impl<G: Kind> Play<G> {
    /// `None` unless the table has such a game open.
    pub fn at(table: Table) -> Option<Self> {
        let open_game = move || table.with(|open| G::of(&open.game).cloned()).flatten();
        let first = untrack(open_game)?;

        Some(Self {
            table,
            game: Memo::new(move |_| open_game().unwrap_or_else(|| first.clone())),
            toast: expect_context(),
        })
    }

    /// Changes the game and saves it, or says in sight why the rules refuse. Gives whether it was
    /// done. Undo takes the whole change back, and calls it by `name`: "Bob +4".
    pub fn change<E: Say>(
        self,
        name: &str,
        mut change: impl FnMut(&mut G) -> Result<(), E>,
    ) -> bool {
        let outcome = self
            .table
            .change(name, &mut |saved| match G::inside(&mut saved.game) {
                Some(game) => change(game).map_err(|refusal| said(&refusal)),
                None => Ok(()),
            });

        match &outcome {
            Ok(()) => self.toast.dismiss(),
            Err(refusal) => self.toast.refuse(refusal),
        }
        outcome.is_ok()
    }
}

/// A button for each of some players.
#[component]
pub fn SeatChoice(
    table: Table,
    label: &'static str,
    #[prop(into)] seat: Binding<Seat>,
    /// Who can be chosen, if not everyone.
    #[prop(optional, into)]
    among: Option<Signal<Vec<Seat>>>,
) -> impl IntoView {
    let names = Memo::new(move |_| table.player_names());
    let keys = move || match among {
        Some(among) => among.get().into_iter().map(Seat::index).collect(),
        None => (0..names.read().len()).collect::<Vec<_>>(),
    };
    let row = move |index: usize| {
        let this = Seat::from_index(index).unwrap_or_default();
        view! {
            <Button
                label=move || names.read().get(index).cloned().unwrap_or_default()
                pressed=move || seat.get() == this
                on_press=move || seat.set(this)
            />
        }
        .into_any()
    };

    view! {
        <Group class="choice names" label>
            <Each keys row />
        </Group>
    }
}

impl Table {
    pub(super) fn player_names(self) -> Vec<String> {
        self.with(|open| open.game.players().names().to_vec())
            .unwrap_or_default()
    }
}
