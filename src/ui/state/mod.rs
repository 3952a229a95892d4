//! The state that outlives a view, as context.

mod edits;
mod inputs;
mod lasting;
mod memory;
mod own_rules;

pub use edits::Edits;
pub use inputs::Inputs;
pub use lasting::{for_the_page, keep_lasting_state, lasting};
pub use memory::unfinished_game;
pub use own_rules::{OwnRules, stored_rules};

use leptos::prelude::*;
use tilepeg::calculator::Notices;
use tilepeg::formats::link::{Address, Embed, Key, View};

use memory::Memory;

/// Which view is on show, and all that is entered in the calculators.
#[derive(Clone, Copy)]
pub struct App {
    /// Whether the page is a frame in someone's blog.
    pub embedded: bool,
    /// Whether that frame shows the stage alone.
    pub is_card: RwSignal<bool>,
    pub view: RwSignal<View>,
    pub inputs: Inputs,
    /// What was wrong with the address itself.
    pub address_notices: RwSignal<Notices>,
    memory: Option<Memory>,
    edits: [Edits; View::ALL.len()],
}

impl App {
    /// Shows what an address names. A frame neither recalls nor remembers anything.
    pub fn start(address: &Address) -> Self {
        let inputs = Inputs::default();
        let memory = address.embed.is_none().then(|| Memory::recall(inputs));
        let link = match memory {
            Some(memory) => memory.opening(address),
            None => address.link.clone().with(Key::Kept, ""),
        };

        let mut notices = address.notices.clone();
        notices.extend(inputs.load(&link));

        let view = RwSignal::new(link.view());
        if let Some(memory) = memory {
            memory.keep_up(view);
        }
        let has_card =
            View::CALCULATORS.contains(&link.view()) || !link.get(Key::SentGame).is_empty();
        Self {
            embedded: address.embed.is_some(),
            is_card: RwSignal::new(address.embed == Some(Embed::Card) && has_card),
            view,
            inputs,
            address_notices: RwSignal::new(notices),
            memory,
            edits: Edits::follow_all(inputs),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The player's own rules for a view's game. A frame has none.
    pub fn own_rules(self, view: View) -> Option<OwnRules> {
        self.memory.map(|memory| memory.own_rules(view))
    }

    /// The history of a view's inputs.
    pub fn edits(self, view: View) -> Edits {
        self.edits[view as usize]
    }
}
