//! What the calculators remember: the view on this device, and all their inputs in this tab.

use leptos::prelude::*;
use tilepeg::shell::link::{Address, Key, Link, View};

use super::{Inputs, OwnRules};
use crate::ui::browser::preferences::Preference;

/// The player's own rules for each game.
#[derive(Clone, Copy)]
pub struct Memory {
    scrabble: OwnRules,
    cribbage: OwnRules,
}

impl Memory {
    /// Puts what is remembered into `inputs`.
    pub fn recall(inputs: Inputs) -> Self {
        let memory = Self {
            scrabble: OwnRules::recall(inputs, View::Word),
            cribbage: OwnRules::recall(inputs, View::Hand),
        };
        for view in View::CALCULATORS {
            let entered = Preference::Entered(view).get();
            if !entered.is_empty() {
                inputs.load(&Address::parse(&entered).link);
            }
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
        let last_view = || unfinished_game().or_else(|| View::from_id(&Preference::View.get()));
        let mut link = match address.bare {
            true => Link::new(last_view().unwrap_or(View::Word)),
            false => address.link.clone(),
        };

        let own = self.own_rules(link.view()).link();
        if link.is_blank() {
            link = link.taking(Key::SCORING, &own);
        }
        if link.get(Key::Kept).is_empty() {
            link = link.taking(Key::COMPARED, &own);
        }
        link
    }

    pub fn keep_up(self, inputs: Inputs, shown: RwSignal<View>) {
        self.scrabble.follow();
        self.cribbage.follow();

        Effect::new(move || Preference::View.set(shown.get().id()));
        for view in View::CALCULATORS {
            Effect::new(move || Preference::Entered(view).set(&inputs.link(view).to_string()));
        }
    }
}

/// The view with an unfinished game, preferring the one that was open last.
pub fn unfinished_game() -> Option<View> {
    let last = View::from_id(&Preference::View.get());
    let mut views = last.into_iter().chain(View::ALL);
    views.find(|&view| !Preference::Unfinished(view).get().is_empty())
}
