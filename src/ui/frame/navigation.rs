//! Keeps the address, the Back button and the page in step.

use leptos::prelude::*;
use tilepeg::formats::link::{Address, Key, Link, View};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::appearance::Appearance;
use crate::ui::browser::events::listen;
use crate::ui::browser::{history, screen};
use crate::ui::state::App;
use crate::ui::widgets::{OpenDialogs, Toast};

/// Whether the history has an entry for Back to close a dialog with.
#[derive(Clone, Copy, PartialEq)]
enum DialogEntry {
    Absent,
    Current,
    /// The dialog was closed some other way, and we are going back from its entry.
    BeingLeft,
}

#[derive(Clone, Copy)]
struct Navigation {
    app: App,
    appearance: Appearance,
    dialogs: OpenDialogs,
    toast: Toast,
    dialog_entry: RwSignal<DialogEntry>,
    /// What a link last put into each of [`View::ALL`], as against what was typed there.
    opened: StoredValue<[Option<Link>; View::ALL.len()]>,
}

/// From now on typing replaces the history entry, and following one of our links adds one.
pub fn follow(appearance: Appearance) {
    let navigation = Navigation {
        app: App::get(),
        appearance,
        dialogs: expect_context(),
        toast: expect_context(),
        dialog_entry: RwSignal::new(DialogEntry::Absent),
        opened: StoredValue::default(),
    };

    let was_bare = Address::parse(&history::query()).bare;
    Effect::new(move |earlier: Option<String>| {
        let query = navigation.query();
        // An address stays as it was given until something changes. A bare one gains its view, since
        // Back and reload must return here, and no rules, since it may be bookmarked.
        match earlier {
            None if was_bare => history::replace(Link::new(navigation.app.view.get()).to_string()),
            Some(earlier) if earlier != query => history::replace(query.clone()),
            _ => {}
        }
        query
    });
    Effect::new(move || navigation.keep_an_entry_for_dialogs());

    listen(&window(), "beforeunload", |_| history::prepare_to_leave());
    listen(&window(), "popstate", move |_| navigation.arrive());
    listen(&document(), "click", move |event| {
        if let Some(target) = own_link(event).and_then(|link| link.get_attribute("href")) {
            event.prevent_default();
            navigation.go(Address::parse(&target).link);
        }
    });
}

/// For a frame, which must leave its host's history alone: our links open in a new tab.
pub fn open_links_outside() {
    listen(&document(), "click", |event| {
        if let Some(link) = own_link(event) {
            let _ = link.set_attribute("target", "_blank");
        }
    });
}

impl Navigation {
    fn query(self) -> String {
        let link = self.app.inputs.link(self.app.view.get());
        link.shown_as(
            None,
            self.appearance.linked.get(),
            self.appearance.linked_language.get(),
        )
    }

    fn keep_an_entry_for_dialogs(self) {
        match (self.dialogs.any(), self.dialog_entry.get()) {
            (true, DialogEntry::Absent) => {
                history::push_dialog();
                self.dialog_entry.set(DialogEntry::Current);
            }
            (false, DialogEntry::Current) => {
                history::back();
                self.dialog_entry.set(DialogEntry::BeingLeft);
            }
            _ => {}
        }
    }

    /// Follows a tab, an example or a row of a list. None of those may change the table's rules.
    fn go(self, link: Link) {
        let before = self.query();
        let ours = link.with_rules_of(&self.app.inputs.link(link.view()));
        if !link.is_blank() && !ours.agrees_on(Key::SCORING, &link) {
            self.toast.say(t!(scored_with_your_own));
        }
        self.show(&ours);

        if self.dialog_entry.get() == DialogEntry::Current {
            self.dialogs.close_all();
            self.dialog_entry.set(DialogEntry::Absent);
            history::replace_dialog(&self.query());
        } else if self.query() != before {
            history::push(&self.query());
        }
        screen::scroll_to_top();
    }

    /// After Back or Forward.
    fn arrive(self) {
        let entry = Address::parse(&history::query()).link;
        // A link that differs only in its fragment arrives like this too, whatever is open.
        let present = self.app.inputs.link(entry.view());
        let brings_a_game = !entry.agrees_on(&[Key::SentGame], &present);

        if self.dialog_entry.get() == DialogEntry::Current {
            self.dialogs.close_all();
        }
        if self.dialog_entry.get() == DialogEntry::Absent || brings_a_game {
            self.return_to(&entry);
        }
        self.dialog_entry.set(DialogEntry::Absent);
        history::replace(self.query());
    }

    /// An entry made on an earlier visit to a view must not undo what was typed there since.
    fn return_to(self, entry: &Link) {
        let present = self.app.inputs.link(entry.view());
        let is_within_view = entry.view() == self.app.view.get() && !history::is_at_dialog();
        let opened = self.opened.read_value()[entry.view() as usize].clone();
        let is_untouched = present == present.rules() || opened.as_ref() == Some(&present);

        if is_within_view || is_untouched {
            self.show(&entry.with_rules_of(&present));
        } else {
            self.show(&present);
        }
    }

    fn show(self, link: &Link) {
        let before = self.app.inputs.link(link.view());
        self.app.address_notices.set(self.app.inputs.load(link));

        let now = self.app.inputs.link(link.view());
        if now != before {
            self.opened.write_value()[link.view() as usize] = Some(now);
        }
        self.app.view.set(link.view());
    }
}

/// The link that a plain click landed on, if it leads to one of our views.
fn own_link(event: &Event) -> Option<Element> {
    let click: &MouseEvent = event.unchecked_ref();
    if click.ctrl_key() || click.meta_key() || click.shift_key() {
        return None;
    }
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest("a[href^='?']").ok()?
}
