//! What the parts of the Hand view share.

use itertools::Itertools;
use leptos::prelude::*;
use tilepeg::calculator::cribbage::{HandInput, HandReading, Starters};
use tilepeg::cribbage::Combination;

use crate::ui::browser::screen::scroll_to_top;
use crate::ui::cribbage::picker::Picker;

/// A hand that is being counted.
#[derive(Clone, Copy)]
pub struct Counting {
    pub input: RwSignal<HandInput>,
    pub reading: Memo<HandReading>,
    pub starters: Memo<Starters>,
    pub picker: Picker,
    /// The place of the combination that was touched, in the chart or in the list.
    pub lit: RwSignal<Option<usize>>,
}

impl Counting {
    pub fn new(input: RwSignal<HandInput>) -> Self {
        let reading = Memo::new(move |_| input.read().count());
        let picker = Picker::new(
            move || reading.read().slots(),
            move |slots| input.write().set_slots(&slots),
        );

        let lit = RwSignal::new(None);
        Effect::new(move || {
            input.track();
            picker.chosen();
            lit.set(None);
        });

        // The stage follows a scroll down the page, and the deck does not.
        let is_open = Memo::new(move |_| picker.is_open());
        Effect::new(move |was_open: Option<bool>| {
            if was_open == Some(false) && is_open.get() {
                scroll_to_top();
            }
            is_open.get()
        });

        Self {
            input,
            reading,
            starters: Memo::new(move |_| reading.read().starters()),
            picker,
            lit,
        }
    }

    /// Whether "Count it myself" is on.
    pub fn is_by_player(self) -> bool {
        self.reading.read().claim.is_some()
    }

    /// Whether the deck is wanted. A player may count with no cards, until they tap a slot.
    pub fn is_picking(self) -> bool {
        let needs_no_cards = self.is_by_player() && !self.reading.read().has_cards();
        self.picker.chosen().is_some() || (self.picker.is_open() && !needs_no_cards)
    }

    /// None while the answer is hidden.
    pub fn combinations(self) -> Vec<Combination> {
        match &self.reading.read().show {
            Some(show) => show.combinations().to_vec(),
            None => Vec::new(),
        }
    }

    /// The places of the combinations that pass a test.
    pub fn places_where(self, test: &dyn Fn(&Combination) -> bool) -> Vec<usize> {
        let combinations = self.combinations();
        (0..combinations.len())
            .filter(|&place| test(&combinations[place]))
            .collect()
    }

    /// The slots of the combination that was touched.
    pub fn lit_slots(self) -> Vec<usize> {
        let combinations = self.combinations();
        let Some(lit) = self.lit.get().and_then(|place| combinations.get(place)) else {
            return Vec::new();
        };
        let slots = self.reading.read().hand.slots_in_use();
        slots.positions(|slot| lit.uses(slot)).collect()
    }

    /// The places of the combinations that stand out: the one touched, or those of a card that was.
    pub fn lit_places(self) -> Vec<usize> {
        match (self.lit.get(), self.picker.chosen()) {
            (Some(place), _) => vec![place],
            (None, Some(place)) => {
                let slot = self.reading.read().hand.slots_in_use().nth(place);
                self.places_where(&|combination| slot.is_some_and(|slot| combination.uses(slot)))
            }
            (None, None) => Vec::new(),
        }
    }
}
