//! Making entries, each under the name that Undo gives it.

use std::ops::Deref;

use leptos::prelude::*;
use tilepeg::cribbage::HandKind;
use tilepeg::cribbage::game::{Entry, Game, Refusal, Step};
use tilepeg::shell::cribbage::{Written, take_back};

use super::forms::Form;
use crate::ui::game::Play;

/// Where in the log an entry goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// At the end of the deal under way.
    Next,
    /// Before the entry at this index.
    Before(usize),
    InsteadOf(Written),
}

/// The open game, and the form that is open over it.
#[derive(Clone, Copy)]
pub struct Scorer {
    pub play: Play<Game>,
    pub form: RwSignal<Option<Form>>,
    /// The note that is being typed for the entry under correction.
    pub note: RwSignal<String>,
    note_as_opened: StoredValue<String>,
}

impl Scorer {
    pub fn new(play: Play<Game>) -> Self {
        Self {
            play,
            form: RwSignal::new(None),
            note: RwSignal::default(),
            note_as_opened: StoredValue::default(),
        }
    }

    pub fn game(self) -> impl Deref<Target = Game> {
        self.play.game.read()
    }

    pub fn is_over(self) -> bool {
        self.game().state().winner().is_some()
    }

    pub fn next_count(self) -> Step {
        self.game().state().next_count()
    }

    pub fn ask(self, form: Form) {
        self.form.set(Some(form));
    }

    pub fn correct(self, index: usize) {
        let written = Written::at(&self.game(), index);
        self.note.set(self.game().note(index).to_owned());
        self.note_as_opened.set_value(self.note.get());
        self.form.set(written.map(Form::Correction));
    }

    pub fn add(self, entry: Entry) {
        let name = describe(&self.game(), entry);
        self.change(&name, &|game| game.add(entry));
    }

    pub fn enter(self, place: Place, entry: Entry) {
        match place {
            Place::Next => {
                let name = describe(&self.game(), entry);
                self.change(&name, &|game| game.add_to_this_deal(entry));
            }
            Place::Before(index) => {
                let name = describe(&self.game(), entry);
                self.change(&format!("insert {name}"), &|game| game.insert(index, entry));
            }
            Place::InsteadOf(old) => {
                let name = describe(&self.game(), old.entry);
                self.change(&format!("correct {name}"), &|game| {
                    game.replace(old.index, entry)?;
                    game.set_note(old.index, &self.note.read())
                });
            }
        }
    }

    /// Gives whether the note was kept.
    pub fn save_note(self, on: Written) -> bool {
        let name = describe(&self.game(), on.entry);
        self.play.change(&format!("note on {name}"), |game| {
            game.set_note(on.index, &self.note.read())
        })
    }

    /// Closes the form, keeping any note, unless another tab has put another entry in its place.
    /// A note that is refused keeps it open.
    pub fn close(self) {
        if let Some(Form::Correction(old)) = self.form.get_untracked()
            && self.note.get_untracked() != *self.note_as_opened.read_value()
            && self.play.game.read_untracked().log().get(old.index) == Some(&old.entry)
            && !untrack(|| self.save_note(old))
        {
            return;
        }
        self.form.set(None);
    }

    /// Goes from a correction to an insertion, keeping any note that has been typed.
    pub fn insert_before(self, later: Written) {
        if self.save_note(later) {
            self.ask(Form::Insertion(later));
        }
    }

    pub fn remove(self, old: Written) {
        let name = describe(&self.game(), old.entry);
        self.change(&format!("remove {name}"), &|game| {
            take_back(game, old.index)
        });
    }

    /// Closes any form, unless the rules refuse.
    pub fn change(self, name: &str, change: &dyn Fn(&mut Game) -> Result<(), Refusal>) {
        if self.play.change(name, change) {
            self.form.set(None);
        }
    }
}

/// "Bob’s hand".
pub fn whose(game: &Game, step: Step) -> String {
    format!("{}’s {}", game.players().name(step.seat), noun(step))
}

pub fn noun(step: Step) -> &'static str {
    match step.kind {
        HandKind::Hand => "hand",
        HandKind::Crib => "crib",
    }
}

/// "Bob +4".
fn describe(game: &Game, entry: Entry) -> String {
    let name = |seat| game.players().name(seat);

    match entry {
        Entry::Peg { seat, points } => format!("{} +{points}", name(seat)),
        Entry::Lay { seat, card, .. } => format!("{}’s {}", name(seat), card.rank().name()),
        Entry::Go { seat } => format!("{}’s go", name(seat)),
        Entry::AllGo => "go".to_owned(),
        Entry::Hand { seat, count } => {
            format!("{}’s hand {}", name(seat), count.points(HandKind::Hand))
        }
        Entry::Crib { count } => format!("crib {}", count.points(HandKind::Crib)),
        Entry::ForLast => "for last".to_owned(),
        Entry::Heels => "his heels".to_owned(),
        Entry::Muggins { points, .. } => format!("muggins {points}"),
        Entry::NextDeal { .. } => "next deal".to_owned(),
        Entry::Dealer { seat } => format!("{} deals", name(seat)),
        Entry::Award(award) => describe(game, award.by_the_rules()),
        _ => "entry".to_owned(),
    }
}
