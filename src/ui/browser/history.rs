//! The address bar, and the tab's list of visited addresses.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use leptos::prelude::{set_timeout, window};
use wasm_bindgen::JsValue;

use super::scratch;

/// Safari throws after 100 changes in 30 seconds, which typing would reach.
const PAUSE: Duration = Duration::from_millis(350);
/// The state of an entry that stands for an open dialog.
const DIALOG: &str = "dialog";

/// A change of address that waits for the end of a pause.
struct Waiting {
    from: String,
    to: String,
}

thread_local! {
    static PAUSED: Cell<bool> = const { Cell::new(false) };
    static IS_LEAVING: Cell<bool> = const { Cell::new(false) };
    static WAITING: RefCell<Option<Waiting>> = const { RefCell::new(None) };
}

/// With any fragment, which may hold a game.
pub fn query() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// The query to start from: the address's, or the one that a reload kept from getting there.
pub fn opening_query() -> String {
    let note = scratch::get().waiting_address;
    if note.is_some() {
        forget_note();
    }

    match note {
        Some((from, to)) if from == query() => {
            replace(to.clone());
            to
        }
        _ => query(),
    }
}

/// The page's address without its query or fragment.
pub fn page_url() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Replaces the current entry: at once, or at the end of a short pause if it has only just changed.
pub fn replace(to: String) {
    let from = query();
    scratch::change(|scratch| scratch.waiting_address = Some((from.clone(), to.clone())));
    WAITING.set(Some(Waiting { from, to }));

    if !PAUSED.get() {
        write_and_pause();
    }
}

/// A reload has chosen its address by now, so it needs the note even if the pause ends meanwhile.
pub fn prepare_to_leave() {
    IS_LEAVING.set(WAITING.with_borrow(Option::is_some));
}

pub fn push(query: &str) {
    push_with_state(&JsValue::NULL, Some(query));
}

/// Adds an entry for Back to leave, so that it closes a dialog and not the view.
pub fn push_dialog() {
    push_with_state(&DIALOG.into(), None);
}

/// Whether the current entry was made by [`push_dialog`].
pub fn is_at_dialog() -> bool {
    state() == DIALOG
}

/// Makes a dialog's entry into an ordinary one.
pub fn replace_dialog(query: &str) {
    WAITING.take();
    write(&JsValue::NULL, query);
}

pub fn back() {
    let _ = window().history().and_then(|history| history.back());
}

fn forget_note() {
    scratch::change(|scratch| scratch.waiting_address = None);
}

fn state() -> JsValue {
    window()
        .history()
        .and_then(|history| history.state())
        .unwrap_or(JsValue::NULL)
}

fn push_with_state(state: &JsValue, query: Option<&str>) {
    write_waiting();
    let _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(state, "", query));
}

fn write_and_pause() {
    PAUSED.set(write_waiting());
    if PAUSED.get() {
        set_timeout(write_and_pause, PAUSE);
    }
}

fn write_waiting() -> bool {
    let Some(Waiting { from, to }) = WAITING.take() else {
        return false;
    };
    if !IS_LEAVING.take() {
        forget_note();
    }

    // If Back was pressed meanwhile, the waiting query belongs to another entry.
    let is_due = from == query() && from != to;
    if is_due {
        write(&state(), &to);
    }
    is_due
}

fn write(state: &JsValue, query: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(state, "", Some(query)));
}
