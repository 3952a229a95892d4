//! Undo and Redo for the calculators. It watches each one's link, so no control can forget it.

use leptos::prelude::*;
use tilepeg::formats::link::{Key, Link, View};
use tilepeg::table::history::History;

use super::Inputs;
use crate::ui::browser::events::intercept;
use crate::ui::widgets::Undoing;

/// Keystrokes that all lengthen one field, or all shorten it, are undone together.
#[derive(Clone, Copy, PartialEq)]
struct Typing {
    field: Key,
    lengthens: bool,
}

/// The history of one view's inputs.
#[derive(Clone, Copy)]
pub struct Edits {
    inputs: Inputs,
    history: RwSignal<History<Link>>,
    /// The view's link, as far as the history has taken it in.
    present: StoredValue<Link>,
    typing: StoredValue<Option<Typing>>,
}

impl Edits {
    /// Starts a history for each of [`View::ALL`].
    pub fn follow_all(inputs: Inputs) -> [Self; View::ALL.len()] {
        let was_typed = StoredValue::new(false);
        intercept(&document(), "input", move |_| was_typed.set_value(true));
        intercept(&document(), "click", move |_| was_typed.set_value(false));

        View::ALL.map(|view| {
            let edits = Self {
                inputs,
                history: RwSignal::default(),
                present: StoredValue::new(untrack(|| inputs.link(view))),
                typing: StoredValue::new(None),
            };
            Effect::new(move || edits.take_in(inputs.link(view), was_typed.get_value()));
            edits
        })
    }

    pub fn undoing(self) -> Undoing {
        Undoing::of(self.history, move |step| self.step(step))
    }

    /// Clears what was entered, and keeps the table's rules and anything set aside.
    pub fn reset(self) {
        self.reset_to(self.present.get_value().rules());
    }

    pub fn reset_to(self, after: Link) {
        let before = self.present.get_value();
        if after != before {
            self.history.write().record(t!(reset), before);
            self.go_to(&after);
        }
    }

    fn step(self, step: fn(&mut History<Link>, Link) -> Option<Link>) {
        let link = step(&mut self.history.write(), self.present.get_value());
        if let Some(link) = link {
            self.go_to(&link);
        }
    }

    fn go_to(self, link: &Link) {
        self.inputs.load(link);
        self.present
            .set_value(untrack(|| self.inputs.link(link.view())));
        self.typing.set_value(None);
    }

    fn take_in(self, now: Link, was_typed: bool) {
        let before = self.present.get_value();
        let Some(&field) = now.differences(&before).first() else {
            return;
        };

        let lengthens = now.get(field).len() > before.get(field).len();
        let typing = was_typed.then_some(Typing { field, lengthens });
        if typing.is_none() || typing != self.typing.get_value() {
            self.history.write().record(name_of_change(field), before);
        }
        self.typing.set_value(typing);
        self.present.set_value(now);
    }
}

fn name_of_change(field: Key) -> &'static str {
    match field {
        Key::Word => t!(change_word),
        Key::DoubleLetters | Key::TripleLetters | Key::QuadrupleLetters => t!(change_premium),
        Key::Blanks => t!(change_blank),
        Key::Times => t!(change_multiplier),
        Key::Bingo => t!(change_bingo),
        Key::Tiles => t!(change_tile_set),
        Key::Values | Key::Bonus | Key::SevensRule | Key::CribNobsRule => t!(change_house_rule),
        Key::Kept => t!(change_compare),
        Key::Board => t!(change_board),
        Key::Rack => t!(change_rack),
        Key::Play => t!(change_play),
        Key::Game | Key::Players => t!(change_game),
        Key::Ranking => t!(change_order),
        Key::Cards => t!(change_cards),
        Key::Starter => t!(change_starter),
        Key::Crib => t!(change_crib),
        Key::Opponent => t!(change_opponent),
        Key::Me | Key::Them => t!(change_score),
        Key::Hold => t!(change_my_cards),
        Key::Throw => t!(change_throw),
        Key::Quiz => t!(change_puzzle),
        Key::Answer | Key::Guess | Key::Attempt => t!(change_answer),
        _ => t!(change_my_count),
    }
}
