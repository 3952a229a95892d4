//! The player's settings, practice and merged names, on this device.

use leptos::prelude::*;
use tilepeg::formats::profile::{OLDER_KEYS, Profile};

use super::slot::Slot;

thread_local! {
    /// What storage refused. It holds until the page closes, and goes into a backup.
    static UNSAVED: ArcRwSignal<Option<Profile>> = ArcRwSignal::default();
    static RESTORED: ArcTrigger = ArcTrigger::new();
}

/// As it stands now, in any tab.
pub fn get() -> Profile {
    UNSAVED
        .with(|unsaved| unsaved.get_untracked())
        .or_else(|| Profile::read(&Slot::Profile.get()))
        .unwrap_or_else(|| Profile::of_older_keys(&|name| Slot::Older(name).get()))
}

pub fn change(change: impl FnOnce(&mut Profile)) {
    let before = get();
    let mut after = before.clone();
    change(&mut after);
    if after != before {
        store(after);
    }
}

/// Whether there are changes that will go when the page closes.
pub fn is_unsaved() -> bool {
    UNSAVED.with(|unsaved| unsaved.read().is_some())
}

/// Adds what a backup has.
pub fn restore(backed_up: &[Profile]) {
    for restored in backed_up {
        change(|profile| profile.take_in(restored));
    }
    RESTORED.with(Notify::notify);
}

/// Calls `follow` after each restore, for as long as the current component lasts.
pub fn on_restore(follow: impl Fn() + 'static) {
    Effect::watch(
        || RESTORED.with(Track::track),
        move |_, _, _| untrack(&follow),
        false,
    );
}

/// Stores it even if it has not changed, so that an earlier release's keys can go.
pub fn store(profile: Profile) {
    // One from a later release is left as it is.
    let stored = Slot::Profile.get();
    let is_ours = stored.is_empty() || Profile::read(&stored).is_some();
    let is_stored = is_ours && Slot::Profile.try_set(&profile.write());
    if is_stored {
        for name in OLDER_KEYS {
            Slot::Older(name).set("");
        }
    }
    UNSAVED.with(|unsaved| unsaved.set((!is_stored).then_some(profile)));
}
