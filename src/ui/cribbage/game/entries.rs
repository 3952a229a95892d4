//! Making entries, each under the name that Undo gives it.

use std::ops::Deref;

use leptos::prelude::*;
use tilepeg::cribbage::HandKind;
use tilepeg::cribbage::game::amend::{Written, take_back};
use tilepeg::cribbage::game::{Entry, Game, Kind, Refusal, Step};
use tilepeg::table::Seat;

use super::way::Way;
use crate::ui::game::Play;
use crate::ui::language::language;

/// What a dialog asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Any total. The player and the kind are suggestions.
    Points(Seat, Kind),
    Correction(Written),
    /// An entry that was missed before this one.
    Insertion(Written),
    /// A hand or crib, from its cards.
    Cards(Place, Step),
    Dealer,
    /// His heels, once the deal has begun.
    Heels(Way),
}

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
                self.change(&t!(change_insert_name, name), &|game| {
                    game.insert(index, entry)
                });
            }
            Place::InsteadOf(old) => {
                let name = describe(&self.game(), old.entry);
                self.change(&t!(change_correct_name, name), &|game| {
                    game.replace(old.index, entry)?;
                    game.set_note(old.index, &self.note.read())
                });
            }
        }
    }

    /// Gives whether the note was kept.
    pub fn save_note(self, on: Written) -> bool {
        let name = describe(&self.game(), on.entry);
        self.play.change(&t!(change_note_on_name, name), |game| {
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
        self.change(&t!(change_remove_name, name), &|game| {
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
    let name = game.players().name(step.seat);
    match step.kind {
        HandKind::Hand => t!(their_hand, name),
        HandKind::Crib => t!(their_crib, name),
    }
}

/// "Bob +4".
fn describe(game: &Game, entry: Entry) -> String {
    let name = |seat| game.players().name(seat);

    match entry {
        Entry::Peg { seat, points } => format!("{} +{points}", name(seat)),
        Entry::Lay { seat, card, .. } => t!(
            change_their_card,
            name = name(seat),
            card = language().rank_name(card.rank())
        ),
        Entry::Go { seat } => t!(change_name_go, name = name(seat)),
        Entry::AllGo => t!(change_go).to_owned(),
        Entry::Hand { seat, count } => {
            t!(
                change_name_hand_points,
                name = name(seat),
                points = count.points(HandKind::Hand)
            )
        }
        Entry::Crib { count } => t!(change_crib_points, points = count.points(HandKind::Crib)),
        Entry::ForLast => t!(change_for_last).to_owned(),
        Entry::Heels => t!(change_his_heels).to_owned(),
        Entry::Muggins { points, .. } => t!(change_muggins_points, points),
        Entry::NextDeal { .. } => t!(change_next_deal).to_owned(),
        Entry::Dealer { seat } => t!(name_deals, name = name(seat)),
        Entry::Award(award) => describe(game, award.by_the_rules()),
        _ => t!(change_entry).to_owned(),
    }
}
