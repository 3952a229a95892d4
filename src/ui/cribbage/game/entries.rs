//! Making entries, each under the name that Undo gives it.

use std::ops::Deref;

use leptos::prelude::*;
use tilepeg::cribbage::HandKind;
use tilepeg::cribbage::game::{Entry, Game, Refusal, Step};
use tilepeg::shell::cribbage::Written;

use super::forms::Form;
use crate::ui::game::Play;

/// Where in the log an entry goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Next,
    Before(Written),
    InsteadOf(Written),
}

/// The open game, and the form that is open over it.
#[derive(Clone, Copy)]
pub struct Scorer {
    pub play: Play<Game>,
    pub form: RwSignal<Option<Form>>,
    /// The note that is being typed for the entry under correction.
    pub note: RwSignal<String>,
}

impl Scorer {
    pub fn new(play: Play<Game>) -> Self {
        Self {
            play,
            form: RwSignal::new(None),
            note: RwSignal::default(),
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
        self.form.set(written.map(Form::Correction));
    }

    pub fn add(self, entry: Entry) {
        self.enter(Place::Next, entry);
    }

    pub fn enter(self, place: Place, entry: Entry) {
        match place {
            Place::Next => {
                let name = describe(&self.game(), entry);
                self.change(&name, &|game| game.add(entry));
            }
            Place::Before(later) => {
                let name = describe(&self.game(), entry);
                self.change(&format!("insert {name}"), &|game| {
                    game.insert(later.index, entry)
                });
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

    /// Goes from a correction to an insertion, keeping any note that has been typed.
    pub fn insert_before(self, later: Written) {
        if self.save_note(later) {
            self.ask(Form::Insertion(later));
        }
    }

    pub fn remove(self, old: Written) {
        let name = describe(&self.game(), old.entry);
        self.change(&format!("remove {name}"), &|game| game.remove(old.index));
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
        Entry::Heels => "his heels".to_owned(),
        Entry::Muggins { points, .. } => format!("muggins {points}"),
        Entry::NextDeal { .. } => "next deal".to_owned(),
        Entry::Dealer { seat } => format!("{} deals", name(seat)),
        Entry::Award(award) => describe(game, award.by_the_rules()),
        _ => "entry".to_owned(),
    }
}
