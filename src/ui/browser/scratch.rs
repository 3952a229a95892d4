//! Drafts and the state of screens. They outlast a reload of this tab, and any release may drop them.

use serde::{Deserialize, Serialize};
use tilepeg::calculator::scrabble::TurnInput;
use tilepeg::formats::link::View;
use tilepeg::formats::list::{Order, Switches};
use tilepeg::table::history::History;

use super::slot::Slot;

#[derive(Default, Serialize, Deserialize)]
pub struct Scratch {
    /// All that is entered in each view, as its link.
    pub entered: [String; View::ALL.len()],
    /// A change that has not reached the address bar yet: from one query to another.
    pub waiting_address: Option<(String, String)>,
    /// Board's link, and the word in its field.
    pub board: Option<(String, TurnInput)>,
    pub list: ListDraft,
    /// For each kind of game, the key of the one in this tab, so that a reload stays with it.
    pub open: [String; 2],
    /// For each kind, the open game when the page was last hidden, and its Undo and Redo.
    pub histories: [Option<(String, History<String>)>; 2],
    pub turns: Vec<TurnDraft>,
    /// Whether a review hides each answer until the turn has been tried.
    pub tries_first: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct ListDraft {
    pub switches: Switches,
    pub order: Order,
    /// Counted from 0.
    pub page: usize,
    /// What is in the field.
    pub typed: String,
    /// The name of a file that stands in for the field, and the stamp that its text is stored with.
    pub file: String,
    pub stamp: String,
}

/// A turn of Scrabble that has not been entered yet.
#[derive(Clone, Serialize, Deserialize)]
pub struct TurnDraft {
    /// When its game began.
    pub started: u64,
    /// Its player's name, and how many of that name sit before them.
    pub player: (String, usize),
    pub input: TurnInput,
}

pub fn get() -> Scratch {
    serde_json::from_str(&Slot::Scratch.get()).unwrap_or_default()
}

pub fn change<T>(change: impl FnOnce(&mut Scratch) -> T) -> T {
    let mut scratch = get();
    let outcome = change(&mut scratch);
    store(&scratch);
    outcome
}

fn store(scratch: &Scratch) {
    Slot::Scratch.set(&serde_json::to_string(scratch).unwrap_or_default());
}
