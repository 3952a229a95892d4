//! The player's own tile set, house rules and compared words. Those that a link brings are only borrowed.

use leptos::prelude::*;
use tilepeg::shell::calculator::set_of_language;
use tilepeg::shell::link::{Address, Key, Link, View};

use super::Inputs;
use crate::ui::browser::preferences::Preference;

/// The rules that the player has chosen for one game.
#[derive(Clone, Copy)]
pub struct OwnRules {
    /// The view whose link holds them.
    view: View,
    inputs: Inputs,
    own: RwSignal<Link>,
    /// The latest that came from elsewhere. Undo or Redo may bring them back, which is no choice of them.
    borrowed: StoredValue<Option<Link>>,
}

impl OwnRules {
    /// Puts those of Word or Hand into `inputs`.
    pub(super) fn recall(inputs: Inputs, view: View) -> Self {
        inputs.load(&stored_rules(view));
        Self {
            view,
            inputs,
            own: RwSignal::new(untrack(|| inputs.link(view).rules())),
            borrowed: StoredValue::new(None),
        }
    }

    /// From now on a change to the player's own rules is remembered, and one to borrowed rules is not.
    pub(super) fn follow(self) {
        self.note_borrowed();
        Effect::new(move |earlier: Option<Link>| {
            let now = self.in_use();
            for keys in [Key::SCORING, Key::COMPARED] {
                let was_own = |earlier: &Link| earlier.agrees_on(keys, &self.own.read_untracked());
                let is_borrowed =
                    |borrowed: &Link| keys == Key::SCORING && borrowed.agrees_on(keys, &now);

                let has_changed = earlier
                    .iter()
                    .any(|earlier| was_own(earlier) && !earlier.agrees_on(keys, &now));
                if has_changed && !self.borrowed.read_value().iter().any(is_borrowed) {
                    self.adopt(keys);
                }
            }
            self.note_borrowed();
            now
        });
    }

    /// To be called once rules from elsewhere have been put into the inputs.
    pub fn note_borrowed(self) {
        if untrack(|| self.differs(Key::SCORING)) {
            self.borrowed.set_value(Some(untrack(|| self.in_use())));
        }
    }

    pub fn link(self) -> Link {
        self.own.get_untracked()
    }

    /// Whether the rules in use are not the player's own, in any of `keys`.
    pub fn differs(self, keys: &[Key]) -> bool {
        !self.in_use().agrees_on(keys, &self.own.read())
    }

    /// Makes the rules in use the player's own.
    pub fn adopt(self, keys: &[Key]) {
        let now = untrack(|| self.in_use());
        self.own.update(|own| *own = own.taking(keys, &now));
        if keys == Key::SCORING {
            self.borrowed.set_value(None);
        }

        // Another tab may have changed the other keys.
        let stored = stored_rules(self.view).taking(keys, &now);
        Preference::Rules(self.view).set(&stored.to_string());
    }

    /// Puts the player's own rules back in use.
    pub fn restore(self, keys: &[Key]) {
        let link = untrack(|| self.inputs.link(self.view));
        self.inputs.load(&link.taking(keys, &self.link()));
    }

    fn in_use(self) -> Link {
        self.inputs.link(self.view).rules()
    }
}

/// The rules that were last chosen for Word or Hand. Until then the tiles are those of the browser's language.
pub fn stored_rules(view: View) -> Link {
    let stored = Preference::Rules(view).get();
    if !stored.is_empty() {
        return Address::parse(&stored).link;
    }

    // Release 0.1.0 remembered the tile set alone.
    let mut tiles = Preference::Tiles.get();
    if tiles.is_empty() {
        let language = window().navigator().language().unwrap_or_default();
        set_of_language(&language).id().clone_into(&mut tiles);
    }
    Link::new(view).with(Key::Tiles, &tiles).rules()
}
