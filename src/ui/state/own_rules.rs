//! The player's own tile set, house rules and compared words. Those that a link brings are only borrowed.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::set_of_language;
use tilepeg::formats::link::{Address, Key, Link, View};
use tilepeg::formats::profile::Profile;

use super::Inputs;
use crate::ui::browser::profile;

/// The rules that the player has chosen for one game.
#[derive(Clone, Copy)]
pub struct OwnRules {
    /// The view whose link holds them.
    view: View,
    inputs: Inputs,
    own: RwSignal<Link>,
    /// For each of [`GROUPS`], the latest that came from elsewhere. Undo or Redo may bring them
    /// back, which is no choice of them.
    borrowed: StoredValue<[Option<Link>; 2]>,
}

/// Each is borrowed, or made the player's own, by itself.
const GROUPS: [&[Key]; 2] = [Key::SCORING, Key::COMPARED];

impl OwnRules {
    /// Puts those of Word or Hand into `inputs`.
    pub(super) fn recall(inputs: Inputs, view: View) -> Self {
        inputs.load(&stored_rules(view));
        Self {
            view,
            inputs,
            own: RwSignal::new(untrack(|| inputs.link(view).rules())),
            borrowed: StoredValue::default(),
        }
    }

    /// From now on a change to the player's own rules is remembered, and one to borrowed rules is not.
    pub(super) fn follow(self) {
        self.note_borrowed();
        profile::on_restore(move || {
            self.own.set(stored_rules(self.view).rules());
            self.restore(Key::SCORING);
            self.restore(Key::COMPARED);
            self.own.set(self.in_use());
        });

        Effect::new(move |earlier: Option<Link>| {
            let now = self.in_use();
            for (keys, borrowed) in GROUPS.into_iter().zip(self.borrowed.get_value()) {
                let was_own = |earlier: &Link| earlier.agrees_on(keys, &self.own.read_untracked());
                let is_borrowed = borrowed.is_some_and(|borrowed| borrowed.agrees_on(keys, &now));

                let has_changed = earlier
                    .iter()
                    .any(|earlier| was_own(earlier) && !earlier.agrees_on(keys, &now));
                if has_changed && !is_borrowed {
                    self.adopt(keys);
                }
            }
            self.note_borrowed();
            now
        });
    }

    /// To be called once rules from elsewhere have been put into the inputs.
    pub fn note_borrowed(self) {
        for (keys, borrowed) in GROUPS.into_iter().zip(&mut *self.borrowed.write_value()) {
            if untrack(|| self.differs(keys)) {
                *borrowed = Some(untrack(|| self.in_use()));
            }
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
        if let Some(group) = GROUPS.iter().position(|&group| group == keys) {
            self.borrowed.write_value()[group] = None;
        }

        // Another tab may have changed the other keys.
        let stored = stored_rules(self.view).taking(keys, &now);
        profile::change(|profile| *rules_in(profile, self.view) = stored.to_string());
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
    let stored = std::mem::take(rules_in(&mut profile::get(), view));
    if !stored.is_empty() {
        return Address::parse(&stored).link;
    }

    let language = window().navigator().language().unwrap_or_default();
    let set = set_of_language(&language);
    Link::new(view).with(Key::Tiles, set.id()).rules()
}

fn rules_in(profile: &mut Profile, view: View) -> &mut String {
    match view {
        View::Hand => &mut profile.hand_rules,
        _ => &mut profile.word_rules,
    }
}
