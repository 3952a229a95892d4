//! What the calculators remember: the view on this device, and all their inputs in this tab.

use leptos::prelude::*;
use tilepeg::formats::link::{Address, Key, Link, View};
use tilepeg::formats::save::GameKind;

use super::{Inputs, OwnRules};
use crate::ui::browser::{scratch, slot::Slot};

/// The player's own rules for each game.
#[derive(Clone, Copy)]
pub struct Memory {
    scrabble: OwnRules,
    cribbage: OwnRules,
    inputs: Inputs,
}

impl Memory {
    /// Puts what is remembered into `inputs`.
    pub fn recall(inputs: Inputs) -> Self {
        let memory = Self {
            scrabble: OwnRules::recall(inputs, View::Word),
            cribbage: OwnRules::recall(inputs, View::Hand),
            inputs,
        };
        for entered in scratch::get()
            .entered
            .iter()
            .filter(|link| !link.is_empty())
        {
            inputs.load(&Address::parse(entered).link);
        }
        memory
    }

    pub fn own_rules(self, view: View) -> OwnRules {
        match View::SCRABBLE.contains(&view) {
            true => self.scrabble,
            false => self.cribbage,
        }
    }

    /// The link to open. One that names anything shows everyone the same score, so it gains only
    /// the compared words.
    pub fn opening(self, address: &Address) -> Link {
        let last_view = || unfinished_game().or_else(|| View::from_id(&Slot::View.get()));
        let mut link = match address.bare {
            true => Link::new(last_view().unwrap_or(View::Word)),
            false => address.link.clone(),
        };

        let own = self.own_rules(link.view()).link();
        if link.is_blank() {
            // Back from a turn that a game opened in Board, that position keeps its tiles.
            let board = untrack(|| self.inputs.link(View::Board));
            let keeps_position = link.view() == View::Scrabble
                && [Key::Board, Key::Play]
                    .iter()
                    .any(|&key| !board.get(key).is_empty());
            link = link.taking(Key::SCORING, if keeps_position { &board } else { &own });
        }
        if link.get(Key::Kept).is_empty() {
            link = link.taking(Key::COMPARED, &own);
        }
        link
    }

    pub fn keep_up(self, shown: RwSignal<View>) {
        self.scrabble.follow();
        self.cribbage.follow();

        Effect::new(move || Slot::View.set(shown.get().id()));
        for view in View::CALCULATORS {
            Effect::new(move || {
                let link = self.inputs.link(view).to_string();
                scratch::change(|scratch| scratch.entered[view as usize] = link);
            });
        }
    }
}

/// The view with an unfinished game, preferring the one that was open last.
pub fn unfinished_game() -> Option<View> {
    let last = View::from_id(&Slot::View.get());
    let kinds = [GameKind::Scrabble, GameKind::Cribbage].into_iter();
    let unfinished = kinds.filter(|&kind| !Slot::Unfinished(kind).get().is_empty());
    unfinished
        .map(View::of)
        .min_by_key(|&view| Some(view) != last)
}
