//! A turn that is being entered: the next one, or one that corrects the log.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::{Spot, TurnInput};
use tilepeg::scrabble::game::{Action, Entry, State};
use tilepeg::table::Seat;

use super::keeper::Keeper;
use crate::ui::scrabble::laying::Laying;
use crate::ui::widgets::Binding;

#[derive(Clone, Copy)]
pub struct Draft {
    pub keeper: Keeper,
    pub spot: Spot,
    /// Where the game stands before this turn.
    pub state: Memo<State>,
    pub laying: Laying,
}

impl Draft {
    pub fn new(keeper: Keeper, spot: Spot, input: TurnInput) -> Self {
        let state = Memo::new(move |_| spot.state(&keeper.game.read()));
        let score = move |input: &TurnInput| {
            let setup = keeper.game.read().setup().clone();
            input.score(&setup, &state.read())
        };

        Self {
            keeper,
            spot,
            state,
            laying: Laying::new(input, keeper.set, score),
        }
    }

    pub fn player(self) -> Binding<Seat> {
        Binding::new(
            move || self.laying.reading.read().player,
            move |seat| self.laying.choices.write().player = Some(seat),
        )
    }

    pub fn points(self) -> Binding<String> {
        Binding::new(
            move || self.laying.choices.read().points.clone(),
            move |points| self.laying.choices.write().points = points,
        )
    }

    /// Enters the play, if enough of it is given.
    pub fn enter(self) {
        let entry = self.laying.reading.read_untracked().entry.clone();
        if let Some((entry, _)) = entry {
            self.commit(&entry);
        }
    }

    /// An entry by this turn's player.
    pub fn entry(self, action: Action) -> Entry {
        Entry::new(self.laying.reading.read().player, action)
    }

    /// Puts `entry` in this draft's spot, and starts afresh unless the game refuses it.
    pub fn commit(self, entry: &Entry) {
        if self.keeper.put(self.spot, entry) {
            self.laying
                .start_again(untrack(|| self.laying.input()).next());
        }
    }
}
